"""The search for inputs on which two functions differ, and the report of a difference."""
