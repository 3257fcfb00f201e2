"""Modules, functions, instructions and constants.

Operands point straight at values, and `uses.py` lists the uses of each. A pass gathers its replacements in a dict and
calls `Function.replace` once. A name is kept as spelled, quotes included, without its sigil. A numbered local has the
name "" and is renumbered on printing.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from lanewise_frontend.ir import types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attributes
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.metadata import NO_METADATA, Attachments, MDNode, MDValue
from lanewise_frontend.ir.types import Type
from lanewise_frontend.ir.values import User, Value

DXIL_TRIPLE: Final = "dxil-ms-dx"
TERMINATORS: Final = frozenset(
    {"ret", "br", "switch", "unreachable", "indirectbr", "invoke", "callbr", "resume"}
    | {"catchswitch", "catchret", "cleanupret"}
)


def suffixed(name: str, suffix: str) -> str:
    """A name with a suffix, inside its quotes if it has any. A numbered value stays numbered."""
    if not name or name.isdecimal():
        return name
    return f'{name[:-1]}{suffix}"' if name[0] == '"' else name + suffix


def signed(bits: int, width: int) -> int:
    """The two's-complement value of a bit pattern."""
    return bits - (bits >> width - 1 << width)


class Const(Value):
    """An integer or a float, as its unsigned bit pattern. Constants compare by value."""

    __slots__ = ("bits",)

    def __init__(self, type: Type, bits: int) -> None:
        self.type, self.bits = type, bits & (1 << type.bits) - 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Const) and self.bits == other.bits and self.type is other.type

    def __hash__(self) -> int:
        return hash(self.bits)

    @property
    def signed(self) -> int:
        return signed(self.bits, self.type.bits)


class Special(Value):
    """`undef`, `poison`, `zeroinitializer` (never of an int, float or pointer), `null` or `none`."""

    __slots__ = ("word",)

    def __init__(self, type: Type, word: str) -> None:
        self.type, self.word = type, word

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Special) and self.word == other.word and self.type is other.type

    def __hash__(self) -> int:
        return hash(self.word)


class Aggregate(User):
    """A constant vector, array or struct, with one operand for each member."""

    __slots__ = ()

    def __init__(self, type: Type, members: Iterable[Value]) -> None:
        self.type, self.operands = type, list(members)


class Verbatim(User):
    """Text that is kept as it is, such as inline assembly. Each NUL stands for an operand's name."""

    __slots__ = ("text",)

    def __init__(self, type: Type, text: str, operands: Iterable[Value] = ()) -> None:
        self.type, self.text, self.operands = type, text, list(operands)


def zero(t: Type) -> Value:
    if t.kind in ("int", "float"):
        return Const(t, 0)
    return Special(t, "null" if t.kind == "ptr" else "zeroinitializer")


def is_constant(value: Value) -> bool:
    return isinstance(value, (Const, Special, Aggregate, Symbol, ConstExpr))


def member(constant: Value, index: int) -> Value | None:
    """A member of a constant vector, array or struct. None if the constant is an expression."""
    if isinstance(constant, Aggregate):
        return constant.operands[index]
    if isinstance(constant, Special):
        t = constant.type.member(index)
        return zero(t) if constant.word == "zeroinitializer" else Special(t, constant.word)
    return None


@dataclass(frozen=True)
class CallSite:
    """The parts of `tail call FLAGS convention result TYPE @f(T arguments[0] %x) attributes [ bundles ]`."""

    tail: str = ""
    convention: str = ""
    result: Attributes = NO_ATTRIBUTES
    arguments: tuple[Attributes, ...] = ()  # one for each argument, or none at all
    attributes: Attributes = NO_ATTRIBUTES
    bundles: tuple[tuple[str, int], ...] = ()  # each tag, without quotes, with the number of its operands


