"""Make the operand of each `freeze` a value that is never poison, for a target that has no `freeze`.

Dropping a `freeze` from `add nsw` would let a driver assume that the sum does not wrap. So each instruction that a
frozen value depends on gives up what could make it poison. No result that was defined changes. What comes from outside
the module, or from memory that was never written, is taken to be some fixed bits.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from lanewise.passes.analysis.alias import may_overlap, span
from lanewise.passes.edit import derived, splice
from lanewise_frontend.ir import Aggregate, Argument, Const, ConstExpr, Function, Instr, Module, Special, Value, zero
from lanewise_frontend.ir.address import ADDRESS_OPERAND, Addresses
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.ops import OPS, flag_bits, flag_words, intrinsic_name, op_of
from lanewise_frontend.ir.types import I1, Type

_HARMLESS_FLAGS = flag_bits(("reassoc", "nsz", "arcp", "contract", "afn"))
_PROMISES = ("range", "nofpclass", "nonnull", "align")  # attributes and metadata whose breach makes poison
_SHIFTS = ("shl", "lshr", "ashr", "ushl.sat", "sshl.sat")
_WITH_POISON_SWITCH = ("abs", "ctlz", "cttz")
_DX_ARITHMETIC = ("dx.op.unary", "dx.op.binary", "dx.op.tertiary")  # other `dx.op` calls may need their `undef`
_DEPTH = 6  # how far into a shift amount's own arithmetic to look


def define_frozen_values(module: Module) -> set[Function]:
    """Gives the functions that hold a `freeze`, or that now call an intrinsic which the target may lack."""
    freezes = {instr: f for f in module.definitions for instr in f.instructions() if instr.op == "freeze"}
    if not freezes:
        return set()
    slicer = _Slicer(module)
    pending, seen = list[Value](freezes), set[Value]()
    while pending:
        if isinstance(value := pending.pop(), Instr | Argument) and value not in seen:
            seen.add(value)
            pending += slicer.define(value)
    for function in module.definitions:
        splice(function, slicer.guarded)
    saturating = {f for f in module.definitions if not slicer.saturated.isdisjoint(f.instructions())}
    return {*freezes.values(), *saturating}


class _Slicer:
    def __init__(self, module: Module) -> None:
        self.module, self.addresses = module, Addresses(module.layout)
        self.guarded: dict[Instr, list[Instr]] = {}
        self.saturated: set[Instr] = set()
        self.passed: defaultdict[Value, list[tuple[Instr, int]]] = defaultdict(list)  # the calls, by parameter
        self.writes: defaultdict[Value, list[Instr]] = defaultdict(list)  # by the object that they write
        for instr in (instr for function in module.definitions for instr in function.instructions()):
            if instr.op in ("store", "atomicrmw", "cmpxchg"):
                self.writes[self._object(instr)].append(instr)
            elif instr.op == "call" and isinstance(callee := instr.operands[-1], Function):
                for position, parameter in enumerate(callee.parameters[: len(instr.arguments)]):
                    self.passed[parameter].append((instr, position))

    def _object(self, access: Instr) -> Value:
        return self.addresses(access.operands[ADDRESS_OPERAND[access.op]]).root

    def define(self, value: Instr | Argument) -> Iterator[Value]:
        """Keep a value from making poison of its own, and give those from which it could inherit some."""
        if isinstance(value, Argument):
            if not value.attributes.has("noundef"):
                value.attributes = value.attributes.without(*_PROMISES)
                yield from (_operand(call, position) for call, position in self.passed[value])
        elif value.op in ("load", "atomicrmw", "cmpxchg"):
            yield from self._read(value)
        elif value.op != "alloca" and not isinstance(value, ConstExpr) and not value.is_unmodelled:
            value.flags = flag_words(flag_bits(value.flags) & _HARMLESS_FLAGS)
            sources = list(self._call(value) if value.op == "call" else _operands(value, len(value.operands)))
            self._make_total(value)
            yield from sources

    def _read(self, load: Instr) -> Iterator[Value]:
        if load.metadata.has("noundef"):
            return
        load.metadata, read = load.metadata.without(*_PROMISES), self._object(load)
        for written in [written for written in self.writes if may_overlap(span(read), span(written))]:
            for write in self.writes.pop(written):
                yield _operand(write, 0 if write.op == "store" else -1)

    def _call(self, call: Instr) -> Iterator[Value]:
        callee = call.operands[-1]
        if call.site:
            if call.site.result.has("noundef"):
                return
            call.site = replace(call.site, result=call.site.result.without(*_PROMISES))
        if op_of(call) or call.callee.startswith(_DX_ARITHMETIC):
            yield from _operands(call, len(call.arguments))
        elif call.callee.startswith("dx.op."):
            yield from call.arguments
        elif isinstance(callee, Function) and not callee.result_attributes.has("noundef"):
            callee.result_attributes = callee.result_attributes.without(*_PROMISES)
            yield from (_operand(end, 0) for end in callee.instructions() if end.op == "ret")

    def _make_total(self, instr: Instr) -> None:
        """Give a result to the operands for which an op has none."""
        name, t = op.name if (op := op_of(instr)) else instr.op, instr.type
        if name in _SHIFTS:
            self._limit(instr, 1, t.scalar.bits)
        elif name in ("extractelement", "insertelement"):
            self._limit(instr, -1, instr.operands[0].type.lanes)
        elif name == "shufflevector":
            instr.indices = tuple(max(index, 0) for index in instr.indices)
        elif name in _WITH_POISON_SWITCH:
            instr.operands[1] = Const(I1, 0)
        elif name in ("fptosi", "fptoui"):
            given = [instr.operands[0].type]
            callee = intrinsic_name(OPS[f"{name}.sat"], "dx", t, given)
            instr.op = "call"
            instr.operands.append(self.module.declare(callee, t, given))
            self.saturated.add(instr)

    def _limit(self, instr: Instr, position: int, count: int) -> None:
        """Bring an operand below `count`."""
        t = (value := instr.operands[position]).type
        if _greatest(value) >= count:
            op, k = ("urem", count) if count & count - 1 else ("and", count - 1)
            instr.operands[position] = limited = derived(instr, op, t, [value, _splat(t, k)])
            limited.name = ""
            self.guarded[instr] = [limited, instr]


def _operand(instr: Instr, position: int) -> Value:
    """An operand, with nothing left on its way to the instruction that makes poison of it."""
    if instr.site and position < len(instr.site.arguments):
        kept = [*instr.site.arguments]
        kept[position] = _unpromised(kept[position])
        instr.site = replace(instr.site, arguments=tuple(kept))
    instr.operands[position] = _zeroed(instr.operands[position])
    return instr.operands[position]


def _operands(instr: Instr, count: int) -> Iterator[Value]:
    return (_operand(instr, position) for position in range(count))


def _unpromised(attributes: Attributes) -> Attributes:
    return attributes if attributes.has("noundef") else attributes.without(*_PROMISES)


def _zeroed(value: Value) -> Value:
    """A constant, with zero for each `undef` and `poison` in it."""
    if isinstance(value, Special) and value.word in ("undef", "poison") and value.type.kind != "target":
        return zero(value.type)
    return Aggregate(value.type, map(_zeroed, value.operands)) if isinstance(value, Aggregate) else value


def _splat(t: Type, k: int) -> Value:
    return Aggregate(t, [Const(t.scalar, k)] * t.lanes) if t.lanes else Const(t, k)


def _greatest(value: Value, depth: int = _DEPTH) -> int:
    """A bound on the unsigned value of each lane of an integer."""
    limit = (1 << value.type.scalar.bits) - 1
    if isinstance(value, Const):
        return value.bits
    if isinstance(value, Special):
        return 0
    if isinstance(value, Aggregate):
        return max(map(_greatest, value.operands))
    if not isinstance(value, Instr) or not depth:
        return limit
    if value.op not in ("and", "or", "add", "mul", "shl", "lshr", "urem", "zext", "trunc", "select", "freeze"):
        return limit
    found = [_greatest(operand, depth - 1) for operand in value.operands[-2:]]
    a, b = found[0], found[-1]
    bounds = {"and": min(a, b), "or": a + b, "add": a + b, "mul": a * b, "shl": a << min(b, value.type.scalar.bits)}
    bounds |= {"urem": b - 1, "select": max(a, b)}
    return min(bounds.get(value.op, a), limit)
