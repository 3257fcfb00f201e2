"""What a chain of inserts costs when its lanes come from other vectors: a few shuffles, or nothing.

Rules say where each lane of a vector comes from. A mask does not fit in a term, so the shuffles that move those lanes
are selected here, as one more option for the chain's class: a `blend`, whose mode numbers its places in the graph.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple, final

from lanewise_egraph.builder.dag import Places
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE
from lanewise_extract.cost import Costs
from lanewise_extract.eclasses import EClass, ENode

SCALAR: Final = -1  # in a place, instead of a lane of the operand
CONSTANT: Final = -2  # likewise
_MOVES: Final = ("insert_at", "shuffle", "splat")

Source = tuple[int, int]  # the number of a class, and a lane of it, or SCALAR or CONSTANT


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


@final
class Blends:
    def __init__(self, costs: Costs) -> None:
        self.graph = costs.graph
        self.costs = costs
        self._sources: dict[tuple[int, bool], Source | None] = {}
        self._legal: dict[int, bool] = {}
        self._prices: dict[tuple[int, Places, tuple[int, ...]], int] = {}

    def offer(self, roots: list[EClass]) -> None:
        """Add the blends to the candidates. A vector that is only gathered from its lanes stops being a source of them.

        It may hold other lanes too, which need not be available where this one is.
        """
        classes, ends = self.graph.classes, set(roots)
        gathered = {c for c in classes if _is_only_gathered(c) and self._is_legal(c.type)}
        for c in classes:
            if any(node.op == "slice" and node.inputs[0] in gathered for node in c.candidates):
                c.candidates = [node for node in c.candidates if node.op != "slice" or node.inputs[0] not in gathered]
            for node in c.candidates:
                for index in range(1 if node.op == "insert_at" else 0, len(node.inputs)):
                    ends.add(node.inputs[index])
        chains = [c for c in classes if _first(c, "insert_at") is not None and c in ends and codes.lanes(c.type) > 1]
        for c, blends in [(c, self._blends(c)) for c in chains]:
            c.candidates = c.candidates + blends

    def _is_legal(self, t: int) -> bool:
        """Is this a vector type that the target has?"""
        if t not in self._legal:
            self._legal[t] = bool(codes.lanes(t)) and not self.costs.legality.splits(self.graph.dag.types.decode(t))
        return self._legal[t]

    def _blends(self, c: EClass) -> list[ENode]:
        """One blend from the nearest vectors that hold the lanes, and one from where those got them."""
        base = c
        members: dict[int, EClass] = {}
        count: int = codes.lanes(c.type)
        for _ in range(2 * count):
            link = _first(base, "insert_at")
            if len(members) == count or link is None:
                break
            base = link.inputs[0]
            members.setdefault(link.immediate("index"), link.inputs[1])
        bare = _first(base, "poison") is not None
        if base is c or not (bare or self._is_legal(c.type)):
            return []
        blends: list[ENode] = []
        for far in (False, True):
            numbers: dict[int, int] = {}  # the position of each operand, by the number of its class
            found: list[tuple[int, int] | None] = []
            for n in range(count):
                source = self._source(members[n], far) if n in members else None if bare else (base.number, n)
                found.append(None if source is None else (numbers.setdefault(source[0], len(numbers)), source[1]))
            places, operands = tuple(found), [self.graph.classes[number] for number in numbers]
            blend = ENode(c, "blend", c.type, self.graph.blends.setdefault(places, len(self.graph.blends)), operands)
            if not blends or blend.mode != blends[0].mode or operands != blends[0].inputs:
                blend.cost = self._cost(c.type, places, tuple([codes.lanes(x.type) for x in operands]))
                blends.append(blend)
        return blends

    def _cost(self, t: int, places: Places, widths: tuple[int, ...]) -> int:
        key = t, places, widths
        if key not in self._prices:
            legal = self._is_legal(t)
            scalars = [place for place in places if place and place[1] == SCALAR]
            inserts, steps = len(scalars), len(shuffles(places, widths, legal))
            if legal and is_splat(scalars, len(places)):
                inserts, steps = 1, 1
            insert, shuffle = self.costs.move("insert_at", legal), self.costs.move("shuffle", legal)
            self._prices[key] = inserts * insert + steps * shuffle
        return self._prices[key]

    def _source(self, c: EClass, far: bool) -> Source | None:
        """Where a scalar can be had; None if it is poison. Refinements lead on to the lanes that it was moved from."""
        path: dict[EClass, None] = {}
        while (c.number, far) not in self._sources and c not in path:
            path[c] = None
            edge = _first(c, EDGE)
            if edge is None or not self._looks_on(c, far):
                break
            c = edge.inputs[0]
        found = self._sources[c.number, far] if (c.number, far) in self._sources else self._own_source(c)
        for each in reversed(list(path)):
            if found is not None and found[1] == SCALAR and not far:
                found = each.number, SCALAR
            self._sources[each.number, far] = found
        return found

    def _lanes(self, c: EClass) -> list[ENode]:
        return [node for node in c.candidates if node.op == "slice" and self._is_legal(node.inputs[0].type)]

    def _looks_on(self, c: EClass, far: bool) -> bool:
        return all(far and any(node.op in _MOVES for node in lane.inputs[0].candidates) for lane in self._lanes(c))

    def _own_source(self, c: EClass) -> Source | None:
        if _first(c, "poison") is not None:
            return None
        if any(node.op in ("const", "undef") for node in c.candidates):
            return c.number, CONSTANT
        lanes = [(lane.inputs[0].number, lane.immediate("start")) for lane in self._lanes(c)]
        return min(lanes) if lanes else (c.number, SCALAR)


def _first(c: EClass, op: str) -> ENode | None:
    for node in c.candidates:
        if node.op == op:
            return node
    return None


def _is_only_gathered(c: EClass) -> bool:
    for edge in c.candidates:
        if edge.op != EDGE or edge.inputs[0] is c:
            return False
        if not any(node.op == "prefix" and node.inputs[0] is c for node in edge.inputs[0].nodes):
            return False
    return True
