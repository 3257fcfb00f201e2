"""`legalize`: its options, the list of steps, and its result."""
