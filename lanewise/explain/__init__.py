"""What happened inside a run, for `lanewise explain` and for notebooks.

`record` runs the pipeline on a tracing engine. A `moment` is one e-graph with the best program in it, `labels` spell
its terms and `listing` that program. `alternatives` prices the terms of a class, `derivation` finds the firings behind
one, and `explain` follows a value through all the runs.
"""
