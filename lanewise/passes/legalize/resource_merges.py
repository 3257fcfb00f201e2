"""Remove each phi and select of handles, or of pointers into buffers. DXIL has none, and Vulkan only as an option.

Such a value is the end of a *path*: a binding or a variable, then calls and GEPs that each lead on from the last. A
merge of them becomes a merge of the indices along each path that it may take, and of a number that says which path it
took. Each user branches on that number, and follows the path again.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.edit import splice
from lanewise_frontend.ir import (
    TERMINATORS,
    Block,
    Const,
    Function,
    Instr,
    Module,
    Special,
    Value,
    Variable,
    types,
    zero,
)
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.handles import ARRAY_INDEX, POINTER_FORWARDING, resource_call
from lanewise_frontend.ir.uses import UseLists, with_inputs

# The most paths of one merge, and the most links of one path. Only a loop that steps a pointer makes a path so long.
MOST_PATHS = 256
_MOST_LINKS = 16


@dataclass(frozen=True)
class _Link:
    """One instruction of a path. Its operand `parent` is the link before, and its `indices` may differ between uses."""

    key: Hashable
    template: Value = field(compare=False)
    parent: int | None = None
    indices: tuple[int, ...] = ()


Path = tuple[_Link, ...]


def _is_variable(value: Value) -> bool:
    return isinstance(value, Variable) or (isinstance(value, Instr) and value.op == "alloca")


def _link(value: Value, joins_arrays: bool) -> _Link | None:
    if _is_variable(value):
        return _Link(value, value)
    if not isinstance(value, Instr):
        return None
    call, operands = resource_call(value), value.operands
    varying = [n for n, v in enumerate(operands) if v.type.kind == "int" and not isinstance(v, Const)]
    parent: int | None = 0
    if call.startswith("handlefrom") and joins_arrays:
        return _Link((*operands[:ARRAY_INDEX], *operands[ARRAY_INDEX + 1 :]), value, None, (ARRAY_INDEX,))
    if call.startswith("handlefrom") or call == "nonuniformindex":
        # Two of these never share a path: an index that picks a resource must stay as uniform as it was.
        is_marked = call != "nonuniformindex" and resource_call(operands[ARRAY_INDEX]) == "nonuniformindex"
        parent, varying = (ARRAY_INDEX, []) if is_marked else (None, varying)
        return _Link(value if varying else (*operands,), value, parent, tuple(varying))
    if call == "getpointer" and (joins_arrays or operands[0].type.parts[0].kind != "struct"):
        varying = [1]
    elif value.op != "getelementptr" and call != "getpointer" and not call.startswith("counterhandle"):
        return None
    fixed = (v.type if n in varying else v for n, v in enumerate(operands) if n != parent)
    return _Link((value.source, value.flags, *fixed), value, parent, tuple(varying))


def _is_undefined(value: Value | None) -> bool:
    return isinstance(value, Special) and value.word in ("undef", "poison")


def _choices(merge: Instr) -> list[Value]:
    return merge.operands[1:] if merge.op == "select" else merge.operands


def resource_merges(function: Function, spaces: Collection[int]) -> list[Instr]:
    """The merges of handles and of pointers into buffers, and those of other pointers that are merged with them."""
    merges = [i for i in function.instructions() if i.op in ("phi", "select") and i.type.kind in ("ptr", "target")]
    if not merges:
        return []
    uses = UseLists(function)

    def is_forwarding(value: Value) -> bool:
        return type(value) is Instr and value.type.kind == "ptr" and value.op in POINTER_FORWARDING

    def neighbours(value: Value) -> list[Value]:
        inputs = value.operands if isinstance(value, Instr) else []
        return list(filter(is_forwarding, [*inputs, *uses.users(value)]))

    starts: list[Value] = [instr for instr in function.instructions() if resource_call(instr) == "getpointer"]
    starts += [merge for merge in merges if merge.type.kind == "target" or merge.type.space in spaces]
    found = set(reachable(starts, neighbours))
    return [merge for merge in merges if merge in found]


def resolve_resource_merges(module: Module, spaces: Collection[int], joins_arrays: bool = False) -> None:
    """`spaces` are the address spaces of buffers. A merge stays if one of its inputs is the end of no path.

    With `joins_arrays`, the elements of an array of resources share a path, whose index may then be non-uniform.
    """
    for function in module.definitions:
        if merges := resource_merges(function, spaces):
            _Resolver(function, merges, joins_arrays).run()


class _Resolver:
    def __init__(self, function: Function, merges: list[Instr], joins_arrays: bool) -> None:
        self.function, self.joins_arrays = function, joins_arrays
        self.paths: dict[Value, dict[Path, None]] = {merge: {} for merge in merges}
        self.numbers: dict[Path, int] = {}
        self.taken: dict[Value, Instr] = {}  # for a merge of several paths, the number of the one that it took
        self.indices: dict[Value, dict[Path, list[Instr]]] = {}

    def _trace(self, value: Value) -> tuple[Value | None, Path, list[Value]]:
        """What lies before the links that end in a value, if they are no whole path; the links; and their indices."""
        links, indices, start = list[_Link](), list[Value](), None
        while link := _link(value, self.joins_arrays):
            links.insert(0, link)
            if not isinstance(value, Instr):
                break
            indices[:0] = (value.operands[n] for n in link.indices)
            if link.parent is None:
                break
            value = value.operands[link.parent]
        else:
            start = value
        return start, tuple(links), indices

    def _routes(self, value: Value) -> dict[Path, list[Value]]:
        """Each path that a value may take, with its indices."""
        start, links, indices = self._trace(value)
        if start is None:
            return {links: indices}
        return {path + links: [*own, *indices] for path, own in self.indices.get(start, {}).items()}

    def _find_paths(self) -> None:
        inputs = {m: [self._trace(v)[:2] for v in _choices(m)] for m in self.paths if isinstance(m, Instr)}
        changed = True
        while changed:
            changed = False
            for merge in list(self.paths):
                found, is_known = dict(self.paths[merge]), True
                for start, links in inputs[merge]:  # type: ignore[index]
                    is_known &= start is None or start in self.paths or _is_undefined(start)
                    heads = [()] if start is None else self.paths.get(start, ())
                    found |= dict.fromkeys(head + links for head in heads)
                changed |= len(found) > len(self.paths[merge])
                self.paths[merge] = found
                if not is_known or len(found) > MOST_PATHS or any(len(path) > _MOST_LINKS for path in found):
                    del self.paths[merge]
                    changed = True

    def run(self) -> None:
        self._find_paths()
        merges = [instr for instr in self.function.instructions() if self.paths.get(instr)]
        for merge in merges:
            self.indices[merge] = {
                path: [self._merge_like(merge, t) for t in _index_types(path)] for path in self.paths[merge]
            }
            if len(self.paths[merge]) > 1:
                self.taken[merge] = self._merge_like(merge, types.I32)
        changes = {merge: [*self._connect(merge), merge] for merge in merges}
        splice(self.function, changes)
        users = {instr for instr in self.function.instructions() if self._is_user(instr)}
        expand_each(self.function, users, lambda builder: self._redo(builder, builder.at))
        self._sweep()

    def _merge_like(self, merge: Instr, t: types.Type) -> Instr:
        condition = merge.operands[:1] if merge.op == "select" else []
        return Instr(merge.op, t, condition, blocks=list(merge.blocks), line=merge.line)

    def _number(self, path: Path) -> Const:
        return Const(types.I32, self.numbers.setdefault(path, len(self.numbers)))

    def _connect(self, merge: Instr) -> list[Instr]:
        """Give the merges of integers their inputs, and return them with what those need."""
        made = []
        for choice in _choices(merge):
            routes = self._routes(choice)
            for path, indices in self.indices[merge].items():
                for n, index in enumerate(indices):
                    index.operands.append(routes[path][n] if path in routes else zero(index.type))
            if merge in self.taken:
                self.taken[merge].operands.append(self._taken_by(choice, routes, merge))
        made += [index for indices in self.indices[merge].values() for index in indices]
        return [*made, self.taken[merge]] if merge in self.taken else made

    def _taken_by(self, choice: Value, routes: dict[Path, list[Value]], merge: Instr) -> Value:
        """The number of the path that an input takes. Links after an earlier merge make each of its paths a new one."""
        start, links, _ = self._trace(choice)
        if start is None or start not in self.taken:
            return self._number(next(iter(routes or self.paths[merge])))
        if not links:
            return self.taken[start]
        assert isinstance(start, Instr)
        code = Builder([Block()], merge)
        first, *others = self.paths[start]
        number: Value = self._number(first + links)
        for path in others:
            is_taken = code.add("icmp", types.I1, self.taken[start], self._number(path), detail="eq")
            number = code.add("select", types.I32, is_taken, self._number(path + links), number)
        home = next(block for block in self.function.blocks if start in block.instrs)
        after = len(home.phis) if start.op == "phi" else home.instrs.index(start) + 1
        home.instrs[after:after] = code.blocks[0].instrs
        return number

    def _merged_operands(self, instr: Instr) -> list[int]:
        candidates = (n for n, v in enumerate(instr.operands) if v.type.kind in ("ptr", "target"))
        return [n for n in candidates if self._trace(instr.operands[n])[0] in self.indices]

    def _is_user(self, instr: Instr) -> bool:
        is_kept = instr.op in ("phi", "select") or instr.op in TERMINATORS or _link(instr, self.joins_arrays)
        return not is_kept and bool(self._merged_operands(instr))

    def _redo(self, builder: Builder, instr: Instr) -> Value:
        """Emit an instruction once for each path of its operands."""
        positions = self._merged_operands(instr)
        if not positions:
            return builder.put(instr)
        start = self._trace(instr.operands[positions[0]])[0]
        assert start is not None
        routes = list(zip(self.paths[start], self._routes(instr.operands[positions[0]]).items(), strict=True))

        def follow(n: int) -> Value:
            copy = instr.copy()
            copy.operands[positions[0]] = _followed(builder, *routes[n][1])
            return self._redo(builder, copy)

        def choose(low: int, high: int) -> Value:
            """The paths form a balanced tree, since SPIR-V limits how deeply branches nest."""
            if high - low == 1:
                return follow(low)
            middle = (low + high) // 2
            is_low = builder.add("icmp", types.I1, self.taken[start], self._number(routes[middle][0]), detail="ult")
            return builder.either(is_low, "resource", lambda: choose(low, middle), lambda: choose(middle, high))

        routes.sort(key=lambda route: self._number(route[0]).bits)
        return choose(0, len(routes))

    def _sweep(self) -> None:
        """Drop the merges and links that nothing uses now."""
        instrs = list(self.function.instructions())
        spare = {i for i in instrs if i in self.paths or (i.op != "alloca" and _link(i, self.joins_arrays))}
        splice(self.function, dict.fromkeys(spare - with_inputs(i for i in instrs if i not in spare), ()))


def _index_types(path: Path) -> Iterator[types.Type]:
    for link in path:
        if isinstance(link.template, Instr):
            yield from (link.template.operands[n].type for n in link.indices)


def _followed(builder: Builder, path: Path, indices: Sequence[Value]) -> Value:
    """Emit the links of a path anew."""
    end, given = path[0].template, iter(indices)
    for link in path:
        if isinstance(old := link.template, Instr) and not _is_variable(old):
            operands = list(old.operands)
            if link.parent is not None:
                operands[link.parent] = end
            for n in link.indices:
                operands[n] = next(given)
            end = builder.add(old.op, old.type, *operands, flags=old.flags, source=old.source, site=old.site)
    return end
