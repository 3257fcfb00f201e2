"""Take illegal vectors out of the signatures of functions whose callers are all known.

A parameter becomes its legal pieces, in order, and a result a struct of them. The shuffles that cut and join the
pieces are ordinary instructions, which the e-graph then dissolves. Invariant: a function is changed together with every
call of it, or not at all.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

from lanewise_frontend.errors import Diagnostic, LimitError
from lanewise_frontend.ir import (
    Argument,
    CallSite,
    Const,
    Function,
    Instr,
    Module,
    Special,
    Value,
    nested,
    suffixed,
    types,
)
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.entry_points import is_kernel
from lanewise_frontend.ir.metadata import Attachments
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_VALUE_SCALARS

MAX_PARAMETERS = 255  # SPIR-V's limit. Past it, each split parameter is a struct, as a result is.

_OF_A_LANE = ("nofpclass", "range", "dereferenceable", "dereferenceable_or_null", "align", "nonnull", "noalias")


class Widths(Protocol):
    """What this pass needs to know of a target."""

    def cut(self, t: Type, even: bool = False) -> list[tuple[int, int]]: ...


def split_signatures(
    module: Module, target: Widths, exported: bool = False, declared: bool = False
) -> list[Diagnostic]:
    """Split the signatures of internal definitions, and if asked, of exported ones and of declarations.

    A kernel keeps the parameters that its host sets. Returns a warning for any other signature that has to stay.
    """
    pieces = _Pieces(target)
    wanted = [
        f
        for f in module.functions
        if ((exported or f.is_internal) if f.blocks else declared and not f.name.startswith("llvm."))
        if not is_kernel(f) and any(map(pieces.is_split, f.signature))
    ]
    if not wanted:
        return []
    fixed = _fixed(module)
    plans = {f: _Plan(f, pieces) for f in wanted if f not in fixed}
    for function in module.definitions:
        _rewrite(function, plans)
    return [
        Diagnostic(f"@{f.name} keeps the vectors in its signature, because {fixed[f]}", f.line, severity="warning")
        for f in wanted
        if f in fixed
    ]


def _fixed(module: Module) -> dict[Value, str]:
    """The functions whose signatures something other than a plain call depends on, with the reason."""
    others: list[Value] = [v.initializer for v in module.variables if v.initializer]
    fixed: dict[Value, str] = {}
    for function in module.definitions:
        for instr in function.instructions():
            callee = instr.operands[-1] if instr.op == "call" else None
            if instr.site and instr.site.tail == "musttail":
                fixed |= dict.fromkeys((function, instr.operands[-1]), "a musttail call depends on it")
            if isinstance(callee, Function) and not _agree(instr, callee):
                fixed[callee] = "it is called with another type"
            if not instr.is_debug:
                others += instr.operands[:-1] if isinstance(callee, Function) else instr.operands
    return fixed | {value: "its address is taken" for value in nested(others) if isinstance(value, Function)}


def _agree(call: Instr, callee: Function) -> bool:
    called = call.source or types.function(call.type, [a.type for a in call.arguments])
    return called is types.function(callee.result, [p.type for p in callee.parameters], callee.variadic)


class _Pieces:
    """Cuts values into legal pieces and joins them again. The instructions that it takes gather in `code`."""

    def __init__(self, target: Widths) -> None:
        self.target, self.line = target, 0
        self.code: list[Instr] = []

    def is_split(self, t: Type) -> bool:
        return any(p.kind == "vector" and (p.count == 1 or len(self.target.cut(p)) > 1) for p in t.walk())

    def types(self, t: Type) -> list[Type]:
        if not self.is_split(t):
            return [t]
        if t.kind == "vector":
            return [types.vector(t.scalar, n) if n > 1 else t.scalar for _, n in self.target.cut(t)]
        if t.scalar_count > MAX_VALUE_SCALARS:
            raise LimitError(f"a value of type {t} is past the limit of {MAX_VALUE_SCALARS} scalars", self.line)
        return self.types(t.parts[0]) * t.count if t.kind == "array" else [p for f in t.parts for p in self.types(f)]

    def bundled(self, t: Type) -> Type:
        """The one type that carries all pieces."""
        parts = self.types(t)
        return parts[0] if len(parts) == 1 else types.struct(parts)

    def cut(self, value: Value) -> list[Value]:
        t = value.type
        if not self.is_split(t):
            return [value]
        if t.is_aggregate:
            return [piece for field in self._fields(value) for piece in self.cut(field)]
        return [
            self._shuffle(value, None, [*range(first, first + n)])
            if n > 1
            else self._emit("extractelement", t.scalar, [value, Const(types.I32, first)])
            for first, n in self.target.cut(t)
        ]

    def join(self, t: Type, pieces: Iterator[Value]) -> Value:
        if not self.is_split(t):
            return next(pieces)
        if t.is_aggregate:
            return self._aggregate(t, [self.join(t.member(n), pieces) for n in range(t.count)])
        row = [next(pieces) for _ in self.target.cut(t)]
        vectors, scalars = [p for p in row if p.type.lanes], [p for p in row if not p.type.lanes]
        while len(vectors) > 1:  # in pairs, so that the masks hold n log n lanes in all
            vectors = [self._concatenate(*vectors[n : n + 2]) for n in range(0, len(vectors), 2)]
        whole = self._widen(vectors[0], t.count) if vectors else Special(t, "poison")
        for lane, scalar in enumerate(scalars, t.count - len(scalars)):
            whole = self._emit("insertelement", t, [whole, scalar, Const(types.I32, lane)])
        return whole

    def pack(self, value: Value) -> Value:
        parts = self.cut(value)
        return parts[0] if len(parts) == 1 else self._aggregate(self.bundled(value.type), parts)

    def unpack(self, t: Type, bundle: Value) -> Value:
        return self.join(t, iter([bundle] if len(self.types(t)) == 1 else self._fields(bundle)))

    def _fields(self, value: Value) -> list[Value]:
        return [self._emit("extractvalue", value.type.member(n), [value], (n,)) for n in range(value.type.count)]

    def _aggregate(self, t: Type, fields: list[Value]) -> Value:
        whole: Value = Special(t, "poison")
        for n, field in enumerate(fields):
            whole = self._emit("insertvalue", t, [whole, field], (n,))
        return whole

    def _concatenate(self, low: Value, high: Value | None = None) -> Value:
        if high is None:
            return low
        return self._shuffle(low, self._widen(high, low.type.count), [*range(low.type.count + high.type.count)])

    def _widen(self, value: Value, count: int) -> Value:
        spare = count - value.type.count
        return self._shuffle(value, None, [*range(value.type.count)] + [-1] * spare) if spare else value

    def _shuffle(self, a: Value, b: Value | None, mask: list[int]) -> Value:
        t = types.vector(a.type.scalar, len(mask))
        return self._emit("shufflevector", t, [a, b or Special(a.type, "poison")], tuple(mask))

    def _emit(self, op: str, t: Type, operands: list[Value], indices: tuple[int, ...] = ()) -> Value:
        self.code.append(Instr(op, t, operands, indices=indices, line=self.line))
        return self.code[-1]


class _Plan:
    """The new form of one function, and of the calls of it."""

    def __init__(self, function: Function, pieces: _Pieces) -> None:
        self.function, self.pieces, pieces.line = function, pieces, function.line
        self.parameters, self.result = function.parameters, function.result
        self.bundles = sum(len(pieces.types(p.type)) for p in self.parameters) > MAX_PARAMETERS
        function.result = pieces.bundled(self.result)
        function.result_attributes = _fitted(function.result_attributes, self.result, function.result)
        # `!kernel_arg_type` and its like have one entry for each old parameter.
        function.metadata = Attachments(item for item in function.metadata if not item[0].startswith("kernel_arg_"))
        self.groups = [self._parameters(p) for p in self.parameters]
        function.parameters = [p for group in self.groups for p in group]

    def _parameters(self, old: Argument) -> list[Argument]:
        if not self.pieces.is_split(old.type):
            old.attributes = old.attributes.without("returned")
            return [old]
        parts = [self.pieces.bundled(old.type)] if self.bundles else self.pieces.types(old.type)
        return [
            Argument(t, suffixed(old.name, f".p{n}"), _fitted(old.attributes, old.type, t)) for n, t in enumerate(parts)
        ]

    def enter(self) -> dict[Value, Value]:
        """Join the new parameters into the old ones."""
        return {
            old: self.pieces.unpack(old.type, new[0]) if self.bundles else self.pieces.join(old.type, iter(new))
            for old, new in zip(self.parameters, self.groups, strict=True)
            if self.pieces.is_split(old.type)
        }

    def call(self, old: Instr) -> Value:
        """Call the function in its new form. Returns the result in its old form."""
        site, function = old.site or CallSite(), self.function
        arguments, attributes = [], []
        for n, argument in enumerate(old.arguments):
            passed = [argument]
            if n < len(self.parameters) and self.pieces.is_split(argument.type):
                passed = [self.pieces.pack(argument)] if self.bundles else self.pieces.cut(argument)
            arguments += passed
            attributes += [_fitted(site.arguments[n], argument.type, p.type) for p in passed if site.arguments]
        new = old.copy()
        new.type, new.operands = function.result, arguments + old.operands[len(old.arguments) :]
        new.site = replace(site, arguments=tuple(attributes), result=_fitted(site.result, old.type, new.type))
        if old.source:
            new.source = types.function(new.type, [p.type for p in function.parameters], function.variadic)
        if new.type is not old.type:
            new.flags = ()
            new.metadata = new.metadata.without("range", "fpmath", "nofpclass", "nonnull", "align")
        self.pieces.code.append(new)
        return self.pieces.unpack(old.type, new)


def _fitted(attributes: Attributes, old: Type, new: Type) -> Attributes:
    """The attributes that still hold when a value of one type travels as another."""
    kept = attributes.without("returned")
    return kept.without(*_OF_A_LANE) if new is not old and new.is_aggregate else kept


def _rewrite(function: Function, plans: dict[Function, _Plan]) -> None:
    own = plans.get(function)
    if not own and not any(i.op == "call" and i.operands[-1] in plans for i in function.instructions()):
        return
    pieces = next(iter(plans.values())).pieces
    pieces.code, pieces.line = [], function.line
    replacements = own.enter() if own else {}
    for block in function.blocks:
        for instr in block.instrs:
            pieces.line = instr.line
            callee = instr.operands[-1] if instr.op == "call" else None
            if isinstance(callee, Function) and callee in plans:
                replacements[instr] = plans[callee].call(instr)
                continue
            if own and instr.op == "ret" and instr.operands:
                instr.operands[0] = pieces.pack(instr.operands[0])
            pieces.code.append(instr)
        block.instrs, pieces.code = pieces.code, []
    function.replace(replacements)
