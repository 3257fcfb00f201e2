"""The prover of rewrite rules. It reads the clauses that egglog runs.

`patterns` takes a clause apart, `search` finds instances of it among the sample `worlds`, `evaluation` gives their
terms a meaning, `judge` settles each instance by `solving` and `testing`, and `proofs` sums up a rule.
`matches` judges the instances that a real run meets.
"""
