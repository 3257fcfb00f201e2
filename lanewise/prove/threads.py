"""A model of the integer ops that combine threads, for rules that must know more of them than their names.

A wave has this thread and two others, of which any may be active at a site. A term's value in another thread is the
same term on other inputs. So small a wave is a test, not a proof.
"""

from __future__ import annotations

from functools import reduce

from lanewise.check.meaning.domain import Lane
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.terms import Term
from lanewise_egraph.language.codes import SITE
from lanewise_frontend.ir.types import I1, Type

_OTHERS = (1, 2)
_STEPS = {"sum": "add", "usum": "add", "product": "mul", "uproduct": "mul", "min": "smin", "max": "smax"}
_STEPS |= {name: name for name in ("umin", "umax", "and", "or", "xor")}


def is_modelled(term: Term) -> bool:
    words = term.op.split(".")
    known = words[0] == "quad" or (words[0] == "wave" and words[-1] in (*_STEPS, "readlane", "equal"))
    return known and not term.is_input and term.operands[0].t.kind == "int"


def meaning(ev: Evaluator, term: Term) -> list[Lane]:
    d, x, last = ev.d, term.operands[0], term.op.split(".")[-1]
    active = [n for n in _OTHERS if d.truth(ev.unknown(f"thread {n} is at site {SITE.of(term.mode)}", I1))]
    own, others = x.lanes, [ev.elsewhere(x, n).lanes for n in active]

    def combined(name: str, a: list[Lane], b: list[Lane], t: Type = x.t) -> list[Lane]:
        return ev.apply(name, 0, t, [x.t] * 2, [a, b])[0]

    if last == "equal":
        tests = [combined("icmp.eq", own, other, I1)[0] for other in (own, *others)]
        return [(d.number(1, all(bit for bit, _ in tests)), any(poison for _, poison in tests))]
    if last not in _STEPS:
        source = d.opaque(term.op, I1, [a.t for a in term.operands[1:]], *(a.lanes[0][0] for a in term.operands[1:]))
        return [own, *others][-source]
    start = [(d.number(x.t.bits, _STEPS[last] == "mul"), False)] if "prefix" in term.op else own
    return reduce(lambda a, b: combined(_STEPS[last], a, b), others, start)
