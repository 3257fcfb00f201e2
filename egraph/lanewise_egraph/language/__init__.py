"""What rules are written in: terms, relations, and the words that build them."""
