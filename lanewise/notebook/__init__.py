"""lanewise in Jupyter: the `%%lanewise` magic, `explore` and `measure`.

Displays are HTML and SVG that fetch nothing and follow the notebook's theme. Each has a plain text form too.
"""