class Instr(User):
    """An instruction. Operands are in LLVM's textual order, with these particulars:

    call            arguments, then bundle operands, then the callee; `source` is the function type, if written out
    phi             `blocks[i]` goes with `operands[i]`
    br              no operand or the condition; `blocks` are the targets
    switch          the value, then the cases; `blocks` are the default, then one for each case
    shufflevector   two operands; `indices` is the mask, with -1 for poison
    extractvalue    `indices` is the path, as for insertvalue
    alloca          `source` is the allocated type; the count, if any, is the operand
    getelementptr   `source` is the type that is indexed
    icmp, fcmp      `detail` is the predicate
    atomicrmw       `detail` is the operation; `ordering` holds scope and ordering, as for every atomic access
    #dbg_value ...  a debug record: its operands are metadata, and an `MDValue` holds the value that it describes
    any other       (invoke, landingpad, va_arg ...) `detail` is its whole text, with a NUL for each operand; labels
                    are operands, and are repeated in `blocks`

    `flags` are the words after the opcode (nsw, fast, inbounds, volatile, atomic ...). `align` is 0 if not given.
    """

    __slots__ = (
        "align", "blocks", "detail", "flags", "indices", "line", "metadata", "name", "op", "ordering", "site", "source",
    )  # fmt: skip

    def __init__(
        self,
        op: str,
        type: Type,
        operands: list[Value],
        *,
        name: str = "",
        flags: tuple[str, ...] = (),
        detail: str = "",
        source: Type | None = None,
        blocks: Sequence[Block] = (),
        indices: tuple[int, ...] = (),
        align: int = 0,
        ordering: str = "",
        site: CallSite | None = None,
        metadata: Attachments = NO_METADATA,
        line: int = 0,
    ) -> None:
        self.op, self.type, self.operands, self.name, self.flags = op, type, operands, name, flags
        self.detail, self.source, self.blocks, self.indices, self.align = detail, source, blocks, indices, align
        self.ordering, self.site, self.metadata, self.line = ordering, site, metadata, line

    def copy(self) -> Instr:
        op, t, operands = self.op, self.type, self.operands.copy()
        made = ConstExpr(op, t, operands) if isinstance(self, ConstExpr) else Instr(op, t, operands)
        made.name, made.flags, made.detail, made.source = self.name, self.flags, self.detail, self.source
        made.blocks, made.indices, made.align, made.ordering = self.blocks, self.indices, self.align, self.ordering
        made.site, made.metadata, made.line = self.site, self.metadata, self.line
        return made

    @property
    def callee(self) -> str:
        """The name of the function that a direct call calls, and "" for anything else."""
        called = self.operands[-1] if self.op == "call" else None
        return called.name if isinstance(called, Function) else ""

    @property
    def arguments(self) -> list[Value]:
        """The arguments of a call."""
        bundled = sum(count for _, count in self.site.bundles) if self.site and self.site.bundles else 0
        return self.operands[: -1 - bundled]

    @property
    def inputs(self) -> list[Value]:
        """What it computes from: the arguments of a call, and the operands of anything else."""
        return self.arguments if self.op == "call" else self.operands

    @property
    def attributes(self) -> Attributes:
        """The function attributes of a call: those of its site, and of its callee if that is known."""
        callee, own = self.operands[-1], self.site.attributes if self.site else NO_ATTRIBUTES
        return own + callee.attributes if isinstance(callee, Function) else own

    def argument_attributes(self, position: int) -> Attributes:
        """What the site of a call and its callee say of one argument."""
        callee = self.operands[-1]
        own = self.site.arguments[position] if self.site and self.site.arguments else NO_ATTRIBUTES
        if isinstance(callee, Function) and position < len(callee.parameters):
            return own + callee.parameters[position].attributes
        return own

    @property
    def mentions(self) -> list[MDValue]:
        """The operands through which a debug record or a call mentions values without using them."""
        return [operand for operand in self.operands if isinstance(operand, MDValue)]

    @property
    def is_debug(self) -> bool:
        return self.op.startswith("#") or (self.op == "call" and self.callee.startswith("llvm.dbg."))

    @property
    def is_marker(self) -> bool:
        """Is this a lifetime marker?"""
        return self.op == "call" and self.callee.startswith("llvm.lifetime.")

    @property
    def is_unmodelled(self) -> bool:
        """Is this one of the instructions that are kept as text?"""
        return bool(self.detail) and self.op not in ("icmp", "fcmp", "atomicrmw")

    def __repr__(self) -> str:
        return f"<{self.op} %{self.name} at line {self.line}>"


