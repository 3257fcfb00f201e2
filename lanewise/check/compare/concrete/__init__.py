"""The machine that runs on numbers, with its inputs, its memory and its bounds on rounding."""
