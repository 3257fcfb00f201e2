"""The rules, a file per topic. `library.py` finds each `Group` in them."""
