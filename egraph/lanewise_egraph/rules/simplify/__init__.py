"""Optimizing rules: algebraic identities, under the flags that permit them."""
