"""What DXIL adds to LLVM IR: its ops, its metadata, and the flags and container parts that are derived from both."""
