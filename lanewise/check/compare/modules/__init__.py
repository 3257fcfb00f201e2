"""What is read from the two modules before anything runs: their symbols, layouts, attributes and metadata."""
