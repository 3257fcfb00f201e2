"""HTML views of modules, for a page of their own or for a notebook.

They take plain data, so that results and verdicts can show themselves. They fetch nothing, and all text is escaped.
"""
