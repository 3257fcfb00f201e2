"""The passes that legalization needs: new types for variables and signatures, and new control flow."""
