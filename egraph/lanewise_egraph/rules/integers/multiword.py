"""Integers wider than any that the target has, split into 32-bit words. The spare bits of the top word are zero.

All words are seeded at once. A carry is a comparison of the words below, so no rule returns two results.
"""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.bits import down, halves, low, up

WORDS = Group("words", "legalize")

_PLACE, U = var("place", i64), var("U", i64)
K = h.word.fields["index"].of(_PLACE)  # the index of the word that `each` matches
LONG = PromoteTo(T, 0)
FILLED = (width() - K * 32).min(32)  # the bits of that word that belong to the integer


def each(v: Value) -> Value:
    """As a pattern: word `K` of `v`."""
    return h.word(v, mode=_PLACE)


def count(t: Number = T) -> i64:
    return (width(t) + 31) / 32


def fitted(x: Value) -> Value:
    """Word `K`, with its spare bits cleared."""
    return low(x, FILLED, I32)


def long_operand(x: Value) -> tuple[Fact, Fact]:
    return typed(x, U), PromoteTo(U, 0)


def is_negative(x: Value, t: Number = T) -> Value:
    return bits(x, width(t) - 1, 1, I1)


@WORDS
def seed_words(v: Value, new: Value, k: i64) -> Rules:
    """What refines an integer refines each of its words."""
    wanted = typed(v, T), LONG, Index(k), k < count()
    yield rule(*wanted).then(word(v, k))
    yield rule(refines(v, new), *wanted).then(refines(word(v, k), word(new, k)))


@WORDS
def long_boundary(v: Value, x: Value, wide: i64) -> Rules:
    """One cast reaches the low bits of a value from outside, and makes one whose other bits are an extension."""
    yield refine(word(v, 0), h.abi_in(v, t=I32), *long_operand(v))
    yield refine(word(v, 1), bits(h.abi_in(v, t=I64), 32, 32, I32), *long_operand(v), LegalInt(I64))
    for k, extend in enumerate((zext, sext)):
        old, cast = h.materialize(extend(x)), (LONG, typed(x, U))
        yield refine(old, h.abi_out(x, signed=k), *cast, LegalInt(U))
        yield refine(old, h.abi_out(extend(x, t=wide), signed=k), *cast, PromoteTo(U, wide), wide > 0)


@WORDS
def long_constant(c: i64) -> Rules:
    """A constant is sign-extended from 64 bits. Zero stands for an undefined value."""
    yield refine(each(const(c)), const(wrap(c >> (K * 32).min(63) & ~(i64(-1) << FILLED), I32), I32), LONG)
    for name in ("poison", "undef"):
        yield refine(each(term(name, T, 0)), const(0, I32), LONG)


@WORDS
def long_wordwise(c: Value, a: Value, b: Value, m: i64) -> Rules:
    """These ops treat each word alone."""
    x, y = word(a, K), word(b, K)
    for name in ("and", "or", "xor"):
        yield refine(each(op(name, a, b)), op(name, x, y, t=I32), LONG)
    yield refine(each(select(c, a, b)), select(c, x, y, t=I32), LONG)
    yield refine(each(op("freeze", a)), fitted(op("freeze", x, t=I32)), LONG)
    yield refine(each(h.phi(a, mode=m)), h.phi(x, mode=m, t=I32), LONG)
    for name in ("phi", "edges"):
        yield refine(each(term(name, T, m, a, b)), term(name, I32, m, x, y), LONG)


@WORDS
def long_bits(v: Value, start: i64, length: i64) -> Rules:
    """A word of a field is a shorter field, and a field of a long integer is read from its words."""
    old = bits(v, start, length)
    yield refine(each(old), bits(v, start + K * 32, (length - K * 32).min(32), I32), LONG, length > K * 32)
    yield refine(each(old), const(0, I32), LONG, length <= K * 32)
    legal = LegalInt(T), *long_operand(v)
    yield refine(old, bits(word(v, start / 32), start % 32, length), *legal, start % 32 + length <= 32)
    yield refine(old, *halves(v, start, length, 32), *legal)


@WORDS
def long_resize(x: Value) -> Rules:
    """A cast between integers copies a field, and `sext` fills the words above it with the sign."""
    yield refine(zext(x), bits(x, 0, width(U)), LONG, typed(x, U))
    yield refine(trunc(x), bits(x, 0, width()), *long_operand(x))
    old, left, cast = each(sext(x)), width(U) - K * 32, (LONG, typed(x, U))
    yield refine(old, bits(x, K * 32, 32, I32), *cast, left >= 32)
    yield refine(old, fitted(sext(bits(x, K * 32, left, integer(left)), t=I32)), *cast, left > 0, left < 32)
    yield refine(old, fitted(sext(is_negative(x, U), t=I32)), *cast, left <= 0)


