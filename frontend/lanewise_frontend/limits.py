"""The stated limits on input. Each is far above any real shader."""

MAX_BYTES = 256 << 20  # of one file
MAX_NESTING = 64  # of types, constants and brackets
MAX_LANES = 4096  # of one vector
MAX_ARRAY = 1 << 40  # elements, of nested arrays together: offsets must fit in 64 bits
MAX_INTEGER_BITS = 4096
MAX_OFFSET_BITS = 64  # of a pointer, in the data layout
MAX_ADDRESS_SPACE = (1 << 24) - 1  # as in LLVM
MAX_ELEMENTS = 1 << 22  # that are spelled out in one initializer
MAX_VALUE_SCALARS = 1 << 16  # in one value that an instruction makes or reads
MAX_EXPANDED = 2_000_000  # scalar operations in one function
MAX_TYPE_TEXT = 1 << 16  # characters that an alias of a type stands for
MAX_CONTAINER_BYTES = 64 << 20
MAX_BITCODE_BYTES = 16 << 20  # of DXIL
MAX_PARTS = 256  # of a container
