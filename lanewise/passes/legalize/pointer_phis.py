"""Turn phis and selects of pointers into those of indices, so that each access names its variable.

A merge of pointers into our variables becomes one merge for each stride. If it may point to several places, one more
says which, and each access through it branches on that. Rules cannot make phis or branches, so this is a pass. It adds
up the indices that flow into a merge and emits plain GEPs from the variable, which the rules then flatten.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from lanewise.passes.edit import splice
from lanewise_frontend.ir import Block, Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import ADDRESS_OPERAND, Address, Addresses, is_step
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.handles import pointee
from lanewise_frontend.ir.layout import is_bit_packed
from lanewise_frontend.ir.storage import GROUP_SHARED, content
from lanewise_frontend.ir.types import I1, I8, I32, Type

Base = tuple[Value, int]  # a variable, and the bytes to a field that no array index accounts for

_SIGNED = {"ult": "slt", "ule": "sle", "ugt": "sgt", "uge": "sge", "eq": "eq", "ne": "ne"}


def resolve_pointer_phis(
    module: Module, is_illegal_int: Callable[[Type], bool], logical: bool, foreign: Collection[int]
) -> None:
    """A `logical` target needs every pointer traced. Any other needs those to illegal integers and to shared memory."""
    for function in module.definitions:
        merges = [i for i in function.instructions() if i.op in ("phi", "select") and i.type.kind == "ptr"]
        if not merges:
            continue
        tracer = _Tracer(module, function, foreign, logical)
        tracer.analyze(merges)
        if absent := tracer.absent_elements():
            tracer.variables -= absent
            tracer.analyze(merges)
        if not logical:
            tracer.keep_needed(is_illegal_int)
        if tracer.bases:
            tracer.rewrite()


def _reached(start: Iterable[Value], edges: dict[Value, list[Value]]) -> set[Value]:
    found = set(pending := list(start))
    while pending:
        fresh = set(edges[pending.pop()]) - found
        found |= fresh
        pending += fresh
    return found


def _choices(merge: Instr) -> list[Value]:
    return merge.operands[merge.op == "select" :]


class _Tracer:
    def __init__(self, module: Module, function: Function, foreign: Collection[int], logical: bool) -> None:
        self.index_type = (lambda pointer: I32) if logical else module.layout.index_type  # Vulkan's i64 is optional
        self.function, self.layout, self.resolve = function, module.layout, Addresses(module.layout)
        allocas = [i for i in function.blocks[0].instrs if i.op == "alloca" and not i.operands]
        self.variables = {v for v in (*module.variables, *allocas) if v.type.space not in foreign and content(v)}
        if module.triple.startswith("spirv"):  # a pointer may walk within a buffer's element, or a constant buffer
            calls = (instr for instr in function.instructions() if instr.op == "call")
            self.variables.update(root for root in (*module.variables, *calls) if pointee(root))
        self.bases: dict[Value, dict[Base, set[int]]] = {}  # of each merge that is traced, with the strides from there
        self.strides: dict[Value, set[int]] = {}
        self.merges: list[Instr] = []
        self.numbers: dict[Base, int] = {}
        self.indices: dict[Value, dict[int, Instr]] = {}  # by stride; stride 0 is the number of the base
        self.out: list[Instr] = []

    def _parts(self, pointer: Value) -> tuple[Value, int, list[tuple[Value, int]]]:
        """Root, field offset and terms. A constant offset becomes the indices that a typed GEP would have."""
        root, terms, offset, _ = self.resolve(pointer)
        made, field, t = list(terms), 0, pointee(root)
        while offset and t and t.is_composite and not is_bit_packed(t) and self.layout.size(t):
            if t.kind == "struct":
                k = max((k for k in range(t.count) if self.layout.offset(t, k) <= offset), default=0)
                field, offset = field + self.layout.offset(t, k), offset - self.layout.offset(t, k)
            else:
                k, offset = divmod(offset, self.layout.offset(t, 1))
                if k:
                    made.append((Const(types.I64, k), self.layout.offset(t, 1)))
            t = t.member(k)
        if offset and root not in self.variables:
            return root, 0, [*made, (Const(types.I64, -1 if offset < 0 else 1), abs(offset))]
        return root, field + offset, made

    def analyze(self, merges: list[Instr]) -> None:
        users, known = defaultdict[Value, list[Value]](list), self.variables.union(merges)
        for merge in merges:
            for pointer in _choices(merge):
                if not (isinstance(pointer, Special) and pointer.word != "null"):
                    users[self.resolve(pointer).root].append(merge)
        lost = _reached([root for root in users if root not in known], users)
        self.merges = [m for m in merges if m not in lost]
        bases: dict[Value, dict[Base, set[int]]] = {merge: {} for merge in self.merges}
        for merge in (pending := list(self.merges)):
            own, before = bases[merge], dict(bases[merge])
            for root, field, terms in map(self._parts, _choices(merge)):
                reached = {(root, field): set[int]()} if root in self.variables else bases.get(root, {})
                for base, strides in list(reached.items()):
                    own[base] = strides.union(own.get(base, ()), (stride for _, stride in terms))
            if own != before:
                pending += [user for user in users[merge] if isinstance(user, Instr) and user in bases]
        self.bases = {merge: found for merge, found in bases.items() if found}
        self.strides = {merge: set[int]().union(*found.values()) for merge, found in self.bases.items()}

    def absent_elements(self) -> set[Value]:
        """The pointers to elements of buffers that are a base of a merge, but are not computed on every path to it."""
        pairs = [(root, m) for m, bases in self.bases.items() for root, _ in bases if content(root) is None]
        if not pairs:
            return set()
        cfg = CFG(self.function)
        homes: dict[Value, Block] = {instr: block for block in cfg.order for instr in block.instrs}
        return {root for root, m in pairs if not cfg.dominates(homes[root], cfg.idom[homes[m]])}

    def keep_needed(self, is_illegal_int: Callable[[Type], bool]) -> None:
        """Keep the webs of merges that hold an illegal integer, step by single bytes, or join two shared variables."""

        def holds_illegal_int(t: Type | None) -> bool:
            return t is not None and any(is_illegal_int(part) or is_bit_packed(part) for part in t.walk())

        needed, neighbours = [], defaultdict[Value, list[Value]](list)
        for merge, bases in self.bases.items():
            variables = {variable for variable, _ in bases}
            steps = [*self.strides[merge], *(field for _, field in bases)]
            shared = merge.type.space == GROUP_SHARED and len(variables) > 1
            if (
                shared
                or any(holds_illegal_int(content(v)) for v in variables)
                or (is_illegal_int(I8) and any(n % 2 for n in steps))
            ):
                needed.append(merge)
        for instr in self.function.instructions():
            if instr in self.bases:
                for root in (self.resolve(pointer).root for pointer in _choices(instr)):
                    if root in self.bases:
                        neighbours[instr].append(root)
                    neighbours[root].append(instr)
            elif instr.op in ("load", "store") and (address := self.resolve(instr.operands[-1])).root in self.bases:
                moved = instr.operands[0].type if instr.op == "store" else instr.type
                if holds_illegal_int(moved) or (is_illegal_int(I8) and (address.offset | address.step) % 2):
                    needed.append(address.root)
        kept = _reached(needed, neighbours)
        self.bases = {merge: bases for merge, bases in self.bases.items() if merge in kept}

    def _emit(self, like: Instr, op: str, t: Type, *operands: Value, detail: str = "") -> Instr:
        self.out.append(Instr(op, t, list(operands), detail=detail, metadata=like.metadata.only("dbg"), line=like.line))
        return self.out[-1]

    def _sum(self, like: Instr, t: Type, terms: Iterable[tuple[Value, int]]) -> Value:
        """The sum of each index times its factor."""
        total, constant = None, 0
        for index, factor in terms:
            if isinstance(index, Const):
                constant += index.signed * factor
                continue
            if index.type is not t:
                index = self._emit(like, "sext" if index.type.bits < t.bits else "trunc", t, index)
            index = index if factor == 1 else self._emit(like, "mul", t, index, Const(t, factor))
            total = self._emit(like, "add", t, total, index) if total else index
        return (
            self._emit(like, "add", t, total, Const(t, constant)) if total and constant else total or Const(t, constant)
        )

    def _terms(self, root: Value) -> list[tuple[Value, int]]:
        return [(index, stride) for stride, index in self.indices.get(root, {}).items() if stride]

    def _input(self, merge: Instr, pointer: Value, stride: int) -> Value:
        root, field, terms = self._parts(pointer)
        if stride:
            own = [(index, 1) for index, each in (*self._terms(root), *terms) if each == stride]
            return self._sum(merge, self.indices[merge][stride].type, own)
        base = next(iter(self.bases.get(root, [(root, field)])))
        return self.indices.get(root, {}).get(0) or Const(I32, self.numbers.get(base, 0))

    def _pointer(self, like: Instr, address: Address, base: Base) -> Value:
        """An address through a merge, where that is at this base."""
        pointer, t = base[0], self.index_type(base[0].type)
        moving = [term for term in self._terms(address.root) if term[1] in self.bases[address.root][base]]
        for index, stride in (*moving, *address.terms, (Const(t, base[1] + address.offset), 1)):
            pointer = self._emit(like, "getelementptr", pointer.type, pointer, index)
            pointer.source = types.array(I8, stride)
        return pointer

    def _is_at(self, like: Instr, merge: Value, base: Base) -> Instr:
        return self._emit(like, "icmp", I1, self.indices[merge][0], Const(I32, self.numbers[base]), detail="eq")

    def rewrite(self) -> None:
        merges = [merge for merge in self.merges if merge in self.bases]
        for merge in merges:
            for base in self.bases[merge]:
                self.numbers.setdefault(base, len(self.numbers))
            t, strides = self.index_type(merge.type), sorted(self.strides[merge], reverse=True)
            if len(self.bases[merge]) > 1:
                strides.append(0)
            self.indices[merge] = {stride: self._emit(merge, merge.op, t if stride else I32) for stride in strides}
        changes: dict[Instr, list[Instr]] = {}
        for merge in merges:
            changes[merge] = self.out = []
            for stride, index in self.indices[merge].items():
                self._connect(merge, stride, index)
            changes[merge] += [*self.indices[merge].values(), merge]
        splice(self.function, changes)
        self._rewrite_uses()
        self._sweep()

    def _connect(self, merge: Instr, stride: int, index: Instr) -> None:
        if merge.op == "select":
            index.operands = [merge.operands[0], *(self._input(merge, p, stride) for p in _choices(merge))]
            return
        inputs = {}
        for block, pointer in dict(zip(merge.blocks, merge.operands, strict=True)).items():
            self.out = []
            inputs[block] = self._input(merge, pointer, stride)
            block.instrs[-1:-1] = self.out
        index.operands, index.blocks = [inputs[block] for block in merge.blocks], list(merge.blocks)

    def _rewrite_uses(self) -> None:
        """An access goes to its variable. Any other use gets the pointer made anew, after the phis of its block."""
        blocks, last, replaced = list[Block](), {}, dict[Value, Value]()
        for block in self.function.blocks:
            instrs, block.instrs, waiting = block.instrs, [], list[Instr]()
            blocks.append(block)
            for instr in instrs:
                self.out = blocks[-1].instrs
                while waiting and instr.op != "phi":
                    merge = waiting.pop()
                    replaced[merge] = self._remade(merge)
                slot = ADDRESS_OPERAND.get(instr.op)
                if instr in self.bases:
                    waiting.append(instr)
                elif slot is not None and self.resolve(instr.operands[slot]).root in self.bases:
                    replaced[instr] = self._access(instr, slot, blocks)
                else:
                    self._compare_offsets(instr)
                    self.out.append(instr)
            last[block] = blocks[-1]
        for phi in (phi for block in self.function.blocks for phi in block.phis):
            phi.blocks = [last[block] for block in phi.blocks]
        self.function.blocks = blocks
        self.function.replace(replaced)

    def _remade(self, merge: Instr) -> Value:
        first, *others = self.bases[merge]
        made = self._pointer(merge, Address(merge), first)
        for base in others:
            pointer = self._pointer(merge, Address(merge), base)
            made = self._emit(merge, "select", merge.type, self._is_at(merge, merge, base), pointer, made)
        return made

    def _access(self, instr: Instr, slot: int, blocks: list[Block]) -> Value:
        address = self.resolve(instr.operands[slot])
        *others, final = self.bases[address.root]
        join, copies = Block("traced"), {}
        for base in (*others, final):
            arm, rest = (blocks[-1],) * 2 if base == final else (Block("traced.at"), Block("traced.next"))
            if base != final:
                self._emit(instr, "br", types.VOID, self._is_at(instr, address.root, base)).blocks = [arm, rest]
                blocks += [arm, rest]
            self.out, copies[arm] = arm.instrs, instr.copy()
            copies[arm].operands[slot] = self._pointer(instr, address, base)
            self.out.append(copies[arm])
            if not others:
                return copies[arm]
            copies[arm].name = ""
            self._emit(instr, "br", types.VOID).blocks = [join]
            self.out = rest.instrs
        blocks.append(join)
        result = Instr("phi", instr.type, [*copies.values()], name=instr.name, blocks=[*copies], line=instr.line)
        if instr.type is not types.VOID:
            join.instrs.append(result)
        return result

    def _compare_offsets(self, instr: Instr) -> None:
        """Two pointers into one variable compare as their offsets do."""
        if instr.op != "icmp" or instr.operands[0].type.kind != "ptr" or instr.detail not in _SIGNED:
            return
        addresses = [self.resolve(pointer) for pointer in instr.operands]
        a, b = (list(self.bases.get(address.root, [(address.root, 0)])) for address in addresses)
        if len(a) == len(b) == 1 and a[0][0] is b[0][0] and a[0][0] in self.variables:
            t = self.index_type(instr.operands[0].type)
            instr.detail, instr.flags = _SIGNED[instr.detail], ()
            instr.operands = [
                self._sum(instr, t, [*self._terms(at.root), *at.terms, (Const(t, field + at.offset), 1)])
                for at, [(_, field)] in zip(addresses, (a, b), strict=True)
            ]

    def _sweep(self) -> None:
        """Drop the pointers that nothing uses now, or they would make their variables look as if they escaped."""
        instrs = [instr for instr in self.function.instructions() if not instr.is_debug]
        spare = {i for i in instrs if is_step(i) or (i.op in ("phi", "select") and i.type.kind == "ptr")}
        operands: dict[Value, list[Value]] = {i: [x for x in i.operands if x in spare] for i in instrs}
        live = _reached((i for i in instrs if i not in spare), operands)
        splice(self.function, {instr: [] for instr in spare - live})
