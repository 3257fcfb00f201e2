"""Debug records follow their values. They keep nothing alive: a value that is gone becomes poison."""

from __future__ import annotations

from collections.abc import Callable

from lanewise_egraph.builder.dag import Entry
from lanewise_egraph.language.nodes import slice_mode
from lanewise_extract.eclasses import EClass
from lanewise_extract.graph import Graph
from lanewise_frontend.ir import Instr, Special, Value
from lanewise_frontend.ir.debug import EXPRESSION, describes_whole, fragment
from lanewise_frontend.ir.metadata import MDValue


def updated(record: Instr, entry: Entry, graph: Graph, available: Callable[[EClass], Value | None]) -> list[Instr]:
    """The record with its new values. That of a split vector becomes one for each lane, as a fragment."""
    terms = iter(entry.terms)
    for mention in record.mentions:
        for index, old in enumerate(mention.operands):
            term = next(terms)
            new = available(graph.sources[term]) if term >= 0 else None
            if new is None and term >= 0 and (parts := _fragments(record, graph.sources[term], graph, available)):
                return parts
            if new is not None or isinstance(old, Instr):
                mention.operands[index] = new or Special(old.type, "poison")
    return [record]


def _fragments(record: Instr, c: EClass, graph: Graph, available: Callable[[EClass], Value | None]) -> list[Instr]:
    if record.op != "#dbg_value" or not describes_whole(record):
        return []
    t = record.mentions[0].operands[0].type
    if t.scalar.bits < 8:
        return []
    made = []
    for lane in range(t.lanes):
        found = graph.slices().get((c.number, slice_mode(lane, 0)))
        value = (None if found is None else available(found)) or Special(t.scalar, "poison")
        made.append(part := record.copy())
        part.operands[0] = MDValue([value])
        if t.lanes > 1:
            part.operands[EXPRESSION] = fragment(lane * t.scalar.bits, t.scalar.bits)
    return made
