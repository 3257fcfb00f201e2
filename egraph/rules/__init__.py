"""The rules, a file per topic. `egraph.library` finds each `Group` in them."""
