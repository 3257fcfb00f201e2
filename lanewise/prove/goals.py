"""A query as a sequence of goals. Each binds some variables, or tests them, given those before it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import Any, NamedTuple

from lanewise.check.meaning.domain import Unsupported
from lanewise.check.meaning.edges import edges
from lanewise.prove.arithmetic import Fails, compute, is_variable
from lanewise.prove.invariants import INVARIANTS
from lanewise.prove.patterns import Malformed, Node, Pattern, type_variable, variables
from lanewise.prove.signatures import Signature, flags_of, is_matrix, is_value, sliced
from lanewise.prove.vocabulary import NAMES, signature
from lanewise.prove.world import Row, World
from lanewise.prove.worlds import fact_tables
from lanewise_egraph.language import codes
from lanewise_egraph.language.expressions import Expression, walk
from lanewise_frontend.ir.types import VOID, Type

Values = dict[str, Any]
Options = Callable[[World, Values], Sequence[Row]]

# What is bound first. A choice of few options comes before one of many, and a constant depends on its type.
_DEFINED, _OP, _OPERAND, _RESULT, _TYPE, _FACT, _SLICE, _MODE, _ASSUMED, _CONSTANT = range(10)
_NEAR = 4  # the slices of a long vector start and end this near its ends or its middle


class Goal(NamedTuple):
    needs: frozenset[str]
    binds: tuple[str, ...]
    options: Options  # a test has the empty row, or none
    kind: str  # "type", "mode", "constant", "defined", or ""
    source: Any = None  # the condition, node or row that it stands for


class _Relation(NamedTuple):
    """Once `needs` are bound, `columns` must be one of the `samples`, or else be accepted."""

    columns: tuple[Expression, ...]
    needs: tuple[Expression, ...]
    samples: Callable[..., Sequence[Any]] | None
    accepts: Callable[..., bool] | None
    rank: int
    kind: str = ""
    source: Any = None


def is_constant(value: int, t: Type) -> bool:
    """Does lowering write a constant of this type in this way?"""
    lane = t.scalar
    if lane.kind not in ("int", "float"):
        return value == 0
    return codes.encode_constant(codes.decode_constant(value, lane), lane) == value


@cache
def _constants(t: Type, literals: tuple[int, ...]) -> list[int]:
    patterns = edges(t.scalar) if t.scalar.kind in ("int", "float") else []
    encoded = [codes.encode_constant(bits, t.scalar) for bits in patterns]
    return [n for n in dict.fromkeys([0, *encoded, *literals]) if n is not None and is_constant(n, t)]


@cache
def subsets(mask: int) -> list[int]:
    return [0] if not mask else [rest | bit for rest in subsets(mask & mask - 1) for bit in (0, mask & -mask)]


def _signature(name: str) -> Signature:
    found = INVARIANTS[name].types if name in INVARIANTS else signature(name)
    if found is None:
        raise Unsupported(f"there is no op '{name}'")
    return found


def _fits(world: World, code: int, name: str, *known: int) -> bool:
    """May this be the type of the result or, given that and some operands' types, of the next operand?"""
    t, found, before = world.type(code), _signature(name), [*map(world.decode, known)]
    return t is not None and (found.fits(before[0], t, before[1:]) if known else found.result(t))


def _fitting(world: World, name: str, *known: int) -> list[int]:
    found, before = _signature(name), tuple(map(world.decode, known))
    return [*map(world.encode, _suited(found.operands[len(known) - 1] if known else found.result, before, world.types))]


@cache
def _suited(test: Callable[..., bool], known: tuple[Type, ...], samples: tuple[Type, ...]) -> list[Type]:
    """The sample types that pass, and those made from the types at hand."""
    if not known:
        return [t for t in (*samples, VOID) if test(t)]
    t, *before = known
    lanes = [t.with_scalar(lane) for lane in samples if t.lanes and lane.bits]
    pool = dict.fromkeys([*samples, VOID, *(part for near in known for part in near.walk()), *lanes])
    return [a for a in pool if test(t, a, before)]


@cache
def _modes(world: World, name: str, code: int, *operands: int) -> list[int]:
    t = world.decode(code)
    modes = _signature(name).modes(world, t, [*map(world.decode, operands)])
    return [mode | flags for mode in modes for flags in subsets(flags_of(name, t))]


