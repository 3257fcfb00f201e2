"""Rules that add facts and no terms: types, known bits and ranges."""