class ConstExpr(Instr):
    """A constant expression: an instruction that stands in no block."""

    __slots__ = ()


class Argument(Value):
    __slots__ = ("attributes", "name")

    def __init__(self, type: Type, name: str = "", attributes: Attributes = NO_ATTRIBUTES) -> None:
        self.type, self.name, self.attributes = type, name, attributes


class Block(Value):
    __slots__ = ("instrs", "name")

    def __init__(self, name: str = "", instrs: Iterable[Instr] = ()) -> None:
        self.type, self.name, self.instrs = types.LABEL, name, list(instrs)

    @property
    def successors(self) -> Sequence[Block]:
        return self.instrs[-1].blocks

    @property
    def phis(self) -> list[Instr]:
        end = 0
        while self.instrs[end].op == "phi":
            end += 1
        return self.instrs[:end]


class Symbol(Value):
    """Something with an `@` name.

    `linkage` is "" if none is stated. `qualifiers` are the keywords such as `dso_local`, `hidden`, `thread_local` and
    `unnamed_addr`, and `placement` those such as `section` and `comdat`. `align` is 0 if not given.
    """

    __slots__ = ("align", "attributes", "line", "linkage", "metadata", "name", "placement", "qualifiers")

    def __init__(self, type: Type, name: str, linkage: str, line: int) -> None:
        self.type, self.name, self.linkage, self.line, self.align = type, name, linkage, line, 0
        self.qualifiers = self.placement = self.attributes = NO_ATTRIBUTES
        self.metadata = NO_METADATA

    @property
    def is_internal(self) -> bool:
        return self.linkage in ("internal", "private")

    @property
    def is_externally_initialized(self) -> bool:
        return self.qualifiers.has("externally_initialized")

    @property
    def is_replaceable(self) -> bool:
        """May a linker or the host put another definition in its place?"""
        return self.linkage in ("weak", "linkonce", "common", "extern_weak") or self.is_externally_initialized


class Variable(Symbol):
    """A global variable, alias or ifunc, as `keyword` says."""

    __slots__ = ("content", "initializer", "keyword")

    def __init__(
        self, name: str, content: Type, initializer: Value | None, linkage: str, keyword: str = "global", space: int = 0
    ) -> None:
        super().__init__(types.pointer(space), name, linkage, 0)
        self.content, self.initializer, self.keyword = content, initializer, keyword


class Function(Symbol):
    """A definition, or a declaration if it has no blocks. `data` holds its `prefix`, `prologue` and `personality`."""

    __slots__ = ("blocks", "convention", "data", "parameters", "result", "result_attributes", "variadic")

    def __init__(self, name: str, result: Type, parameters: list[Argument], linkage: str = "", line: int = 0) -> None:
        super().__init__(types.PTR, name, linkage, line)
        self.result, self.parameters, self.variadic = result, parameters, False
        self.convention, self.result_attributes = "", NO_ATTRIBUTES
        self.data: list[Verbatim] = []
        self.blocks: list[Block] = []

    @property
    def signature(self) -> list[Type]:
        """The types of the result and of the parameters."""
        return [self.result, *(parameter.type for parameter in self.parameters)]

    @property
    def size(self) -> int:
        """The number of instructions. Debug records do not count, so that they change no budget."""
        return len([instr for block in self.blocks for instr in block.instrs if not instr.is_debug])

    def instructions(self) -> list[Instr]:
        found: list[Instr] = []
        for block in self.blocks:
            found.extend(block.instrs)
        return found

    def replace(self, replacements: Mapping[Value, Value]) -> None:
        """Replace every use of each key, following chains. Constants are not searched, but debug records are."""
        if not replacements:
            return
        final = dict(replacements)
        for instr in self.instructions():
            for index, operand in enumerate(instr.operands):
                if isinstance(operand, MDValue):
                    operand.operands = [_end_of_chain(inner, final) for inner in operand.operands]
                elif operand in final:
                    instr.operands[index] = _end_of_chain(operand, final)


