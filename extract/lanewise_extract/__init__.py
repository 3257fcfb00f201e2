"""The cost model, choosing one term for each class, and placing terms in blocks. Private to lanewise."""
