"""What DXIL's resources, inputs, outputs and other operations mean."""
