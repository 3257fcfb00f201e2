"""LLVM 3.7 bitcode, to and from typed modules (see `formats.pointers`)."""
