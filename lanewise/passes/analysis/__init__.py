"""What the passes know of a function: effects, aliasing and the state of memory."""
