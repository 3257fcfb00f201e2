"""What DXIL's resources, inputs, outputs and other operations mean, and what a host sees of a DXIL shader."""
