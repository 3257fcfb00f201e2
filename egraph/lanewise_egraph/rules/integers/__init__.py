"""Integers of a width that the target lacks are promoted, or split into words."""
