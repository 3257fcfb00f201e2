"""What fast-math flags and approximate ops allow. A flag counts if every rounding op that is replaced has it."""

from __future__ import annotations

from functools import reduce
from operator import and_
from typing import NamedTuple

from lanewise.check.meaning import APPROXIMATE
from lanewise.prove.evaluation import Claim
from lanewise.prove.signatures import flags_of, table_op
from lanewise.prove.terms import Term
from lanewise_frontend.ir.ops import FAST, FLAGS, flag_bits

REASSOC, NSZ, ARCP, CONTRACT, AFN = (FLAGS[word] for word in ("reassoc", "nsz", "arcp", "contract", "afn"))
_ROUNDING = APPROXIMATE | {"fadd", "fsub", "fmul", "fdiv", "sqrt", "fma", "fptrunc"}
_ROUNDING |= {"vector.reduce.fadd", "vector.reduce.fmul"}
_FUSED = ("fmuladd", "dot2", "dot3", "dot4", "dot2add", "fdot", "lerp", "cross", "reflect", "matrix.multiply")
_ROOTS = ("rsqrt", "normalize")


class Leeway(NamedTuple):
    zeros: bool = False  # the sign of a zero is free
    rewrites: int = 0  # `contract` and `arcp`, each of which allows one change of form
    rounding: bool = False  # results need only agree within the tolerance
    approximate: bool = False  # ... because an approximate op is replaced
    keeps_inputs: bool = False
    missing: str = ""  # a flag that the new ops need, and the rule does not demand


def _name(term: Term) -> str:
    op, _ = table_op(term.op)
    helper = "fdot" if term.op == "cell" and term.t.kind == "float" else term.op
    return "" if term.is_input else op.name if op else helper


def _flags(term: Term) -> int:
    return term.mode & FAST if not term.is_input and flags_of(term.op, term.t) == FAST else 0


def _granted(term: Term, alone: bool) -> int:
    """The flags that a term grants. An approximate op grants `afn`; a fused one among others only `contract`."""
    name = _name(term)
    if name == "fma" and _flags(term) & AFN:
        return _flags(term) | CONTRACT
    if name not in APPROXIMATE:
        return _flags(term)
    return _flags(term) | CONTRACT | (AFN if name not in _FUSED or (alone and name != "fmuladd") else 0)


def _divisions(terms: list[Term]) -> set[tuple[bool, Term]]:
    """Each divisor, and whether what it divides is a constant."""
    return {(term.operands[0].op == "const", term.operands[1]) for term in terms if _name(term) == "fdiv"}


def _missing(granted: int, dropped: list[Term], added: list[Term]) -> str:
    for name in sorted({*map(_name, added)} - {*map(_name, dropped)}):
        words = ("contract", "reassoc") if name in _FUSED else ("afn", "arcp") if name in _ROOTS else ("afn", "reassoc")
        if name in APPROXIMATE and dropped and not granted & flag_bits(words):
            return f"{name} may round differently, so the rule must demand {words[0]} of every op that it replaces"
    return ""


def of(claim: Claim) -> Leeway:
    old, new = claim.old.reach, claim.new.reach
    dropped = [term for term in old if term not in new and _name(term) in _ROUNDING]
    added = [term for term in new if term not in old and _name(term) in _ROUNDING]
    granted = reduce(and_, (_granted(term, len(dropped) == 1) for term in dropped), FAST) if dropped else 0
    if claim.exact:
        return Leeway(missing=_missing(0, dropped, added))
    divisions = _divisions(dropped)
    inverts = bool(divisions) and any(_name(term) == "fmul" for term in added) and _divisions(added) != divisions
    approximate = bool(granted & AFN) and any(_name(term) in APPROXIMATE | {"sqrt"} for term in dropped)
    reordered = bool(granted & REASSOC) and (bool(granted & ARCP) or not inverts)
    return Leeway(
        zeros=bool((granted | _flags(claim.old)) & NSZ),
        rewrites=granted & (CONTRACT | ARCP),
        rounding=approximate or reordered,
        approximate=approximate,
        keeps_inputs=bool(granted & REASSOC) and all(term in new for term in old if term.is_input),
        missing=_missing(granted, dropped, added),
    )
