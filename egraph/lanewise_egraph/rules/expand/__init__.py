"""An op that the target lacks becomes a formula of others, or a `dx.op` call."""
