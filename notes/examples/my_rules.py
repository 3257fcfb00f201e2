from lanewise.rules import Value, const, i64, lshr, optimizing, refine, same, udiv


@optimizing
def divide_by_shift(x: Value, c: i64):
    """An unsigned division by a power of two is a shift."""
    yield refine(udiv(x, const(c)), lshr(x, const(c.log2())), c > 0, same(c & c - 1, 0))