def _end_of_chain(value: Value, following: dict[Value, Value]) -> Value:
    """Each value on the way then leads straight there."""
    end = value
    while end in following:
        end = following[end]
    while value in following:
        after = following[value]
        following[value] = end
        value = after
    return end


@dataclass
class Module:
    """`data_layout` and `triple` are "" if the text has none. `symbols` is in source order, keyed by name."""

    data_layout: str = ""
    triple: str = ""
    header: list[str] = field(default_factory=list)  # source_filename, module asm, comdats, summary entries
    types: dict[str, Type] = field(default_factory=dict)  # named structs, keyed by their text
    symbols: dict[str, Symbol] = field(default_factory=dict)
    groups: dict[int, Attributes] = field(default_factory=dict)  # `attributes #N`
    named_metadata: dict[str, list[MDNode]] = field(default_factory=dict)
    nodes: list[MDNode] = field(default_factory=list)  # those with a number; every node that holds a symbol has one
    typed_symbols: dict[str, Type] = field(default_factory=dict)  # DXIL's pointees: see `formats.pointers`
    _layouts: dict[tuple[str, bool], Layout] = field(default_factory=dict, repr=False)

    @property
    def layout(self) -> Layout:
        key = self.data_layout, self.is_dxil
        if key not in self._layouts:
            self._layouts[key] = Layout(*key)
        return self._layouts[key]

    @property
    def variables(self) -> list[Variable]:
        return [s for s in self.symbols.values() if isinstance(s, Variable)]

    @property
    def functions(self) -> list[Function]:
        return [s for s in self.symbols.values() if isinstance(s, Function)]

    @property
    def definitions(self) -> list[Function]:
        return [f for f in self.functions if f.blocks]

    def instructions(self) -> list[Instr]:
        found: list[Instr] = []
        for function in self.definitions:
            found.extend(function.instructions())
        return found

    @property
    def is_dxil(self) -> bool:
        """Is this DXC's dialect, in which resources are lowered and the named metadata describes the shader?"""
        return self.triple == DXIL_TRIPLE

    def add_nodes(self, nodes: Iterable[MDNode]) -> None:
        """Give each node the next number."""
        first = max((node.number or 0 for node in self.nodes), default=-1) + 1
        for number, node in enumerate(nodes, first):
            node.number = number
            self.nodes.append(node)

    def metadata_symbols(self) -> set[Symbol]:
        """The symbols that metadata nodes mention."""
        held = [v for node in self.nodes for v in node.operands if v.type is not types.METADATA]
        return {value for value in nested(held) if isinstance(value, Symbol)}

    def group(self, attributes: Attributes) -> Attributes:
        """The same attributes as a group `#N` of this module, which is made if need be."""
        found = next((group for group in self.groups.values() if group == attributes), None)
        if found is None and attributes:
            number = max(self.groups, default=-1) + 1
            found = self.groups[number] = Attributes(attributes, number)
        return found or NO_ATTRIBUTES

    def declare(
        self, name: str, result: Type, parameters: Sequence[Type], attributes: Attributes = NO_ATTRIBUTES
    ) -> Function:
        """The function of this name, declared if need be."""
        found = self.symbols.get(name)
        if not isinstance(found, Function):
            found = self.symbols[name] = Function(name, result, [Argument(t) for t in parameters])
            found.attributes = self.group(attributes)
        return found


def nested(values: Iterable[Value]) -> list[Value]:
    """The values, and recursively the operands of those that are constants or `MDValue`s. It does not enter nodes."""
    found, pending = [], list(values)
    while pending:
        found.append(value := pending.pop())
        if isinstance(value, (Aggregate, Verbatim, MDValue, ConstExpr)):
            pending.extend(value.operands)
    return found
