"""Make each use of a handle, or of a pointer into a resource, name one resource.

DXIL has no handle in memory, in a phi or in a select. So the variables that hold handles are promoted, and each merge
of handles or pointers becomes merges of integers. A *recipe* is a way to make such a value: a chain of calls and GEPs,
with holes for its indices. A merge gets a flag for each recipe that it may follow, and a value for each hole. Each use
then branches on the flags, and follows the recipe anew.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from lanewise.dxil.clang.entry import holds_handle
from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.edit import splice
from lanewise.passes.legalize.pointer_phis import resolve_pointer_phis
from lanewise.passes.optimize import promote_pointers
from lanewise_frontend import ir
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import I1, Type
from lanewise_frontend.ir.uses import UseLists
from lanewise_frontend.targets import Target

_MOST_RECIPES = 256
_ARRAY_INDEX = 3  # the operand of a call that creates a handle


def resource_call(value: Value) -> str:
    """What follows `llvm.dx.resource.` in the name that a call calls, overloads included; "" for any other value."""
    name = value.callee.strip('"') if isinstance(value, Instr) else ""
    return name.removeprefix("llvm.dx.resource.") if name.startswith("llvm.dx.resource.") else ""


def resolve_handles(module: Module, entry: Function, target: Target) -> None:
    left = None
    while (loads := _handle_loads(entry)) and loads != left:
        left = loads
        promote_pointers(module, target)
        if _handle_loads(entry) == left:
            resolve_pointer_phis(module, target.is_illegal_int, True, target.constant_buffers)
            _access_at_fixed_offsets(module, entry)
            promote_pointers(module, target)
    for load in _handle_loads(entry):
        message = "this handle or pointer is loaded from memory that cannot be promoted, and DXIL keeps none in memory"
        raise LegalizeError(message, load.line)
    _Unmerger(entry, target).run()


def _handle_loads(function: Function) -> list[Instr]:
    return [i for i in function.instructions() if i.op == "load" and (holds_handle(i.type) or i.type.kind == "ptr")]


def _access_at_fixed_offsets(module: Module, function: Function) -> None:
    """In local arrays and structs of handles, copy by members, and turn a variable index into selects."""
    resolve, layout = Addresses(module.layout), module.layout

    def leaves(pointer: Value) -> list[tuple[int, Type]]:
        t = content(resolve(pointer).root)
        return list(layout.leaves(t)) if t and holds_handle(t) else []

    def copy(b: Builder) -> None:
        to, source, length = b.at.operands[:3]
        known = to if leaves(to) else source
        start = resolve(known).offset
        for offset, t in leaves(known):
            if isinstance(length, Const) and start <= offset < start + length.bits:
                value = b.add("load", t, b.displaced(source, offset - start), align=1)
                b.add("store", types.VOID, value, b.displaced(to, offset - start), align=1)

    def choose(b: Builder) -> Value | None:
        pointer, stored = b.at.operands[-1], b.at.operands[0] if b.at.op == "store" else None
        return b.select_access(resolve(pointer), leaves(pointer), (stored or b.at).type, stored)

    copies = (
        i for i in function.instructions() if i.callee.startswith("llvm.memcpy.") and type(i.operands[2]) is Const
    )
    expand_each(function, {i for i in copies if leaves(i.operands[0]) or leaves(i.operands[1])}, copy)
    accesses = (i for i in function.instructions() if i.op in ("load", "store") and resolve(i.operands[-1]).terms)
    expand_each(function, {i for i in accesses if "target" in (i.type.kind, i.operands[0].type.kind)}, choose)


class _Link(NamedTuple):
    """An instruction of a recipe. None among its operands is a hole; its first is left out if that is the last link."""

    op: str
    type: Type
    source: Type | None
    operands: tuple[Value | None, ...]


class _Recipe(NamedTuple):
    """`root` is the variable or merge that the first link starts from, or None if that link creates a handle."""

    root: Value | None
    links: tuple[_Link, ...]


class _Choice(NamedTuple):
    """Whether a value follows a recipe, and if so what fills its holes."""

    flag: Value
    holes: Sequence[Value]


def _is_merge(value: Value | None) -> bool:
    return isinstance(value, Instr) and value.op in ("phi", "select") and value.type.kind in ("ptr", "target")


def _is_link(value: Value) -> bool:
    return type(value) is Instr and (value.op == "getelementptr" or resource_call(value).startswith("getpointer"))


def _recipe(value: Value) -> tuple[_Recipe, list[Value]]:
    """The recipe of a value back to a merge, a variable or the creation of a handle, and what fills its holes."""
    links, holes = list[_Link](), list[Value]()
    while isinstance(value, Instr) and (_is_link(value) or resource_call(value).startswith("handlefrom")):
        operands = value.operands[1:] if _is_link(value) else value.operands
        if value.op == "getelementptr":
            positions = [n for n, index in enumerate(operands) if not isinstance(index, Const)]
        else:
            positions = [0 if _is_link(value) else _ARRAY_INDEX]
        kept = tuple(None if n in positions else operand for n, operand in enumerate(operands))
        links.insert(0, _Link(value.op, value.type, value.source, kept))
        holes[:0] = [operands[n] for n in positions]
        if not _is_link(value):
            return _Recipe(None, tuple(links)), holes
        value = value.operands[0]
    return _Recipe(value, tuple(links)), holes


def _inputs(merge: Instr) -> list[Value]:
    return merge.operands[1:] if merge.op == "select" else merge.operands


class _Unmerger:
    def __init__(self, function: Function, target: Target) -> None:
        self.function, self.constant_buffers = function, target.constant_buffers
        self.choices: dict[Value | None, dict[_Recipe, _Choice]] = {}
        self.twins: dict[Instr, list[Instr]] = {}

    def run(self) -> None:
        merges = self._merges()
        self.choices = {merge: {} for merge in merges}
        self.twins = {merge: [] for merge in merges}
        while sum(map(self._add_recipes, merges)):
            pass
        for merge in merges:
            self._connect(merge)
        splice(self.function, {merge: [*twins, merge] for merge, twins in self.twins.items()})
        spare = self._derived(merges)
        users = {i for i in self.function.instructions() if i not in spare and not spare.isdisjoint(i.operands)}
        expand_each(self.function, users, lambda b: self._use(b, b.at.copy(), spare))
        splice(self.function, {instr: [] for instr in self.function.instructions() if instr in spare})

    def _derived(self, values: Sequence[Value]) -> set[Value]:
        """The values, and the handles and pointers that are made from them."""
        uses = UseLists(self.function)
        return set(reachable(values, lambda value: (u for u in uses.users(value) if _is_link(u) or _is_merge(u))))

    def _merges(self) -> list[Instr]:
        """Those that may lead to a resource, with all that are merged with them."""
        merges = [instr for instr in self.function.instructions() if _is_merge(instr)]
        found = self._derived([i for i in self.function.instructions() if i.type.kind == "target"])
        found.update(merge for merge in merges if merge.type.space in self.constant_buffers)
        size = -1
        while size != len(found):
            size = len(found)
            roots = [_recipe(value)[0].root for merge in merges if merge in found for value in _inputs(merge)]
            found |= self._derived([root for root in roots if root and _is_merge(root)])
        return [merge for merge in merges if merge in found]

    def _ways(self, value: Value) -> Iterator[tuple[_Recipe, _Choice]]:
        """Each whole recipe that a value may follow. `poison` follows none."""
        recipe, holes = _recipe(value)
        if recipe.root in self.choices:
            for start, choice in list(self.choices[recipe.root].items()):
                yield _Recipe(start.root, start.links + recipe.links), _Choice(choice.flag, [*choice.holes, *holes])
        elif not isinstance(recipe.root, Special):
            yield recipe, _Choice(Const(I1, 1), holes)

    def _add_recipes(self, merge: Instr) -> int:
        """Returns how many were new."""
        known = self.choices[merge]
        before = len(known)
        for recipe, choice in (way for value in _inputs(merge) for way in self._ways(value)):
            if recipe not in known:
                made = [
                    Instr(merge.op, v.type, [], blocks=list(merge.blocks), line=merge.line)
                    for v in (choice.flag, *choice.holes)
                ]
                known[recipe] = _Choice(made[0], made[1:])
                self.twins[merge] += made
        if len(known) > _MOST_RECIPES:
            message = f"this handle or pointer into a resource can be made in more than {_MOST_RECIPES} ways"
            raise LegalizeError(message, merge.line, note="step an index through a loop, and not a pointer")
        return len(known) - before

    def _connect(self, merge: Instr) -> None:
        inputs = [dict(self._ways(value)) for value in _inputs(merge)]
        for recipe, (flag, holes) in self.choices[merge].items():
            absent = _Choice(Const(I1, 0), [ir.zero(hole.type) for hole in holes])
            rows = [(choice.flag, *choice.holes) for choice in (ways.get(recipe, absent) for ways in inputs)]
            for twin, *operands in zip((flag, *holes), *rows, strict=True):
                assert isinstance(twin, Instr)
                twin.operands = [merge.operands[0], *operands] if merge.op == "select" else operands

    def _use(self, b: Builder, user: Instr, spare: set[Value]) -> Value:
        """Emit a user for each recipe of its first merged operand, and likewise for the others."""
        position = next((n for n, operand in enumerate(user.operands) if operand in spare), None)
        if position is None:
            return b.put(user)

        def follow(recipe: _Recipe, holes: Sequence[Value]) -> Value:
            made, filling = recipe.root, iter(holes)
            for link in recipe.links:
                operands = [operand or next(filling) for operand in link.operands]
                made = b.add(link.op, link.type, *([made, *operands] if made else operands), source=link.source)
            assert made
            copy = user.copy()
            copy.operands[position] = made
            return self._use(b, copy, spare)

        ways = dict(self._ways(user.operands[position]))
        result = None if user.type is types.VOID else ir.zero(user.type)
        if not ways:
            raise LegalizeError("this uses a resource that is never bound", user.line)
        for recipe, (flag, holes) in ways.items():
            if len(ways) == 1:
                return follow(recipe, holes)
            made = b.guarded(flag, "resource", partial(follow, recipe, holes), result)
            result = result and made
        return made
