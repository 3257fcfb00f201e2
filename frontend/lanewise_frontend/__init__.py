"""LLVM IR as data: types, layout, parser, printer, the op table and plain passes. Private to lanewise."""