@WORDS
def long_reinterpret(x: Value) -> Rules:
    """A pointer has at most 64 bits, and a double is two words."""
    yield refine(op("ptrtoint", x), zext(op("ptrtoint", x, t=I64)), LONG, LegalInt(I64))
    yield refine(op("inttoptr", x), op("inttoptr", trunc(x, t=I64)), *long_operand(x), LegalInt(I64))
    yield refine(bitcast(x), bits(x, 0, 64), LONG, typed(x, F64), has("splitdouble:0", F64))
    joined = op("asdouble", word(x, 0), word(x, 1), t=F64)
    yield refine(bitcast(x, t=F64), joined, *long_operand(x), has("asdouble", I32))


@WORDS
def long_sum(a: Value, b: Value, m: i64) -> Rules:
    """A sum carries into a word if its words below came out less than an operand's. A difference borrows likewise."""
    for combine, less in ((add, (add(a, b, mode=m), a)), (sub, (a, b))):
        old, plain = each(combine(a, b, mode=m)), combine(word(a, K), word(b, K), t=I32)
        yield refine(old, plain, LONG, same(K, 0))
        yield refine(old, fitted(combine(plain, zext(h.below(*less, words=K), t=I32), t=I32)), LONG, K > 0)


@WORDS
def compare_words(a: Value, b: Value, words: i64) -> Rules:
    """The highest word that differs decides."""
    top = words - 1
    less, equal = (icmp(predicate, word(a, top), word(b, top), t=I1) for predicate in ("ult", "eq"))
    below, agree = h.below(a, b, words=words), h.agree(a, b, words=words)
    yield refine(below, less, same(top, 0))
    yield refine(below, select(equal, h.below(a, b, words=top), less, t=I1), top > 0)
    yield refine(agree, equal, same(top, 0))
    yield refine(agree, and_(equal, h.agree(a, b, words=top), t=I1), top > 0)


@WORDS
def long_compare(a: Value, b: Value) -> Rules:
    """Every predicate is `below` or `agree`. A signed order differs only in how it reads the top word."""
    top, spare = count(U) - 1, count(U) * 32 - width(U)

    def signed_below(x: Value, y: Value) -> Value:
        less = icmp("slt", up(word(x, top), spare, I32), up(word(y, top), spare, I32), t=I1)
        return select(icmp("eq", word(x, top), word(y, top), t=I1), h.below(x, y, words=top), less, t=I1)

    for holds, fails, test in (
        ("eq", "ne", h.agree(a, b, words=count(U))),
        ("ult", "uge", h.below(a, b, words=count(U))),
        ("ugt", "ule", h.below(b, a, words=count(U))),
        ("slt", "sge", signed_below(a, b)),
        ("sgt", "sle", signed_below(b, a)),
    ):
        yield refine(icmp(holds, a, b, t=I1), test, *long_operand(a))
        yield refine(icmp(fails, a, b, t=I1), not_(test, I1), *long_operand(a))


@WORDS
def long_constant_shift(a: Value, c: i64, k: i64) -> Rules:
    """Each word of the result is a field of the operand."""
    in_range = LONG, c >= 0, c < width()
    yield refine(lshr(a, const(c)), down(a, c), *in_range)
    yield refine(shl(a, const(c)), up(a, c), *in_range)
    yield refine(ashr(a, const(c)), sext(bits(a, c, width() - c, integer(width() - c))), *in_range, c > 0)
    yield refine(down(a, k), bits(a, k, width() - k), LONG, k > 0, k < width())
    old, empty = each(up(a, k)), (k - K * 32).max(0)
    yield refine(old, up(bits(a, (K * 32 - k).max(0), FILLED - empty, I32), empty, I32), LONG, empty < FILLED)
    yield refine(old, const(0, I32), LONG, empty >= FILLED)


@WORDS
def long_variable_shift(a: Value, n: Value, step: i64) -> Rules:
    """Move whole words, by each bit of the amount in turn. Then each word takes the rest from its neighbour."""
    fine = and_(word(n, 0), const(31, I32), t=I32)
    for by, move, toward, away, side, edge in (
        (h.downby, down, lshr, shl, 1, count() - 1),
        (h.upby, up, shl, lshr, -1, 0),
    ):
        coarser = by(a, n, step=step * 2)
        unset = icmp("eq", and_(n, const(step, I32), t=I32), const(0, I32), t=I1)
        yield refine(by(a, n, step=step), select(unset, coarser, move(coarser, step)), step < width())
        yield refine(by(a, n, step=step), a, step >= width())
        moved = by(a, word(n, 0), step=32)
        own = toward(word(moved, K), fine, t=I32)
        taken = away(away(word(moved, K + side), const(1, I32), t=I32), xor(fine, const(31, I32), t=I32), t=I32)
        for new, where in ((own, same(K, edge)), (or_(own, taken, t=I32), differ(K, edge))):
            yield refine(each(toward(a, n)), fitted(new) if side < 0 else new, LONG, where)


@WORDS
def long_arithmetic_shift(a: Value, n: Value) -> Rules:
    """The complement of a negative number has zeros to shift in."""
    sign = sext(is_negative(a))
    yield refine(ashr(a, n), xor(lshr(xor(a, sign), n), sign), LONG)
