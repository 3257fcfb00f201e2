"""Print a module as LLVM's text. Parsing the result and printing again gives the same text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Final, cast

from lanewise_frontend import ir
from lanewise_frontend.formats.text import literals
from lanewise_frontend.ir import Aggregate, Argument, Block, Const, ConstExpr, Function, Instr, Symbol, Value, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.floats import spell as spell_float
from lanewise_frontend.ir.metadata import Attachments, MDNode, MDString, MDValue, MDWord
from lanewise_frontend.ir.ops import BINARY, CASTS
from lanewise_frontend.ir.types import Type

DELETED = "<deleted>"  # a value that is no longer in its function; no parser accepts it
_BRACKETS = {"vector": ("<", ">"), "array": ("[", "]"), "struct": ("{ ", " }")}
_PLAIN_CALL: Final = ir.CallSite()

Statement = tuple[str, Instr | Symbol | None]  # a text, and what it prints


def _join(*words: str | Attributes) -> str:
    return " ".join([str(word) for word in words if word])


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
                name = ir.suffixed(value.name, f".{uses[value.name]}")
            reserved.add(name)
        names[value] = "%" + name
    return names


class Printer:
    """Spells the values and instructions of one function, or constants alone if there is none."""

    UNSPECIFIED_LANE = "poison"  # of a shuffle mask

    def __init__(self, function: Function | None = None) -> None:
        self.names = local_names(function) if function else {}

    def value(self, v: Value) -> str:
        return self.names.get(v) or self._constant(v)

    def typed(self, v: Value) -> str:
        return f"{v.type.text} {self.names.get(v) or self._constant(v)}"

    def _listed(self, values: Sequence[Value]) -> str:
        return ", ".join([self.typed(v) for v in values])

    def _constant(self, v: Value) -> str:
        if isinstance(v, Const):
            if v.type.kind == "float":
                text = spell_float(v.bits, v.type)
            else:
                text = str(v.signed) if v.type.bits > 1 else ("false", "true")[v.bits]
            self.names[v] = text
            return text
        if isinstance(v, Symbol):
            return "@" + v.name
        if isinstance(v, ir.Special):
            return v.word
        if isinstance(v, Aggregate):
            return self._aggregate(v)
        if isinstance(v, ir.Verbatim):
            return self._fill(v.text, v.operands)
        if isinstance(v, ConstExpr):
            return f"{_join(v.op, *v.flags)} ({self._listed(v.operands) if v.op in BINARY else self._operands(v)})"
        return self.metadata(v) if v.type is types.METADATA else DELETED

    def metadata(self, v: Value) -> str:
        if isinstance(v, MDNode):
            return self.node(v) if v.number is None else f"!{v.number}"
        if isinstance(v, MDString):
            return f'!"{v.text}"'
        if isinstance(v, MDValue):
            listed = ", ".join(f"{each.type.text} {self._mentioned(each)}" for each in v.operands)
            return f"!DIArgList({listed})" if v.is_list else listed
        return v.text if isinstance(v, MDWord) else self.typed(v)

    def _mentioned(self, v: Value) -> str:
        """A debug record may name a value that is gone."""
        return "poison" if (name := self.value(v)) == DELETED else name

    def node(self, node: MDNode) -> str:
        """A metadata node in full."""
        fields = [self.metadata(operand) for operand in node.operands]
        if node.labels:
            fields = [f"{label}: {text}" for label, text in zip(node.labels, fields, strict=True)]
        text = f"!{node.kind}({', '.join(fields)})" if node.kind else f"!{{{', '.join(fields)}}}"
        return f"distinct {text}" if node.distinct else text

    def attachments(self, metadata: Attachments) -> list[str]:
        return [f"!{kind} {self.metadata(node)}" for kind, node in metadata]

    def parameter_name(self, parameter: Argument) -> str:
        return self.names.get(parameter, "")

    def label(self, block: Block) -> str:
        return self.names[block][1:] + ":"

    def struct_body(self, t: Type) -> str:
        return t.body

    def is_splat(self, v: Aggregate) -> bool:
        members = v.operands
        return v.type.kind == "vector" and isinstance(members[0], Const) and members.count(members[0]) == len(members)

    def _aggregate(self, v: Aggregate) -> str:
        t, members = v.type, v.operands
        if self.is_splat(v):
            return f"splat ({self.typed(members[0])})" if cast(Const, members[0]).bits else "zeroinitializer"
        if t.kind == "array" and t.parts[0] is types.I8 and all(isinstance(m, Const) for m in members):
            return "c" + literals.escape(bytes(m.bits for m in members if isinstance(m, Const)))
        left, right = _BRACKETS[t.kind]
        text = left + self._listed(members) + right
        return f"<{text}>" if t.packed else text

    def _fill(self, text: str, operands: Sequence[Value]) -> str:
        if not operands:
            return text
        first, *rest = text.split("\0")
        return first + "".join(self.value(v) + after for v, after in zip(operands, rest, strict=True))

    def _operands(self, i: Instr) -> str:
        op, operands = i.op, i.operands
        if op in BINARY or op in ("icmp", "fcmp"):
            return f"{self.typed(operands[0])}, {self.value(operands[1])}"
        if op in CASTS:
            return f"{self.typed(operands[0])} to {i.type.text}"
        if op == "load":
            return f"{i.type.text}, {self.typed(operands[0])}"
        if op == "phi":
            edges = (f"[ {self.value(v)}, {self.value(b)} ]" for v, b in zip(operands, i.blocks, strict=True))
            return f"{i.type.text} {', '.join(edges)}"
        if op == "switch":
            cases = zip(operands[1:], i.blocks[1:], strict=True)
            lines = "".join(f"    {self._listed(case)}\n" for case in cases)
            return f"{self._listed([operands[0], i.blocks[0]])} [\n{lines}  ]"
        text = self._listed([*operands, *i.blocks] if i.blocks else operands)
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
            return f"{t} {self.UNSPECIFIED_LANE if i.indices[0] else 'zeroinitializer'}"
        return f"{t} <{', '.join(f'i32 {n if n >= 0 else self.UNSPECIFIED_LANE}' for n in i.indices)}>"

    def _call(self, i: Instr) -> str:
        site, arguments = i.site or _PLAIN_CALL, i.arguments
        if any([words.items for words in site.arguments]):
            pairs = zip(arguments, site.arguments, strict=True)
            listed = ", ".join([_join(a.type.text, words, self.value(a)) for a, words in pairs])
        else:
            listed = self._listed(arguments)
        head = "call"
        if site.tail or i.flags or site.convention or site.result.items:
            head = _join(site.tail, head, " ".join(i.flags), site.convention, site.result)
        text = f"{head} {(i.source or i.type).text} {self.value(i.operands[-1])}({listed})"
        if site.attributes.items:
            text = f"{text} {site.attributes}"
        bundles, at = [], len(arguments)
        for tag, count in site.bundles:
            bundles.append(f'"{tag}"({self._listed(i.operands[at : at + count])})')
            at += count
        return f"{text} [ {', '.join(bundles)} ]" if bundles else text

    def _operation(self, i: Instr) -> str:
        text = f"{i.op} {' '.join(i.flags)}" if i.flags else i.op
        if i.detail:
            text = f"{text} {i.detail}"
        if operands := self._operands(i):
            text = f"{text} {operands}"
        if i.ordering:
            text = f"{text} {i.ordering}"
        if i.align:
            text = f"{text}, align {i.align}"
        return f"{text}, addrspace({i.type.space})" if i.op == "alloca" and i.type.space else text

    def instruction(self, i: Instr) -> str:
        if i.op == "call":
            text = self._call(i)
        elif i.op[0] == "#":
            return f"  {i.op}({', '.join([self.value(v) for v in i.operands])})"
        elif i.detail and i.is_unmodelled:
            text = self._fill(i.detail, i.operands)
        else:
            text = self._operation(i)
        if i.metadata.items:
            text = ", ".join([text, *self.attachments(i.metadata)])
        name = self.names.get(i)
        return f"{name} = {text}" if name else text


def _variable(v: ir.Variable, printer: Printer) -> str:
    value = v.initializer
    if value is not None and v.keyword in ("alias", "ifunc"):
        content = f"{v.content}, {printer.value(value) if isinstance(value, ConstExpr) else printer.typed(value)}"
    else:
        content = _join(v.content.text, printer.value(value) if value is not None else "")
    space = f"addrspace({v.type.space})" if v.type.space and v.keyword in ("global", "constant") else ""
    host = "externally_initialized" if v.is_externally_initialized else ""
    head = _join(f"@{v.name} =", v.linkage, v.qualifiers.without(host), space, host, v.keyword, content)
    properties = [*(word.spelled() for word in v.placement), f"align {v.align}" if v.align else ""]
    return _join(", ".join(filter(None, [head, *properties, *printer.attachments(v.metadata)])), v.attributes)


def _signature(f: Function, printer: Printer, program_space: int) -> str:
    parameters = [_join(p.type.text, p.attributes, printer.parameter_name(p)) for p in f.parameters]
    if f.variadic:
        parameters.append("...")
    unnamed = [word for word in ("unnamed_addr", "local_unnamed_addr") if f.qualifiers.has(word)]
    space = f"addrspace({f.type.space})" if f.type.space != program_space else ""
    collector = [word.spelled() for word in f.placement if word.name == "gc"]
    head = _join(f.linkage, f.qualifiers.without(*unnamed), f.convention, f.result_attributes, f.result.text)
    tail = _join(*unnamed, space, f.attributes, f.placement.without("gc"), f"align {f.align}" if f.align else "")
    text = _join(head, f"@{f.name}({', '.join(parameters)})", tail, *collector, *map(printer.value, f.data))
    attached = printer.attachments(f.metadata)
    return _join("define", text, *attached, "{") if f.blocks else _join("declare", *attached, text)


def _function(f: Function, printer: Printer, program_space: int) -> list[Statement]:
    found: list[Statement] = [(_signature(f, printer, program_space), f)]
    for block in f.blocks:
        if block is not f.blocks[0]:
            found.append(("", None))
        if block.name or block is not f.blocks[0]:
            found.append((printer.label(block), None))
        for instr in block.instrs:
            found.append(("  " + printer.instruction(instr), instr))
    if f.blocks:
        found.append(("}", None))
    return found


def _group(group: Attributes) -> str:
    return " ".join(word.spelled(in_group=True) for word in group)


def _metadata_lines(module: ir.Module, printer: Printer) -> Iterator[str]:
    for name, nodes in module.named_metadata.items():
        yield f"!{name} = {printer.node(MDNode(nodes))}"
    for node in module.nodes:
        yield f"!{node.number} = {printer.node(node)}"


def _symbol(symbol: Symbol, printer: Printer, program_space: int) -> list[Statement]:
    if isinstance(symbol, Function):
        return _function(symbol, printer, program_space)
    return [(_variable(cast(ir.Variable, symbol), printer), symbol)]


def statements(module: ir.Module, printer_of: Callable[[Function | None], Printer] = Printer) -> list[Statement]:
    """The module's text, a statement at a time. A `switch` takes several lines."""
    printer, space = printer_of(None), literals.address_space("", module.data_layout, "P")
    header = [line for line in module.header if line.startswith("source_filename")]
    targets = {"datalayout": module.data_layout, "triple": module.triple}
    header += [f'target {key} = "{text}"' for key, text in targets.items() if text]
    header += [line for line in module.header if line.startswith("module")]
    numbered = next((int(f.name) for f in module.functions if f.name.isdecimal()), inf)
    first = {v: None for v in module.variables if not v.name.isdecimal() or int(v.name) < numbered}  # numbers ascend
    rest = [symbol for symbol in module.symbols.values() if symbol not in first]
    named = [
        f"{text} = type {printer.struct_body(t) if t.kind == 'struct' else 'opaque'}"
        for text, t in module.types.items()
    ]
    sections: list[list[Statement]] = [
        [(line, None) for line in header],
        [(line, None) for line in named],
        [(line, None) for line in module.header if line[0] == "$"],
        [(_variable(v, printer), v) for v in first],
        *[_symbol(s, printer_of(s) if isinstance(s, Function) and s.blocks else printer, space) for s in rest],
        [(f"attributes #{n} = {{ {_group(group)} }}", None) for n, group in module.groups.items()],
        [(line, None) for line in _metadata_lines(module, printer)],
        [(line, None) for line in module.header if line[0] == "^"],
    ]
    found: list[Statement] = []
    for section in sections:
        if found and section:
            found.append(("", None))
        found += section
    return found


def joined(printed: list[Statement]) -> str:
    return "\n".join([text for text, _ in printed]) + "\n" if printed else ""


def origins(printed: list[Statement]) -> dict[int, int]:
    """For each line of the statements' text, the line of the input that it came from."""
    found, line, made_from = {}, 1, 0
    for text, source in printed:
        if source is not None:
            made_from = source.line
        if made_from and (source is not None or text.startswith("  %")):  # a cast of DXIL's follows its pointer
            found[line] = made_from
        line += text.count("\n") + 1
    return found


def print_module(module: ir.Module) -> str:
    return joined(statements(module))
