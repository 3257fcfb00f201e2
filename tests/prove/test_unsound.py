"""Wrong rules of each kind are refuted, and each one's repaired twin is not."""

import pytest
from egglog import String, eq, i64, rule, set_, union, var

from lanewise.prove.invariants import INVARIANTS
from lanewise.prove.proofs import prove
from lanewise_egraph.language import codes, group
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.relations import ArrayDim, Lanewise, Member, Offset, PointsInto, Supports
from lanewise_egraph.language.terms import Value, type_of
from lanewise_egraph.language.words import (
    T,
    add,
    allows,
    and_,
    ashr,
    const,
    equate,
    fadd,
    fdiv,
    flags,
    fmul,
    freeze,
    fsub,
    icmp,
    lacks,
    lane,
    lshr,
    mul,
    op,
    or_,
    real,
    refine,
    resize,
    rsqrt,
    same,
    sdiv,
    select,
    shl,
    sqrt,
    sub,
    term,
    trunc,
    typed,
    udiv,
    width,
    wrap,
    zext,
)  # fmt: skip
from lanewise_egraph.rules.memory.accesses import seq
from lanewise_egraph.rules.memory.addresses import ZERO, P, X, member

x, y, z, p, a = (var(name, Value) for name in "xyzpa")
c, m, k, t, u, v, w = (var(name, i64) for name in "cmktuvw")
name = var("name", String)
POWER_OF_TWO = c > 0, same(c & c - 1, 0)
ONE, I1, I16, I32 = real(1.0), codes.I1, codes.I16, codes.I32


def proof(made):
    return prove(group.build(lambda: made, "test", "optimize"))


def licensed(old, new, needs, has):
    return refine(old, new, allows(has)), refine(old, new, allows(needs))


def lanewise(*conditions, step=0):
    whole = term(name, T, m, x)
    made = union(lane(a, k)).with_(term(name, t, m, lane(x, (k + step) % 2)))
    return rule(eq(a).to(whole), Member(T, k, t), k < 2, Member(T, 1, t), *conditions).then(made)


def load_lane(extra):
    new = term("load", t, m, term("ptradd", P, c + extra, p))
    return equate(lane(term("load", T, m, p), k), new, Member(T, k, t), Offset(T, k, c), typed(p, P))


def store_halves(low, high):
    halves = term("store", I16, m, low, p), term("store", I16, m, high, term("ptradd", P, 2, p))
    return refine(term("store", I32, m, x, p), seq(*halves), typed(p, P))


def enter(extra):
    level = ArrayDim(m, w, 1, u, v, t), typed(a, P), k > 0, same(k % w, 0)
    return rule(PointsInto(a, p, ZERO, k, m), *level).then(
        PointsInto(a, member(p, const(k / w + extra, X), m), ZERO, 0, t)
    )


def wave(extension):
    wide = term("wave.reduce.umax", I32, m, op(extension, x, t=I32))
    return refine(term("wave.reduce.umax", I16, m, x), trunc(wide, t=I16))


