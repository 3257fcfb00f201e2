"""The only code that calls egglog's bindings: loading terms, the schedule of rounds, and the rule cache."""
