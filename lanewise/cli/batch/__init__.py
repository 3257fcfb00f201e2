"""Legalize many files. The command's process alone reads and writes them; workers turn bytes into bytes."""
