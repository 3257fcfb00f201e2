"""The checkers: legality, meaning and proofs. They do not depend on how lanewise legalizes."""
