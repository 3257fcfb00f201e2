"""DXC's formats: containers, LLVM 3.7 bitcode and its text. Bytes to a module and back, with no rewriting."""
