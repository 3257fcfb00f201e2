"""Scalarization: vector operations become operations on legal subvectors or on lanes."""
