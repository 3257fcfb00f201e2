"""Addresses and accesses: array flattening, data scalarization, and splitting loads and stores."""
