"""Lower a shader that DXC compiled to an older shader model."""
