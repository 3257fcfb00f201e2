"""Functions to terms, and the facts that rules may ask about them and about the target."""
