"""Debug records follow their values. They keep nothing alive: a value that is gone becomes poison."""

from __future__ import annotations

from collections.abc import Callable

from lanewise_egraph.dag import Entry
from lanewise_egraph.engine import slice_mode
from lanewise_extract.graph import Graph
from lanewise_frontend.ir import Instr, Special, Value, Verbatim

_EMPTY = "!DIExpression()"


def updated(record: Instr, entry: Entry, graph: Graph, available: Callable[[int], Value | None]) -> list[Instr]:
    """The record with its new values. That of a split vector becomes one for each lane, as a fragment."""
    terms = iter(entry.terms)
    for operand in record.operands:
        if isinstance(operand, Verbatim):
            for index, old in enumerate(operand.operands):
                term = next(terms)
                new = available(graph.classes[term]) if term >= 0 else None
                if new is None and term >= 0 and (parts := _fragments(record, graph.classes[term], graph, available)):
                    return parts
                if new is not None or isinstance(old, Instr):
                    operand.operands[index] = new or Special(old.type, "poison")
    return [record]


def _fragments(record: Instr, c: int, graph: Graph, available: Callable[[int], Value | None]) -> list[Instr]:
    text = record.operands[0]
    assert isinstance(text, Verbatim)
    t = text.operands[0].type
    head, _, rest = text.text.partition("\0")
    if record.op != "#dbg_value" or head.strip() != t.text or _EMPTY not in rest or not t.lanes or t.scalar.bits < 8:
        return []
    made = []
    for lane in range(t.lanes):
        found = graph.slices.get((c, slice_mode(lane, 0)))
        value = (None if found is None else available(found)) or Special(t.scalar, "poison")
        part = f"!DIExpression(DW_OP_LLVM_fragment, {lane * t.scalar.bits}, {t.scalar.bits})" if t.lanes > 1 else _EMPTY
        made.append(record.copy())
        made[-1].operands = [Verbatim(text.type, f"{t.scalar} \0{rest.replace(_EMPTY, part)}", [value])]
    return made