def _has_mode(world: World, mode: int, *rest: Any) -> bool:
    """A mode that the rule spells out need not be a sample, as long as the op has an immediate."""
    samples = _modes(world, *rest)
    return mode in samples or (codes.IMMEDIATE.of(mode) > 0 and codes.IMMEDIATE.of(max(samples, default=0)) > 0)


@cache
def _slices(world: World, code: int) -> list[Row]:
    t = world.decode(code)
    if not t.is_composite:
        return [(0, 0), (1, 0), (2, 2)]
    places = [n for n in range(t.count + 1) if min(n, abs(n - t.count // 2), t.count - n) <= _NEAR]
    return [(start, count) for start in places for count in places if sliced(t, start, count)]


def _has_slice(world: World, start: int, count: int, code: int) -> bool:
    t = world.decode(code)
    return sliced(t, start, count) is not None if t.is_composite else (start, count) in _slices(world, code)


def _slice_type(world: World, code: int, start: int, count: int) -> list[int]:
    return [world.encode(t)] if (t := sliced(world.decode(code), start, count)) else []


@cache
def _dimensions(cell: bool, count: int, world: World, *codes: int) -> list[Row]:
    types = [*map(world.decode, codes)]
    shapes = product(sorted({n for t in types for n in range(1, t.count + 1) if t.count % n == 0}), repeat=count)
    if cell:
        return [
            (rows, inner) for rows, inner in shapes if rows * inner == types[1].count and types[2].count % inner == 0
        ]
    return [shape for shape in shapes if is_matrix(types, shape)]


def _has_type(world: World, code: int) -> bool:
    return (t := world.type(code)) is not None and is_value(t)


def _typing(name: str, types: tuple[str, ...]) -> Iterator[_Relation]:
    for n, column in enumerate(types):
        yield _Relation((column,), (name, *types[:n]), _fitting, _fits, _OPERAND if n else _RESULT, "type")


def _node_relations(node: Node, literals: tuple[int, ...]) -> Iterator[_Relation]:
    t, operands = type_variable(node.cls), tuple(map(type_variable, node.operands))
    if node.head == "Slice":
        yield _Relation((node.mode, node.op), operands, _slices, _has_slice, _SLICE)
        yield _Relation((t,), (*operands, node.mode, node.op), _slice_type, None, _DEFINED)
    elif node.head == "Leaf":
        yield _Relation((node.mode,), (), lambda world: [0, 1], None, _CONSTANT)
    elif node.head == "Const":
        samples = lambda world, code: _constants(world.decode(code), literals)  # noqa: E731
        accepts = lambda world, value, code: is_constant(value, world.decode(code))  # noqa: E731
        yield _Relation((node.mode,), (t,), samples, accepts, _CONSTANT, "constant", node)
    else:
        takes = lambda world, name: _signature(name).takes(len(operands))  # noqa: E731
        yield _Relation((node.op,), (), lambda world: [n for n in NAMES if takes(world, n)], takes, _OP)
        yield from _typing(node.op, (t, *operands))
        yield _Relation((node.mode,), (node.op, t, *operands), _modes, _has_mode, _MODE, "mode", node)


def _sampled(samples: Callable[..., Sequence[Any]], world: World, code: int, *later: int) -> Sequence[Any]:
    return samples(world, world.decode(code), *later)


def _relations(pattern: Pattern) -> Iterator[_Relation]:
    literals = tuple(sorted({n + d for n in walk(pattern.clause.query) if isinstance(n, int) for d in (-1, 0, 1)}))
    for node in pattern.nodes:
        yield from _node_relations(node, literals)
        if str(node.op).startswith(('"matrix.', '"cell"')):
            shape = tuple(n.mode for cls in node.operands for n in pattern.nodes if n.cls == cls and n.head == "Const")
            needs = tuple(map(type_variable, (node.cls, *node.operands)))
            yield _Relation(shape, needs, partial(_dimensions, node.op == '"cell"', len(shape)), None, _SLICE)
    typed = {node.cls for node in pattern.nodes if node.head in ("Op", "Slice")}
    for cls in (cls for cls in pattern.classes if cls not in typed):
        samples = lambda world: [*map(world.encode, world.types)]  # noqa: E731
        yield _Relation((type_variable(cls),), (), samples, _has_type, _TYPE, "type")
    for table, *row in pattern.lookups:
        if table not in fact_tables():
            raise Unsupported(f"there are no sample facts for the table '{table}'")
        yield _Relation(tuple(row), (), None, None, _FACT, source=table)
    for table, *row in pattern.assumed:
        if table not in INVARIANTS:
            raise Unsupported(f"the table '{table}' has no stated invariant")
        numbers, classes = [e for e in row if e not in pattern.classes], [e for e in row if e in pattern.classes]
        yield from _typing(f'"{table}"', types := tuple(map(type_variable, classes)))
        for n, column in enumerate(INVARIANTS[table].numbers):
            accepts = (lambda *_: True) if INVARIANTS[table].open else None
            needs = (types[0], *numbers[n + 1 :])
            yield _Relation((numbers[n],), needs, partial(_sampled, column), accepts, _ASSUMED, "assumed")


def _goal(relation: _Relation, bound: set[str]) -> Goal:
    columns = relation.columns
    known = tuple(n for n, e in enumerate(columns) if not is_variable(e) or e in bound)
    binds = tuple(dict.fromkeys(e for n, e in enumerate(columns) if n not in known))
    places = [columns.index(name) for name in binds]
    repeated = [(n, columns.index(e)) for n, e in enumerate(columns) if n not in known and n not in places]

    def options(world: World, values: Values) -> Sequence[Row]:
        given = [compute(e, values) for e in relation.needs]
        key = tuple(compute(columns[n], values) for n in known)
        if relation.accepts and not binds:
            return [()] if relation.accepts(world, *key, *given) else []
        rows: Sequence[Any]
        if relation.samples is None:
            rows = world.rows(relation.source, known, key)
        else:
            rows = relation.samples(world, *given)
            rows = [(sample,) for sample in rows] if len(columns) == 1 else rows
            rows = [row for row in rows if tuple(row[n] for n in known) == key] if known else rows
        rows = [row for row in rows if all(row[a] == row[b] for a, b in repeated)] if repeated else rows
        return [tuple(row[n] for n in places) for row in rows] if known or repeated else rows

    needs = frozenset(variables([*relation.needs, *(columns[n] for n in known)]))
    return Goal(needs, binds, options, relation.kind, relation.source)


def _computed(e: Expression, binds: int, world: World, values: Values) -> list[Row]:
    try:
        return [(compute(e, values),)[:binds]]
    except Fails:
        return []


def _condition(e: Expression, bound: set[str]) -> Goal | None:
    if bound.issuperset(variables([e])):
        return Goal(frozenset(variables([e])), (), partial(_computed, e, 0), "defined", e)
    for name, value in (e[1:], e[:0:-1]) if e[0] == "=" else ():
        if is_variable(name) and bound.issuperset(variables([value])):
            return Goal(frozenset(variables([value])), (name,), partial(_computed, value, 1), "defined", value)
    return None


def plan(pattern: Pattern) -> list[Goal]:
    """Order a query's goals so that each test comes as early as it can."""
    relations, conditions = list(_relations(pattern)), list(pattern.conditions)
    goals: list[Goal] = []
    bound: set[str] = set()

    def urgency(relation: _Relation) -> tuple[int, int]:
        free = set(variables(relation.columns)) - bound
        return (relation.rank, len(free) - len(relation.columns)) if free else (-1, 0)

    while relations or conditions:
        ready = min((r for r in relations if bound.issuperset(variables(r.needs))), key=urgency, default=None)
        found = next(((e, goal) for e in conditions if (goal := _condition(e, bound))), None)
        if ready and (urgency(ready)[0] < 0 or not found):
            relations.remove(ready)
            goals.append(_goal(ready, bound))
        elif found:
            conditions.remove(found[0])
            goals.append(found[1])
        else:
            loose = sorted(name for name in variables(conditions) if name not in bound and name[1:].isidentifier())
            raise Malformed(f"nothing on the left binds the variable '{loose[0][1:]}'")
        bound.update(goals[-1].binds)
    return goals
