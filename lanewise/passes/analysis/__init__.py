"""The analyses that passes use: side effects, aliasing and memory accesses."""
