"""Print a module as LLVM's text. Parsing the result and printing again gives the same text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import cast

from lanewise_frontend import floats, literals, types
from lanewise_frontend.ir import (
    Aggregate,
    Argument,
    Block,
    CallSite,
    Const,
    ConstExpr,
    Function,
    Instr,
    Module,
    Special,
    Symbol,
    Value,
    Variable,
    Verbatim,
    suffixed,
)
from lanewise_frontend.ops import BINARY, CASTS

DELETED = "<deleted>"  # a value that is no longer in its function; no parser accepts it
_BRACKETS = {"vector": ("<", ">"), "array": ("[", "]"), "struct": ("{ ", " }")}
_PLAIN_CALL = CallSite()


def _join(*words: str) -> str:
    return " ".join(filter(None, words))


def local_names(function: Function) -> dict[Value, str]:
    """The `%name` of each argument, block and result. Unnamed ones are numbered and repeated names made unique."""
    values: list[Argument | Block | Instr] = list(function.parameters)
    for block in function.blocks:
        values.append(block)
        values += [instr for instr in block.instrs if instr.type is not types.VOID]
    names: dict[Value, str] = {}
    reserved, uses, number = {value.name for value in values}, dict[str, int](), 0
    for value in values:
        name = value.name
        if not name:
            name, number = str(number), number + 1
        elif name not in uses:
            uses[name] = 0
        else:
            while name in reserved:
                uses[value.name] += 1
                name = suffixed(value.name, f".{uses[value.name]}")
            reserved.add(name)
        names[value] = "%" + name
    return names


class Printer:
    """Spells the values and instructions of one function, or constants alone if there is none."""

    def __init__(self, function: Function | None = None) -> None:
        self.names = local_names(function) if function else {}

    def value(self, v: Value) -> str:
        return self.names.get(v) or self._constant(v)

    def typed(self, v: Value) -> str:
        return f"{v.type.text} {self.names.get(v) or self._constant(v)}"

    def _listed(self, values: Sequence[Value]) -> str:
        return ", ".join(map(self.typed, values))

    def _constant(self, v: Value) -> str:
        if isinstance(v, Const):
            if v.type.kind == "float":
                text = floats.spell(v.bits, v.type)
            else:
                text = str(v.signed) if v.type.bits > 1 else ("false", "true")[v.bits]
            self.names[v] = text
            return text
        if isinstance(v, Symbol):
            return "@" + v.name
        if isinstance(v, Special):
            return v.word
        if isinstance(v, Aggregate):
            return self._aggregate(v)
        if isinstance(v, Verbatim):
            return self._fill(v.text, v.operands)
        if isinstance(v, ConstExpr):
            return f"{_join(v.op, *v.flags)} ({self._listed(v.operands) if v.op in BINARY else self._operands(v)})"
        return DELETED

    def _aggregate(self, v: Aggregate) -> str:
        t, members = v.type, v.operands
        if t.kind == "vector" and isinstance(members[0], Const) and members.count(members[0]) == len(members):
            return f"splat ({self.typed(members[0])})" if members[0].bits else "zeroinitializer"
        if t.kind == "array" and t.parts[0] is types.I8 and all(isinstance(m, Const) for m in members):
            return "c" + literals.escape(bytes(m.bits for m in members if isinstance(m, Const)))
        left, right = _BRACKETS[t.kind]
        text = left + self._listed(members) + right
        return f"<{text}>" if t.packed else text

    def _fill(self, text: str, operands: Sequence[Value]) -> str:
        """A debug record may name a value that is gone."""
        if not operands:
            return text
        first, *rest = text.split("\0")
        names = ("poison" if (name := self.value(v)) == DELETED else name for v in operands)
        return first + "".join(name + after for name, after in zip(names, rest, strict=True))

    def _operands(self, i: Instr) -> str:
        op, operands = i.op, i.operands
        if op in BINARY or op in ("icmp", "fcmp"):
            return f"{self.typed(operands[0])}, {self.value(operands[1])}"
        if op in CASTS:
            return f"{self.typed(operands[0])} to {i.type.text}"
        if op == "phi":
            edges = (f"[ {self.value(v)}, {self.value(b)} ]" for v, b in zip(operands, i.blocks, strict=True))
            return f"{i.type.text} {', '.join(edges)}"
        if op == "switch":
            cases = zip(operands[1:], i.blocks[1:], strict=True)
            lines = "".join(f"    {self._listed(case)}\n" for case in cases)
            return f"{self._listed([operands[0], i.blocks[0]])} [\n{lines}  ]"
        text = self._listed([*operands, *i.blocks] if i.blocks else operands)
        if op == "load":
            return f"{i.type.text}, {text}"
        if op in ("getelementptr", "alloca"):
            return f"{i.source}, {text}" if text else str(i.source)
        if op == "shufflevector":
            return f"{text}, {self._mask(i)}"
        if i.indices:
            return f"{text}, {', '.join(map(str, i.indices))}"
        return text or ("void" if op == "ret" else "")

    def _mask(self, i: Instr) -> str:
        t = (types.scalable if i.type.kind == "scalable" else types.vector)(types.I32, len(i.indices))
        if set(i.indices) in ({0}, {-1}):
            return f"{t} {'poison' if i.indices[0] else 'zeroinitializer'}"
        return f"{t} <{', '.join(f'i32 {n}' if n >= 0 else 'i32 poison' for n in i.indices)}>"

    def _call(self, i: Instr) -> str:
        site, arguments = i.site or _PLAIN_CALL, i.arguments
        if any(site.attributes):
            pairs = zip(arguments, site.attributes, strict=True)
            listed = ", ".join(_join(a.type.text, words, self.value(a)) for a, words in pairs)
        else:
            listed = self._listed(arguments)
        bundles, at = [], len(arguments)
        for tag, count in site.bundles:
            bundles.append(f"{tag}({self._listed(i.operands[at : at + count])})")
            at += count
        call = f"{self.value(i.operands[-1])}({listed})"
        bundled = f"[ {', '.join(bundles)} ]" if bundles else ""
        return _join(site.tail, "call", *i.flags, site.prefix, (i.source or i.type).text, call, site.suffix, bundled)

    def instruction(self, i: Instr) -> str:
        if i.op == "call":
            text = self._call(i)
        elif i.op[0] == "#":
            return f"  {i.op}({self.value(i.operands[0])})"
        elif i.is_unmodelled:
            text = self._fill(i.detail, i.operands)
        else:
            text = _join(i.op, *i.flags, i.detail, self._operands(i), i.ordering)
            if i.align:
                text += f", align {i.align}"
            if i.op == "alloca" and i.type.space:
                text += f", addrspace({i.type.space})"
        name = self.names.get(i)
        return f"{name} = {text}{i.metadata}" if name else text + i.metadata


def _variable(v: Variable) -> str:
    value = v.initializer
    if value is not None and v.keyword in ("alias", "ifunc"):
        content = f"{v.content}, {Printer().value(value) if isinstance(value, ConstExpr) else Printer().typed(value)}"
    else:
        content = _join(v.content.text, Printer().value(value) if value is not None else "")
    suffix = v.suffix if v.suffix[:1] in ("", ",") else " " + v.suffix
    return f"@{v.name} = {_join(v.prefix, v.keyword, content)}{f', align {v.align}' if v.align else ''}{suffix}"


def _function(f: Function) -> Iterator[tuple[str, Instr | Symbol | None]]:
    printer = Printer(f if f.blocks else None)
    parameters = [_join(p.type.text, p.attributes, printer.names.get(p, "")) for p in f.parameters]
    signature = _join(f.prefix, f.result.text, f"@{f.name}({', '.join(parameters + ['...'] * f.variadic)})", f.suffix)
    yield (f"define {signature} {{" if f.blocks else f"declare {signature}"), f
    for block in f.blocks:
        if block is not f.blocks[0]:
            yield "", None
        if block.name or block is not f.blocks[0]:
            yield printer.names[block][1:] + ":", None
        for instr in block.instrs:
            yield "  " + printer.instruction(instr), instr
    if f.blocks:
        yield "}", None


def statements(module: Module) -> Iterator[tuple[str, Instr | Symbol | None]]:
    """The module's text, a statement at a time (a `switch` takes several lines), each with what it prints."""
    header = [line for line in module.header if line.startswith("source_filename")]
    header += [f'target datalayout = "{module.data_layout}"'] * bool(module.data_layout)
    header += [f'target triple = "{module.triple}"'] * bool(module.triple)
    header += [line for line in module.header if line.startswith("module")]
    numbered = next((int(f.name) for f in module.functions if f.name.isdecimal()), inf)
    first = {v: None for v in module.variables if not v.name.isdecimal() or int(v.name) < numbered}  # numbers ascend
    rest = [symbol for symbol in module.symbols.values() if symbol not in first]
    named = [f"{text} = type {t.body if t.kind == 'struct' else 'opaque'}" for text, t in module.types.items()]
    sections: list[Sequence[tuple[str, Instr | Symbol | None]]] = [
        [(line, None) for line in header],
        [(line, None) for line in named],
        [(line, None) for line in module.header if line[0] == "$"],
        [(_variable(v), v) for v in first],
        *(list(_function(s)) if isinstance(s, Function) else [(_variable(cast(Variable, s)), s)] for s in rest),
        [(f"attributes #{n} = {{ {text} }}", None) for n, text in module.groups.items()],
        [(Printer().value(line), None) for line in module.metadata],
    ]
    for number, section in enumerate(filter(None, sections)):
        if number:
            yield "", None
        yield from section


def print_module(module: Module) -> str:
    return "".join(text + "\n" for text, _ in statements(module))
