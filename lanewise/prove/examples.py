"""A counterexample in words: the two terms, the inputs, and both results."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from lanewise.check.meaning.concrete import spelled
from lanewise.prove.evaluation import Claim, Evaluation
from lanewise.prove.signatures import flags_of
from lanewise.prove.terms import Term
from lanewise_egraph.language.codes import FLAGS, IMMEDIATE
from lanewise_frontend.ir import floats, signed
from lanewise_frontend.ir.ops import flag_words
from lanewise_frontend.ir.types import I1, I64, Type

Reader = Callable[[Type, Any], int]  # the bits of a scalar, or 0 or 1 for a condition
_SHOWN = 16  # lanes


def _scalar(t: Type, bits: int) -> str:
    return spelled(t, floats.to_float(bits, t) if t.kind == "float" else bits)


def _lanes(term: Term, read: Reader) -> list[str]:
    return [
        "poison" if read(I1, poison) else _scalar(t, read(t, x))
        for t, (x, poison) in zip(term.types, term.lanes, strict=True)
    ]


def _value(term: Term, read: Reader, focus: int = 0) -> str:
    """Of a very long vector, only the lane in `focus` is shown."""
    lanes = _lanes(term, read)
    if term.visits is not None:
        return f"the bit is {lanes[0]}{'' if lanes[1] == '0' else ', written'}{'' if lanes[2] == '0' else ', read'}"
    if len(lanes) >= _SHOWN and len(set(lanes)) == 1:
        return f"splat({lanes[0]})"
    if len(lanes) > _SHOWN:
        return f"<{lanes[focus % len(lanes)]} in lane {focus % len(lanes)}, ...>"
    return lanes[0] if len(lanes) == 1 else f"<{', '.join(lanes)}>"


def _spelled(term: Term, read: Reader) -> str:
    if term.is_input or term.op == "const":
        return term.op if term.is_input else _value(term, read)
    mode, operands = signed(read(I64, term.mode) % (1 << 64), 64), [_spelled(a, read) for a in term.operands]
    if term.op == "refined":
        return operands[0]
    if term.op == "slice":
        is_member = term.t is term.operands[0].t.member(mode)
        return f"{operands[0]}[{mode}]" if is_member else f"{operands[0]}[{mode}:{mode + term.t.lanes}]"
    flags = flags_of(term.op, term.t)
    number = IMMEDIATE.of(mode) if not FLAGS.of(mode) & ~flags else hex(mode)
    head = " ".join([f"{term.op}#{number}" if number else term.op, *flag_words(mode & flags), str(term.t)])
    return f"{head}({', '.join(operands)})"


def inputs(ev: Evaluation, read: Reader, focus: int = 0) -> list[str]:
    given = [f"{term.t} {term.op} = {_value(term, read, focus)}" for term in ev.terms.values() if term.is_input]
    given += [f"{name} = {_scalar(t, read(t, x))}" for name, (t, x) in ev.unknowns.items()]
    return [f"with   {', '.join(given)}"] if given else []


def matched(ev: Evaluation, read: Reader) -> list[str]:
    """The outermost terms of the query."""
    inner = {operand for term in ev.matched for operand in term.operands}
    return [f"on     {_spelled(t, read)}" for t in ev.terms.values() if t in ev.matched and t not in inner]


def failure(ev: Evaluation, claim: Claim, read: Reader) -> str:
    trapping = any(read(I1, term.undefined) for term in claim.new.reach)
    pairs = enumerate(zip(_lanes(claim.old, read), _lanes(claim.new, read), strict=True))
    focus = next((lane for lane, (old, new) in pairs if old not in (new, "poison")), 0)
    results = _value(claim.old, read, focus), "undefined behaviour" if trapping else _value(claim.new, read, focus)
    lines = [f"before {_spelled(claim.old, read)} = {results[0]}", f"after  {_spelled(claim.new, read)} = {results[1]}"]
    if claim.backwards:
        lines.append("a union goes both ways; a rule that holds in one direction only is written with refine")
    return "\n".join([*inputs(ev, read, focus), *lines])


def untrue(ev: Evaluation, text: str, read: Reader) -> str:
    return "\n".join([*inputs(ev, read), *matched(ev, read), text])


def unlicensed(claim: Claim, text: str, read: Reader) -> str:
    return f"before {_spelled(claim.old, read)}\nafter  {_spelled(claim.new, read)}\n{text}"
