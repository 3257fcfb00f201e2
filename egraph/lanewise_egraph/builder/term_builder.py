"""Turn functions into terms. Blocks, terminators and effects form the skeleton; other instructions become terms.

Requires that every block can be reached. The functions are not changed. Rules cannot change an instruction of the
skeleton, so the illegal integer that a `switch` or an `alloca` takes becomes an `i32` term here. So does the index
of a variable lane, if it is illegal or too narrow to count the lanes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, final

from lanewise_egraph.builder.dag import KEPT, Dag, Entry, Site, Skeleton
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.parts import Part
from lanewise_egraph.builder.pointers import Pointers
from lanewise_egraph.builder.shapes import Shapes
from lanewise_egraph.language import codes
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.codes import SITE
from lanewise_egraph.language.nodes import Node, slice_mode
from lanewise_frontend import ir
from lanewise_frontend.errors import LegalizeError, LimitError
from lanewise_frontend.ir import Aggregate, Const, ConstExpr, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.denormals import Denormals
from lanewise_frontend.ir.ops import FAST, Op, flag_bits, op_of
from lanewise_frontend.ir.shuffles import is_step_vector, shuffle_masks
from lanewise_frontend.ir.storage import DEVICE_MEMORY, Storage
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_EXPANDED, MAX_VALUE_SCALARS

_INDEX: Final = h.insert_at.fields["index"]


def is_link(value: Value) -> bool:
    """Can this be a link in a chain of inserts? It must insert at a constant index."""
    if not isinstance(value, Instr) or value.type.kind == "scalable":
        return False
    return value.op == "insertvalue" or (value.op == "insertelement" and isinstance(value.operands[2], Const))


def _require_modest(t: Type, instr: Instr) -> None:
    if t.is_composite and t.leaf_count > MAX_VALUE_SCALARS:
        raise LimitError(f"a value of {t.leaf_count} scalars is past the limit of {MAX_VALUE_SCALARS}", instr.line)


@final
class TermBuilder:
    __deletable__ = ("pointers",)  # for mypyc

    def __init__(
        self, module: Module, legality: Legality, storages: Mapping[Value, Storage], denormals: Denormals
    ) -> None:
        self.module, self.legality, self.dag = module, legality, Dag(denormals)
        self.shapes = Shapes(module.layout, self.dag.types, legality.target.logical)
        self.pointers = Pointers(self.dag, legality, self.shapes, storages, self.term, self.resized)
        self.terms: dict[Value, int] = {}
        self._sites: dict[Value, int] = {}  # of the instructions whose term is made at its first use

    def release(self) -> None:
        """Break the cycle through `pointers`, so that the terms need not wait for Python's garbage collector."""
        del self.pointers

    def code(self, t: Type) -> int:
        return self.dag.types.encode(t)

    def lower(self, function: Function) -> None:
        dag, cfg = self.dag, CFG(function)
        self.skeleton = skeleton = Skeleton(function, cfg)
        first, phis, records, size = len(dag.sites), [], [], 0
        for block in cfg.order:
            start, depth = len(dag.sites), cfg.depth[block]
            skeleton.starts[block] = start
            for instr in block.instrs:
                site = len(dag.sites)
                dag.sites.append(Site(instr, block, depth))
                words = instr.type.scalar.bits // 64 or 1
                size += self._size(instr) * words * words  # as a wide product expands
                if instr.op == "phi" and self._is_modelled(instr):
                    self._define(instr, dag.reserve(), site)
                    phis.append((instr, block, start))
                elif instr.is_debug:
                    records.append(site)
                else:
                    self._instruction(instr, site)
        if size > MAX_EXPANDED:
            raise LimitError(
                f"@{function.name} has {size} scalar operations; the limit is {MAX_EXPANDED}", function.line
            )
        for phi, block, start in phis:
            self._phi(phi, cfg.predecessors[block], start)
        skeleton.sites = range(first, len(dag.sites))
        for site in records:
            named = [value for mention in dag.sites[site].instr.mentions for value in mention.operands]
            terms = [
                self.term(v) if isinstance(v, ir.Argument) or is_link(v) else self.terms.get(v, KEPT) for v in named
            ]
            skeleton.records.append(Entry(site, terms, True))
        skeleton.inbounds, self.pointers.inbounds = self.pointers.inbounds, True
        dag.skeletons.append(skeleton)

    def lower_part(self, function: Function, part: Part) -> None:
        dag, first = self.dag, len(self.dag.sites)
        self.skeleton = skeleton = Skeleton(function, part.cfg, part=part)
        for block, run in part.runs.items():
            depth, skeleton.starts[block] = part.cfg.depth[block], len(dag.sites)
            for site, instr in enumerate(run, len(dag.sites)):
                dag.sites.append(Site(instr, block, depth))
                if instr not in part.chosen:
                    skeleton.entries.append(Entry(site, [], True))
                    continue
                term = self._value(instr, site) if self._is_modelled(instr) else None
                assert term is not None, "a part may choose only ops that the e-graph models"
                self._define(instr, term, site)
                if instr in part.roots or instr.type is types.VOID:
                    skeleton.entries.append(Entry(site, [term], False))
                elif instr in part.mentioned:
                    skeleton.records.append(Entry(site, [term], False))
        skeleton.sites = range(first, len(dag.sites))
        dag.skeletons.append(skeleton)

    def _size(self, instr: Instr) -> int:
        """The scalars that an instruction makes or stores. Refuses one that makes or reads too large a value."""
        for operand in instr.operands:
            _require_modest(operand.type, instr)
        _require_modest(instr.type, instr)
        t = instr.operands[0].type if instr.op == "store" else instr.type
        return t.leaf_count if t.is_composite and not is_link(instr) else 1

    def _define(self, instr: Value, term: int, site: int) -> None:
        self.terms[instr] = term
        self.dag.add_origin(term, site)

    def _instruction(self, instr: Instr, site: int) -> None:
        entries, is_modelled = self.skeleton.entries, self._is_modelled(instr)
        if self.legality.is_selective and not is_modelled:
            self._keep(instr, site, [self._kept_operand(operand) for operand in instr.operands])
        elif instr.op in ("load", "store") and "atomic" not in instr.flags and is_modelled:
            t = instr.operands[0].type if instr.op == "store" else instr.type
            pointer, flags = self.pointers.accessed(instr.operands[-1], t, site)
            operands = [self.term(instr.operands[0]), pointer] if instr.op == "store" else [pointer]
            term = self.dag.add(instr.op, self.code(t), SITE.holding(site) | flags, *operands)
            self._define(instr, term, site)
            if instr.op == "store":
                entries.append(Entry(site, [term], False))
            elif "volatile" in instr.flags:
                if cell := self.pointers.widened_cell(instr.operands[0], t.scalar):
                    t = t.with_scalar(cell)  # only that has a legal load
                    term = self.dag.add("zext", self.code(t), 0, term)
                entries.append(Entry(site, [self.dag.add("touch", self.code(t), 0, term)], False))
        elif is_link(instr) or self.pointers.is_resolved(instr):
            self._sites[instr] = site
        elif is_modelled and (value := self._value(instr, site)) is not None:
            self._define(instr, value, site)
            if instr.type is types.VOID:
                entries.append(Entry(site, [value], False))
        elif instr.op == "switch" and self.legality.target.is_illegal_int(instr.operands[0].type):
            self._keep(instr, site, self._cases(instr.operands))
        elif instr.op == "alloca" and instr.operands and self.legality.target.is_illegal_int(instr.operands[0].type):
            self._keep(instr, site, [self.resized(instr.operands[0], types.I32, "zext")])
        elif instr.op in ("load", "store", "atomicrmw", "cmpxchg"):
            self._keep(instr, site, self._atomic_operands(instr))
        else:
            self._keep(instr, site, [self.whole(operand) for operand in instr.operands])

    def _atomic_operands(self, instr: Instr) -> list[int]:
        operands, at = [self.whole(operand) for operand in instr.operands], 1 if instr.op == "store" else 0
        t = instr.type if instr.op == "load" else instr.operands[1 - at].type
        if (path := self.pointers.atomic_cell(instr.operands[at], t)) is not None:
            operands[at] = path
        return operands

    def _keep(self, instr: Instr, site: int, operands: list[int]) -> None:
        """Make an instruction part of the skeleton."""
        self.skeleton.entries.append(Entry(site, operands, True))
        if instr.type is not types.VOID:
            self._define(instr, self.leaf(instr), site)

    def _kept_operand(self, value: Value) -> int:
        """A constant stays as it is spelled: DXIL tells `undef` from 0 in the operands that a call does not use."""
        if isinstance(value, (Instr, ir.Argument)) and not value.type.is_aggregate and self.legality.models(value.type):
            return self.whole(value)
        return KEPT

    def _is_modelled(self, instr: Instr) -> bool:
        if self.legality.arithmetic_only and instr.op != "extractvalue":
            is_op = instr.op in ("phi", "extractelement", "insertelement", "shufflevector") or op_of(instr) is not None
            if not is_op or (instr.type.is_aggregate and instr.op != "call"):
                return False
        if self.legality.is_selective and self._is_interface(instr):
            return False
        return self.legality.models(instr.type) and all(self.legality.models(operand.type) for operand in instr.inputs)

    def _is_interface(self, instr: Instr) -> bool:
        """Is this a call, or does it reach memory whose type others see? Both may have to stay as they are."""
        if instr.op in ("load", "store", "getelementptr"):
            root = self.pointers.resolve(instr if instr.op == "getelementptr" else instr.operands[-1]).root
            return root not in self.pointers.storages and root.type.space != DEVICE_MEMORY
        return instr.op == "call" and not op_of(instr)

    def _phi(self, phi: Instr, predecessors: list[ir.Block], start: int) -> None:
        """Inputs are in the order of the block's predecessors, so that equal phis are one term."""
        incoming = dict(zip(phi.blocks, phi.operands, strict=True))
        for block, value in incoming.items():
            if value is (end := block.instrs[-1]) and not self.legality.has_type(phi.type):
                problem = f"the '{phi.type}' of this {end.op} goes straight into a phi, so it cannot be converted"
                raise LegalizeError(problem, end.line, note="give its edge to the phi a block of its own")
        first, *rest = (self.term(incoming[block]) for block in dict.fromkeys(predecessors))
        t, mode = self.code(phi.type), SITE.holding(start) | flag_bits(phi.flags)
        while len(rest) > 1:
            rest[-2:] = [self.dag.add("edges", t, 0, *rest[-2:])]
        self.dag.nodes[self.terms[phi]] = Node("phi", t, mode, (first, *rest))

    def leaf(self, value: Value) -> int:
        self.dag.leaves.append(value)
        return self.dag.add("leaf", self.code(value.type), len(self.dag.leaves) - 1)

    def const(self, value: int, t: Type) -> int:
        return self.term(Const(t, value))

    def whole(self, value: Value) -> int:
        """The term for an operand of a skeleton instruction, which needs the value in one piece."""
        term = self.term(value)
        op = self.dag.nodes[term].op
        if isinstance(value, Const) and op != "const":
            return self.leaf(value) if self.legality.target.is_illegal_int(value.type) else term
        if op in ("leaf", "const", "poison", "undef") or self.legality.has_type(value.type):
            return term
        return self.dag.add("materialize", self.code(value.type), 0, term)

    def resized(self, value: Value, scalar: Type, extension: str) -> int:
        """An index, count or switch operand, at another width."""
        t = value.type.with_scalar(scalar)
        if isinstance(value, Const):
            return self.const(value.bits if extension == "zext" else value.signed, t)
        name = extension if value.type.scalar.bits < scalar.bits else "trunc"
        return self.term(value) if t is value.type else self.dag.add(name, self.code(t), 0, self.term(value))

    def _cases(self, operands: list[Value]) -> list[int]:
        """The operands of a switch on an illegal integer. One that fits no word becomes the number of its case."""
        value, *cases = operands
        if value.type.bits < 32:
            return [self.resized(operand, types.I32, "zext") for operand in operands]
        numbers = [self.const(n, types.I32) for n in range(len(operands))]
        for number, case in zip(numbers[1:], cases, strict=True):
            equal = self.dag.add("icmp.eq", codes.I1, 0, self.term(value), self.term(case))
            numbers[0] = self.dag.add("select", codes.I32, 0, equal, number, numbers[0])
        return numbers

    def term(self, value: Value) -> int:
        found = self.terms.get(value)
        if found is None:
            found = self.terms[value] = self._late(value)
            if value in self._sites:
                self._define(value, found, self._sites[value])
        return found

    def _late(self, value: Value) -> int:
        t = value.type
        if isinstance(value, Instr):
            if self.skeleton.part and not isinstance(value, ConstExpr):
                return self.leaf(value)
            if is_link(value):
                return self._chain(value)
            if self.pointers.is_resolved(value):
                return self.pointers.value(value)
            plain = all(self.pointers.is_plain_constant(part) for part in ir.nested([value]))
            is_term = not plain and isinstance(value, ConstExpr) and self._is_modelled(value)
            found = self._value(value, 0) if is_term else None
            return self.leaf(value) if found is None else found
        if isinstance(value, Special) and value.word != "none" and t.kind != "scalable":
            return self.dag.add(value.word if value.word in ("undef", "poison") else "const", self.code(t), 0)
        lanes = value.operands if isinstance(value, Aggregate) and t.kind == "vector" else [value]
        first = lanes[0]
        if isinstance(first, Const) and all(lane is first or lane == first for lane in lanes):
            number = codes.encode_constant(first.bits, first.type)
            if number is not None:
                return self.dag.add("const", self.code(t), number)
            if self.legality.target.is_illegal_int(t):
                return self._long_constant(first)
        if not isinstance(value, Aggregate):
            return self.leaf(value)
        members = [self.term(member) for member in value.operands]
        if not all(self.pointers.is_plain_constant(part) for part in ir.nested([value]) if isinstance(part, Instr)):
            return self._bundle(t, members)
        term = self.leaf(value)
        self.dag.holds += [(term, index, member) for index, member in enumerate(members)]
        return term

    def _long_constant(self, value: Const) -> int:
        """A term holds 64 bits, so a longer constant is put together from its words."""
        t, term = self.code(value.type), self.const(value.bits & 0xFFFFFFFF, value.type)
        for start in range(32, value.type.bits, 32):
            word = self.const(value.bits >> start & 0xFFFFFFFF, value.type)
            term = self.dag.add("or", t, 0, term, self.dag.add("shl", t, 0, word, self.const(start, value.type)))
        return term

    def _slice(self, term: int, t: Type, index: int) -> int:
        return self.dag.add("slice", self.code(t.member(index)), slice_mode(index, 0), term)

    def _bundle(self, t: Type, members: list[int]) -> int:
        if not self.legality.splits(t):
            term = self.dag.add("poison", self.code(t), 0)
            for index, member in enumerate(members):
                term = self.dag.add("insert_at", self.code(t), _INDEX.holding(index), term, member)
            return term
        term = self.dag.add("bundle", self.code(t), len(self.dag.nodes))
        self.dag.holds += [(term, index, member) for index, member in enumerate(members)]
        return term

    def _shuffle(self, t: Type, mask: Sequence[int], vectors: list[Value]) -> int:
        """`mask` counts through all the vectors. A `shuffle` term takes two of one type; others go lane by lane."""
        first, last = vectors[0], vectors[-1]
        if len(vectors) <= 2 and first.type is last.type:
            number = self.dag.masks.setdefault((tuple(mask), first.type.count), len(self.dag.masks))
            return self.dag.add("shuffle", self.code(t), h.shuffle.mode(mask=number), self.term(first), self.term(last))
        lanes = [(self.term(vector), vector.type, n) for vector in vectors for n in range(vector.type.count)]
        return self._bundle(t, [self._slice(*lanes[n]) for n in mask])

    def _chain(self, last: Instr) -> int:
        """A chain of inserts is one term: to slice each link would take quadratic time."""
        links: list[tuple[tuple[int, ...], int]] = []
        link: Value = last
        while isinstance(link, Instr) and is_link(link) and link not in self.terms:
            index = link.operands[-1]
            path = link.indices or (index.bits if isinstance(index, Const) else 0,)
            if path[0] >= last.type.count:
                return self._updated(self.dag.add("poison", self.code(last.type), 0), last.type, links[::-1])
            links.append((path, self.term(link.operands[1])))
            link = link.operands[0]
        return self._updated(self.term(link), last.type, links[::-1])

    def _updated(self, base: int, t: Type, links: list[tuple[tuple[int, ...], int]]) -> int:
        whole: dict[int, int] = {}
        inner: dict[int, list[tuple[tuple[int, ...], int]]] = {}
        for path, term in links:
            index = path[0]
            if len(path) > 1:
                inner.setdefault(index, []).append((path[1:], term))
            else:
                whole[index] = term
                inner.pop(index, None)
        for index, deeper in inner.items():
            old = whole[index] if index in whole else self._slice(base, t, index)
            whole[index] = self._updated(old, t.member(index), deeper)
        if self.legality.splits(t):
            return self._bundle(t, [whole[i] if i in whole else self._slice(base, t, i) for i in range(t.count)])
        for index, term in whole.items():
            base = self.dag.add("insert_at", self.code(t), _INDEX.holding(index), base, term)
        return base

    def _value(self, instr: Instr, site: int) -> int | None:
        """The term of a modelled instruction without effects of its own, or None if it stays in the skeleton."""
        name, operands, t = instr.op, instr.operands, self.code(instr.type)
        op = op_of(instr)
        if op is not None and (name != "bitcast" or operands[0].type is not instr.type):
            return self._op(op, instr, site)
        if name == "getelementptr":
            return self.pointers.gep(instr)
        if name == "shufflevector":
            return self._shuffle(instr.type, instr.indices, operands)
        if name == "call" and (masks := shuffle_masks(instr)):
            vectors = [operand for operand in instr.arguments if operand.type.lanes]
            if instr.type.lanes:
                return self._shuffle(instr.type, masks[0], vectors)
            return self._bundle(instr.type, [self._shuffle(instr.type.parts[0], mask, vectors) for mask in masks])
        if name == "call" and is_step_vector(instr):
            return self.term(Aggregate(instr.type, [Const(instr.type.scalar, n) for n in range(instr.type.count)]))
        if name == "extractvalue":
            term, held = self.term(operands[0]), operands[0].type
            for index in instr.indices:
                term, held = self._slice(term, held, index), held.member(index)
            return term
        if name in ("extractelement", "insertelement"):
            vector, lane = operands[0], operands[-1]
            if isinstance(lane, Special) or (isinstance(lane, Const) and lane.bits >= vector.type.count):
                return self.dag.add("poison", t, 0)
            if isinstance(lane, Const):
                return self._slice(self.term(vector), vector.type, lane.bits)
            # An index past 32 bits is out of range, so it may be cut.
            widen = lane.type.bits < 16 or self.legality.target.is_illegal_int(lane.type)
            chosen = self.resized(lane, types.I32, "zext") if widen else self.term(lane)
            return self.dag.add(name.removesuffix("element"), t, 0, *map(self.term, operands[:-1]), chosen)
        return self.term(operands[0]) if name == "bitcast" else None

    def _op(self, op: Op, instr: Instr, site: int) -> int | None:
        if not self.legality.models_op(op):
            return None
        operands = [self.term(value) for value in instr.inputs]
        mode, name, t = flag_bits(instr.flags) | (SITE.holding(site) if op.pinned else 0), op.name, instr.type
        if instr.metadata.items and instr.metadata.has("dx.precise"):
            mode &= ~FAST
        if name == "bitcast" and instr.operands[0].type.lanes != t.lanes:
            name = "bitcast_lanes"
        if op.result != "fields":
            return self.dag.add(name, self.code(t), mode, *operands)
        fields = [self.dag.add(f"{name}:{k}", self.code(t.member(k)), mode, *operands) for k in range(t.count)]
        for field in fields:
            self.dag.add_origin(field, site)
        return self._bundle(t, fields)