LOW, HIGH = trunc(x, t=I16), trunc(lshr(x, const(16, I32), t=I32), t=I16)
SUM, PRODUCT = fadd(fadd(x, y), z), fadd(fmul(x, y), z)
ODD = 0x12345678  # no edge value
TWO_STEPS = add(add(x, const(c)), const(k))
SAME_OP = eq(name).to(String("fabs"))
PAIRS = {
    "value": (
        refine(sdiv(x, const(c)), ashr(x, const(c.log2())), *POWER_OF_TWO),
        refine(udiv(x, const(c)), lshr(x, const(c.log2())), *POWER_OF_TWO),
    ),
    "one constant": tuple(
        refine(icmp("eq", and_(x, const(c, I32), t=I32), const(ODD, I32), t=I1), const(0, I1), c < end, c > 0)
        for end in (ODD + 1, ODD)
    ),
    "one width": (refine(add(x, x), shl(x, const(1))), refine(add(x, x), shl(x, const(1)), width() > 1)),
    "poison": (
        refine(select(x, y, const(0, I1), t=I1), and_(x, y, t=I1)),
        refine(select(x, y, const(0, I1), t=I1), and_(x, freeze(y, t=I1), t=I1)),
    ),
    "union": (equate(sub(x, x), const(0)), refine(sub(x, x), const(0))),
    "union drops a flag": (equate(add(x, y), add(y, x)), equate(add(x, y, mode=m), add(y, x, mode=m))),
    "kept flag": (
        refine(add(add(x, y), z, mode=m), add(x, add(y, z), mode=m)),
        refine(add(add(x, y), z), add(x, add(y, z))),
    ),
    "trap": (refine(mul(x, const(0)), sub(udiv(x, x), udiv(x, x))), refine(udiv(x, x), const(1), width() > 1)),
    "freeze": (refine(freeze(x), x), refine(x, freeze(x), eq(x).to(add(y, z)))),
    "undef": (refine(select(y, x, op("undef")), x), refine(select(y, x, op("poison")), x)),
    "ill-typed": (refine(zext(x), x), refine(zext(x), resize(x))),
    "overflow": tuple(refine(TWO_STEPS, add(x, const(wrap(c + k))), width() <= most) for most in (64, 63)),
    "unwrapped": tuple(refine(TWO_STEPS, add(x, const(n)), width() < 64) for n in (c + k, wrap(c + k))),
    "nsz": licensed(fadd(x, real(0.0)), x, "nsz", "reassoc nnan ninf arcp contract afn"),
    "nnan": licensed(fmul(x, real(0.0)), real(0.0), "nnan nsz", "reassoc ninf nsz arcp contract afn"),
    "ninf": tuple(
        refine(op("minnum", x, real(65504.0), t=T), x, same(T, codes.F16), allows(words))
        for words in ("reassoc nnan nsz arcp contract afn", "nnan ninf")
    ),
    "reassoc": licensed(SUM, fadd(x, fadd(y, z)), "reassoc", "nnan ninf nsz arcp contract afn"),
    "arcp": licensed(fdiv(x, y), fmul(x, fdiv(ONE, y)), "arcp", "reassoc nnan ninf nsz contract afn"),
    "contract": licensed(PRODUCT, op("fma", x, y, z), "contract", "nnan ninf nsz arcp afn"),
    "contract, unfused": licensed(PRODUCT, op("fmuladd", x, y, z), "contract", "nnan ninf nsz arcp afn"),
    "afn": licensed(fdiv(ONE, sqrt(x)), rsqrt(x), "afn", "reassoc nnan ninf nsz contract"),
    "flag on one op": tuple(
        refine(fadd(fadd(x, y, mode=m), z), fadd(x, fadd(y, z, mode=0), mode=0), allows("reassoc"), *inner)
        for inner in ([], [allows("reassoc", m)])
    ),
    "added float flag": (refine(fadd(x, y), fadd(y, x, mode=flags("nnan"))), refine(fadd(x, y), fadd(y, x))),
    "reals": tuple(refine(fsub(x, fsub(y, z)), new(fsub(x, y), z), allows("reassoc nsz")) for new in (fsub, fadd)),
    "tolerance": tuple(
        refine(op("exp", x, mode=0), op("exp2", fmul(x, real(e))), same(T, codes.F32)) for e in (1.442, 1.442695)
    ),
    "family": (lanewise(), lanewise(Lanewise(name), SAME_OP)),
    "lane": (lanewise(SAME_OP, step=1), lanewise(SAME_OP)),
    "load": (load_lane(1), load_lane(0)),
    "load too wide": tuple(
        refine(term("load", I16, m, p), new)
        for new in (trunc(term("load", I32, m, p), t=I16), resize(term("load", I16, m, p), I16))
    ),
    "store": (store_halves(HIGH, LOW), store_halves(LOW, HIGH)),
    "invariant": (enter(1), enter(0)),
    "type": tuple(rule(eq(a).to(icmp("eq", x, y, t=T)), typed(x, t)).then(set_(type_of(a)).to(n)) for n in (t, T)),
    "phi": tuple(refine(term("phi", T, m, x, old), x) for old in (y, x)),
    "wave": (wave("anyext"), wave("zext")),
    "bits": tuple(refine(h.low(or_(x, const(n)), count=8), h.low(x, count=8), width() > 16) for n in (384, 256)),
}  # fmt: skip


@pytest.mark.parametrize("kind", PAIRS)
def test_wrong_rule_is_refuted_and_its_twin_is_not(kind):
    wrong, right = map(proof, PAIRS[kind])
    assert wrong.status == "refuted"
    assert "before " in wrong.problem or "on  " in wrong.problem
    assert right.status == ("tested" if kind in ("wave", "tolerance") else "proved"), right.problem


def test_counterexample_gives_inputs_and_both_results():
    assert proof(refine(fadd(x, real(0.0)), x)).problem.splitlines()[1:] == [
        "with   half x = -0.0",
        "before fadd half(x, 0.0) = 0.0",
        "after  x = -0.0",
    ]


def test_fast_math_rule_is_said_to_hold_over_the_reals():
    assert "over the reals" in proof(PAIRS["reassoc"][1]).coverage()
    assert "reals" not in proof(PAIRS["nsz"][1]).coverage()


def test_deviation_is_marked_and_needs_its_guard():
    power = op("pow", x, y, mode=0), op("exp2", fmul(op("log2", x, mode=0), y, mode=0), mode=0)
    assert proof(refine(*power)).status == "refuted"
    assert proof(refine(*power, Supports("mad"))).status == "refuted"
    assert (found := proof(refine(freeze(x), x, lacks("freeze")))).status == "proved"
    assert found.deviates


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (refine(add(x, fadd(x, y)), x), "no well-typed sample"),
        (refine(add(x, const(c)), x, c > 5, c < 3), "no well-typed sample"),
        (refine(op("frobnicate", x), x), "no op 'frobnicate'"),
        (refine(add(x, x), add(x, y)), "binds the variable 'y'"),
        ([], "yields nothing"),
    ],
)
def test_what_cannot_be_checked_fails(made, reason):
    found = proof(made)
    assert found.failed
    assert reason in found.problem


def test_table_without_invariant_fails(monkeypatch):
    monkeypatch.delitem(INVARIANTS, "PointsInto")
    assert "no stated invariant" in proof(enter(0)).problem
