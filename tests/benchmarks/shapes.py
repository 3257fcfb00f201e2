"""Modules that grow in one direction each. No optimizer can shrink them much: every value is used, and none repeats."""

VECTOR = "<4 x float>"
OPS = ("fadd", "fmul", "fsub")


def _function(name, lines):
    body = "".join(f"{line}\n" if line.endswith(":") else f"  {line}\n" for line in lines)
    return f"define void @{name}(ptr %in, ptr %out, {VECTOR} %a, i32 %n) {{\n{body}  ret void\n}}\n"


def _element(i):
    """Five vector instructions and two addresses."""
    yield f"%p{i} = getelementptr {VECTOR}, ptr %in, i32 {i}"
    yield f"%v{i} = load {VECTOR}, ptr %p{i}, align 16"
    yield f"%s{i} = shufflevector {VECTOR} %v{i}, {VECTOR} %a, <4 x i32> <i32 1, i32 2, i32 3, i32 4>"
    yield f"%m{i} = fmul {VECTOR} %v{i}, %s{i}"
    yield f"%r{i} = fadd {VECTOR} %m{i}, %a"
    yield f"%q{i} = getelementptr {VECTOR}, ptr %out, i32 {i}"
    yield f"store {VECTOR} %r{i}, ptr %q{i}, align 16"


def long_block(size):
    return _function("main", (line for i in range(size // 5) for line in _element(i)))


def deep_chain(size):
    links = (f"%v{i + 1} = {OPS[i % 3]} {VECTOR} %v{i}, %a" for i in range(size))
    return _function("main", [f"%v0 = load {VECTOR}, ptr %in", *links, f"store {VECTOR} %v{size}, ptr %out"])


def many_blocks(size):
    """A row of conditional updates, of two blocks each."""
    lines, last = [f"%v0 = load {VECTOR}, ptr %in", "br label %join0", "join0:"], size // 2
    for i in range(last):
        lines += [
            f"%c{i} = icmp sgt i32 %n, {i}",
            f"br i1 %c{i}, label %then{i}, label %join{i + 1}",
            f"then{i}:",
            f"%t{i} = {OPS[i % 3]} {VECTOR} %v{i}, %a",
            f"store {VECTOR} %t{i}, ptr %in",
            f"br label %join{i + 1}",
            f"join{i + 1}:",
            f"%v{i + 1} = phi {VECTOR} [ %v{i}, %join{i} ], [ %t{i}, %then{i} ]",
        ]
    return _function("main", [*lines, f"store {VECTOR} %v{last}, ptr %out"])


def many_functions(size):
    return "".join(_function(f"f{i}", _element(i)) for i in range(size))


def _table(size, initializer):
    lookup = [
        f"%p = getelementptr [{size} x {VECTOR}], ptr @table, i32 0, i32 %n",
        f"%v = load {VECTOR}, ptr %p",
        f"store {VECTOR} %v, ptr %out",
    ]
    return f"@table = global [{size} x {VECTOR}] {initializer}\n" + _function("main", lookup)


def large_initializer(size):
    rows = (f"{VECTOR} <{', '.join(f'float {4 * i + lane}.0' for lane in range(4))}>" for i in range(size // 4))
    return _table(size // 4, f"[{', '.join(rows)}]")


def zero_initializer(size):
    return _table(size, "zeroinitializer")


# Each with its smaller size: vector instructions, blocks, functions or scalars.
SHAPES = {long_block: 5000, deep_chain: 2000, many_blocks: 1000, many_functions: 300, large_initializer: 40_000}
