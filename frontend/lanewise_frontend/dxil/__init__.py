"""What DXIL adds to LLVM IR: its metadata, and the shader flags and container parts that are derived from the code."""
