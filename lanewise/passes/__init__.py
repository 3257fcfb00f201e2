"""Plain passes: changes to control flow, variables and signatures. Values are rewritten by rules instead."""
