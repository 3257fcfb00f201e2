"""The meaning of the ops that split a long integer into 32-bit words, and of the steps of arithmetic on them."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from lanewise.check.meaning.context import field, join
from lanewise.check.meaning.domain import Lane, Scalar
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.pseudo import immediate
from lanewise.prove.terms import IllFormed, Term
from lanewise_frontend.ir.types import I1, I32, struct

_MOST = 1 << 16


def _result(ev: Evaluator, term: Term, value: Scalar, *poisons: object) -> list[Lane]:
    return [(value, reduce(ev.d.either, (*(a.lanes[0][1] for a in term.operands), *poisons)))]


def _low_words(ev: Evaluator, v: Term, count: int) -> Scalar:
    return ev.d.resize(v.t.bits, 32 * count, False, v.lanes[0][0])


def _masked(ev: Evaluator, t: int, x: Scalar, mask: int) -> Scalar:
    return ev.d.integer("and", t, x, ev.d.number(t, mask))


def _word(ev: Evaluator, term: Term, v: Term) -> list[Lane]:
    k = immediate(term, (v.t.bits + 31) // 32)
    return _result(ev, term, field(ev.d, 32 * k + 32, _low_words(ev, v, k + 1), 32 * k, 32))


def _compare(ev: Evaluator, term: Term, a: Term, b: Term) -> list[Lane]:
    d, k = ev.d, immediate(term, _MOST, 1)
    holds = d.compare("ult" if term.op == "below" else "eq", 32 * k, _low_words(ev, a, k), _low_words(ev, b, k))
    return _result(ev, term, d.choose(holds, I1, d.number(1, 1), d.number(1, 0)))


def _shift(ev: Evaluator, term: Term, a: Term, n: Term) -> list[Lane]:
    d, bits, k = ev.d, term.t.bits, immediate(term, _MOST, 1)
    if k & k - 1:
        raise IllFormed(f"{term.op} in steps of {k}, which is no power of two")
    amount = _masked(ev, 32, n.lanes[0][0], -k)
    moved = d.integer("lshr" if term.op == "downby" else "shl", bits, a.lanes[0][0], d.resize(32, bits, False, amount))
    return _result(ev, term, moved, d.compare("ult", 32, d.number(32, bits - 1), amount))


def _product(ev: Evaluator, term: Term, a: Term, b: Term) -> list[Lane]:
    factor = _masked(ev, term.t.bits, b.lanes[0][0], (1 << 32 * immediate(term, _MOST, 1)) - 1)
    return _result(ev, term, ev.d.integer("mul", term.t.bits, a.lanes[0][0], factor))


def _halves(ev: Evaluator, term: Term, a: Term, x: Term) -> list[Lane]:
    d, count = ev.d, (term.t.bits + 31) // 32
    words = [(field(d, 32 * count, _low_words(ev, a, count), 32 * n, 32), False) for n in range(count)]
    products = [ev.apply("umul", 0, struct([I32, I32]), [I32, I32], [[word], x.lanes])[0] for word in words]
    joined = join(d, [(fields[term.op == "lows"][0], 32) for fields in products])
    return _result(ev, term, d.resize(32 * count, term.t.bits, False, joined))


def _division(ev: Evaluator, term: Term, a: Term, b: Term) -> list[Lane]:
    """These steps cannot trap; a divisor of 0 makes poison."""
    d, bits, k = ev.d, term.t.bits, min(immediate(term, _MOST), term.t.bits)
    x, y = a.lanes[0][0], b.lanes[0][0]
    if term.op == "quotient":
        value = _masked(ev, bits, d.integer("udiv", bits, x, y), -1 << k)
    else:
        value = d.integer("urem", bits, d.integer("lshr", bits, x, d.number(bits, k)) if k else x, y)
    return _result(ev, term, value, d.same(b.t, y, d.number(bits, 0)))


def _count(ev: Evaluator, term: Term, x: Term) -> list[Lane]:
    d, bits = ev.d, x.t.bits
    kept = [(_masked(ev, bits, x.lanes[0][0], -1 << 32 * immediate(term, _MOST)), False)]
    name = {"ones": "ctpop", "trailing": "cttz", "magnitude": "ctlz"}[term.op]
    arity = 1 if name == "ctpop" else 2
    ((count, _),), _ = ev.apply(name, 0, x.t, [x.t, I1][:arity], [kept, [(d.number(1, 0), False)]][:arity])
    count = d.resize(bits, 32, False, count)
    return _result(ev, term, d.integer("sub", 32, d.number(32, bits), count) if name == "ctlz" else count)


MEANINGS: dict[str, Callable[..., list[Lane]]] = {
    "word": _word,
    **dict.fromkeys(("below", "agree"), _compare),
    **dict.fromkeys(("downby", "upby"), _shift),
    "product": _product,
    **dict.fromkeys(("lows", "highs"), _halves),
    **dict.fromkeys(("quotient", "remainder"), _division),
    **dict.fromkeys(("ones", "trailing", "magnitude"), _count),
}
