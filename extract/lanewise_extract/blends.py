"""What a chain of inserts costs when its lanes come from other vectors: a few shuffles, or nothing.

Rules say where each lane of a vector comes from. A mask does not fit in a term, so the shuffles that move those lanes
are selected here, as one more option for the chain's class: a `blend`, whose mode numbers its places in the DAG.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lanewise_egraph.builder.dag import Places
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.cost import Costs, Option
from lanewise_extract.graph import Graph

SCALAR, CONSTANT = -1, -2  # in a place, instead of a lane of the operand
_MOVES = ("insert_at", "shuffle", "splat")

Source = tuple[int, int]  # a class, and a lane of it, or SCALAR or CONSTANT


class Step(NamedTuple):
    """One shuffle. Its inputs are operands of the blend or, numbered on from those, earlier steps.

    `constants` are the operands that make up a second input of constants.
    """

    inputs: tuple[int, ...]
    mask: tuple[int, ...]
    constants: tuple[int, ...] = ()


class _Held(NamedTuple):
    width: int
    value: int
    positions: dict[int, int]  # where each lane of the result is, for now


def shuffles(places: Places, widths: Sequence[int], legal: bool) -> list[Step]:
    """Merge the vectors in pairs. On the way to an illegal type they are packed, so the masks hold n log n lanes."""
    count, steps = len(places), list[Step]()
    found: dict[int, _Held] = {}
    constants: dict[int, int] = {}
    for lane, place in enumerate(places):
        if place and place[1] >= 0:
            found.setdefault(place[0], _Held(widths[place[0]], place[0], {})).positions[lane] = place[1]
        elif place and place[1] == CONSTANT:
            constants[lane] = place[0]

    def step(inputs: tuple[int, ...], positions: dict[int, int], final: bool, held: tuple[int, ...] = ()) -> _Held:
        lanes: Sequence[int] = range(count) if final else sorted(positions)
        steps.append(Step(inputs, tuple(positions.get(lane, -1) for lane in lanes), held))
        moved = {lane: n for n, lane in enumerate(lanes) if lane in positions}
        return _Held(len(lanes), len(widths) + len(steps) - 1, moved)

    def padded(short: _Held, width: int) -> _Held:
        if short.width == width:
            return short
        steps.append(Step((short.value,), tuple(n if n < short.width else -1 for n in range(width))))
        return _Held(width, len(widths) + len(steps) - 1, short.positions)

    def merged(a: _Held, b: _Held, final: bool) -> _Held:
        a, b = padded(a, max(a.width, b.width)), padded(b, max(a.width, b.width))
        return step((a.value, b.value), a.positions | {k: a.width + n for k, n in b.positions.items()}, final)

    row = sorted(found.values(), key=lambda held: -held.width)
    while len(row) > 1:
        pairs = zip(row[::2], row[1::2], strict=False)
        row = [merged(a, b, legal or len(row) == 2) for a, b in pairs] + row[len(row) & ~1 :]
    for last in row:
        if constants:
            distinct = tuple(dict.fromkeys(constants.values()))
            last = padded(last, count) if len(distinct) > last.width else last
            beside = {lane: last.width + distinct.index(operand) for lane, operand in constants.items()}
            step((last.value,), last.positions | beside, True, distinct)
        elif last.width != count or any(lane != n for lane, n in last.positions.items()):
            step((last.value,), last.positions, True)
    return steps


def is_splat(members: Sequence[object], count: int) -> bool:
    """Is an insert and a shuffle the shortest way to fill `count` lanes with these?"""
    return len(members) == count > 2 and len(set(members)) == 1


class Blends:
    def __init__(self, graph: Graph, costs: Costs, table: list[list[Option]]) -> None:
        self.graph, self.costs, self.table = graph, costs, table
        self._sources: dict[tuple[int, bool], Source | None] = {}

    def offer(self, roots: Iterable[int]) -> None:
        """Add the blends to the table. A vector that is only gathered from its lanes stops being a source of them.

        It may hold other lanes too, which need not be available where this one is.
        """
        table, types, ends = self.table, self.graph.types, set(roots)
        gathered = {c for c, t in enumerate(types) if self._is_legal(t) and self._is_only_gathered(c)}
        for row in table:
            row[:] = [option for option in row if option.node.op != "slice" or option.node.operands[0] not in gathered]
            for _, (op, _, _, operands) in row:
                ends.update(operands[1:] if op == "insert_at" else operands)
        offers = [(c, list(self._options(c))) for c in sorted(ends) if codes.lanes(types[c]) > 1]
        for c, options in offers:
            table[c] += dict.fromkeys(options)

    def _is_legal(self, t: int) -> bool:
        """Is this a vector type that the target has?"""
        return bool(codes.lanes(t)) and not self.costs.legality.splits(self.costs.decode(t))

    def _nodes(self, c: int, op: str) -> list[Node]:
        return [node for _, node in self.table[c] if node.op == op]

    def _is_only_gathered(self, c: int) -> bool:
        ends = [node.operands[0] if node.op == EDGE else c for _, node in self.table[c]]
        return all(end != c and ("prefix", c) in ((n.op, *n.operands) for n in self.graph.nodes[end]) for end in ends)

    def _options(self, c: int) -> Iterator[Option]:
        """One blend from the nearest vectors that hold the lanes, and one from where those got them."""
        t, base, members = self.graph.types[c], c, dict[int, int]()
        count = codes.lanes(t)
        for _ in range(2 * count):
            if len(members) == count or not (links := self._nodes(base, "insert_at")):
                break
            base, member = links[0].operands
            members.setdefault(links[0].immediate("index"), member)
        bare = bool(self._nodes(base, "poison"))
        if base == c or not (bare or self._is_legal(t)):
            return
        for far in (False, True):
            sources = [
                self._source(members[n], far) if n in members else None if bare else (base, n) for n in range(count)
            ]
            numbers = {c: n for n, c in enumerate(dict.fromkeys(source[0] for source in sources if source))}
            places = tuple(source and (numbers[source[0]], source[1]) for source in sources)
            number = self.graph.dag.blends.setdefault(places, len(self.graph.dag.blends))
            yield Option(self._cost(t, places, list(numbers)), Node("blend", t, number, tuple(numbers)))

    def _cost(self, t: int, places: Places, operands: list[int]) -> int:
        legal = self._is_legal(t)
        widths = [codes.lanes(self.graph.types[c]) for c in operands]
        scalars = [place for place in places if place and place[1] == SCALAR]
        inserts, steps = len(scalars), len(shuffles(places, widths, legal))
        if legal and is_splat(scalars, len(places)):
            inserts, steps = 1, 1
        return inserts * self.costs.move("insert_at", legal) + steps * self.costs.move("shuffle", legal)

    def _source(self, c: int, far: bool) -> Source | None:
        """Where a scalar can be had; None if it is poison. Refinements lead on to the lanes that it was moved from."""
        path: dict[int, None] = {}
        while (c, far) not in self._sources and c not in path:
            path[c] = None
            edges = self._nodes(c, EDGE)
            if not edges or not self._looks_on(c, far):
                break
            c = edges[0].operands[0]
        found = self._sources[c, far] if (c, far) in self._sources else self._own_source(c)
        for each in reversed(path):
            found = self._sources[each, far] = (each, SCALAR) if found and found[1] == SCALAR and not far else found
        return found

    def _lanes(self, c: int) -> list[Source]:
        lanes = ((node.operands[0], node.immediate("start")) for node in self._nodes(c, "slice"))
        return [(whole, lane) for whole, lane in lanes if self._is_legal(self.graph.types[whole])]

    def _looks_on(self, c: int, far: bool) -> bool:
        return all(far and any(self._nodes(whole, op) for op in _MOVES) for whole, _ in self._lanes(c))

    def _own_source(self, c: int) -> Source | None:
        if self._nodes(c, "poison"):
            return None
        if self._nodes(c, "const") or self._nodes(c, "undef"):
            return c, CONSTANT
        return min(self._lanes(c), default=(c, SCALAR))
