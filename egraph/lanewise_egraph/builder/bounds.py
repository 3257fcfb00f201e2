"""Upper bounds that no term shows, since they come from a shader's metadata or from a loop's branch: rows of `Mark`."""

from __future__ import annotations

import math
from collections.abc import Iterator

from lanewise_egraph.builder.marks import Mark
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.ir import Block, Const, Instr, Value

_PLACES = ("thread.id.in.group", "flattened.thread.id.in.group")
_OPPOSITE = {"eq": "ne", "uge": "ult", "sge": "slt", "ugt": "ule", "sgt": "sle"}


def upper_bounds(builder: TermBuilder) -> list[Mark]:
    """Each row says that a term lies between 0 and a number."""
    return [("most", term, most) for term, most in (*_thread_places(builder), *_counters(builder))]


def _thread_places(builder: TermBuilder) -> Iterator[tuple[int, int]]:
    """A thread's place lies within its group. In a library, the size of the group depends on the caller."""
    nodes = builder.dag.nodes
    places = [number for number, node in enumerate(nodes) if node.op in _PLACES] if builder.module.is_dxil else []
    if not places or (program := Program(builder.module)).is_library:
        return
    counts = program.entries[0].threads
    for number in places if len(counts) == 3 and min(counts) > 0 and math.prod(counts) < 1 << 31 else ():
        if not nodes[number].operands:
            yield number, math.prod(counts) - 1
        elif (axis := nodes[nodes[number].operands[0]]).op == "const" and 0 <= axis.mode < 3:
            yield number, counts[axis.mode] - 1


def _counters(builder: TermBuilder) -> Iterator[tuple[int, int]]:
    """The phis that rise by a constant from a constant, in a loop whose header or only latch tests them."""
    for skeleton in builder.dag.skeletons:
        for header, body in skeleton.cfg.loops.items():
            for phi in header.phis:
                inside = [n for n, block in enumerate(phi.blocks) if block in body]
                if phi.type.kind == "int" and phi.type.bits <= 64 and len(phi.blocks) == 2 and len(inside) == 1:
                    start, later, latch = phi.operands[1 - inside[0]], phi.operands[inside[0]], phi.blocks[inside[0]]
                    tests = filter(None, (_staying_test(block, body) for block in (latch, header)))
                    found = [most for test in tests if (most := _last_count(phi, start, later, *test)) is not None]
                    if found and phi in builder.terms:
                        yield builder.terms[phi], min(found)


def _staying_test(block: Block, body: set[Block]) -> tuple[str, Value, int] | None:
    """The predicate, value and constant of the comparison that holds when this block goes on in the loop."""
    end = block.instrs[-1]
    test = end.operands[0] if end.op == "br" and end.operands else None
    if not isinstance(test, Instr) or test.op != "icmp" or not isinstance(limit := test.operands[1], Const):
        return None
    if_true, if_false = (target in body for target in end.blocks)
    predicate = test.detail if if_true else _OPPOSITE.get(test.detail, "")
    return (predicate, test.operands[0], limit.signed) if if_true != if_false else None


def _last_count(phi: Instr, start: Value, later: Value, predicate: str, tested: Value, limit: int) -> int | None:
    """The most that the phi can be. None unless the test ends the loop before the count gets negative."""
    if not isinstance(start, Const) or not isinstance(later, Instr) or later.op != "add" or tested not in (phi, later):
        return None
    if later.operands[0] is not phi or not isinstance(constant := later.operands[1], Const):
        return None
    first, step = start.signed, constant.signed
    if first < 0 or step <= 0 or limit < 0:
        return None
    if tested is later:
        limit -= step
    if predicate in ("ule", "sle"):
        limit += 1
    elif predicate not in ("ult", "slt", "ne") or (predicate == "ne" and (limit < first or (limit - first) % step)):
        return None
    last = first + max(0, -((first - limit) // step)) * step  # the first count that is not below the limit
    return last if last + step < 1 << phi.type.bits - 1 else None
