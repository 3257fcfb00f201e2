"""Propose cheaper groupings of float sums and products, as steps for the rules of `float-regrouping` to take."""
