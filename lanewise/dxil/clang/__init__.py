"""What turns a compute shader from clang into DXC's dialect. `notes/clang.md` describes the result."""
