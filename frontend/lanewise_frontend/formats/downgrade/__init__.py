"""Copy a module into LLVM 3.7's terms. The printer and the bitcode writer both start from this copy."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.bitcode.codes import inexpressible
from lanewise_frontend.formats.debug_info import reachable_nodes
from lanewise_frontend.formats.downgrade import dialect
from lanewise_frontend.formats.downgrade.infer import Inference
from lanewise_frontend.formats.pointers import TypedSpecial, completed
from lanewise_frontend.ir import Argument, CallSite, ConstExpr, Function, Module, Symbol, Value, Variable, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.metadata import Attachments, MDNode
from lanewise_frontend.ir.types import Type


@dataclass(frozen=True)
class Downgraded:
    """`module` is a typed module. `types` has its types, each after its parts. `copies` maps originals to copies."""

    module: Module
    types: list[Type]
    copies: Mapping[Value, Value]


def downgrade(module: Module) -> Downgraded:
    """Raises LegalizeError for what 3.7 cannot express."""
    for line in module.header:
        if not line.startswith("source_filename"):
            raise inexpressible(f"'{line[:80]}'")
    return _Downgrade(module).run()


class _Downgrade:
    def __init__(self, module: Module) -> None:
        self.original, self.made, self.inference = module, Module(module.data_layout, module.triple), Inference(module)
        self.nodes = {node: MDNode(distinct=node.distinct) for node in reachable_nodes(module)}
        self.groups: dict[Attributes, Attributes] = {}
        self.sites: dict[int, CallSite] = {}  # by the `id` of the original, which many calls share

    def run(self) -> Downgraded:
        original, made, inference = self.original, self.made, self.inference
        symbol: Symbol | None = None
        try:
            for symbol in (*original.variables, *original.functions):
                made.symbols[symbol.name] = inference.copies[symbol] = self.symbol(symbol)
            for symbol, variable in zip(original.variables, made.variables, strict=True):
                if symbol.initializer:
                    variable.initializer = inference.operand(symbol.initializer, variable.content)
            for symbol, function in zip(original.functions, made.functions, strict=True):
                if symbol.blocks:
                    self.body(symbol, function)
        except LegalizeError as error:
            line = error.diagnostic.line or (symbol.line if symbol else 0)
            raise LegalizeError(error.diagnostic.message, line) from None
        self.metadata()
        made.groups = dict(enumerate(self.groups.values()))
        made.types = {t.text: t for t in inference.types if t.is_named}
        return Downgraded(made, list(inference.types), inference.copies)

    def symbol(self, symbol: Symbol) -> Symbol:
        dialect.check_symbol(symbol)
        made = self.function(symbol) if isinstance(symbol, Function) else self.variable(cast(Variable, symbol))
        self.inference.use(made.type)
        made.align, made.line, made.qualifiers = symbol.align, symbol.line, dialect.qualifiers(symbol)
        return made

    def variable(self, variable: Variable) -> Symbol:
        content = self.inference.signatures.content(variable)
        made = Variable(variable.name, content, None, variable.linkage, variable.keyword)
        made.type = types.typed_pointer(content, variable.type.space)
        return made

    def function(self, function: Function) -> Symbol:
        t = self.inference.signatures.function(function)
        parameters = [
            Argument(typed, parameter.name, dialect.attributes(parameter.attributes))
            for parameter, typed in zip(function.parameters, t.parts[1:], strict=True)
        ]
        self.inference.copies.update(zip(function.parameters, parameters, strict=True))
        made = Function(function.name, t.parts[0], parameters, function.linkage)
        made.type, made.convention = types.typed_pointer(t), function.convention
        made.attributes = self.group(function.attributes)
        made.result_attributes = dialect.attributes(function.result_attributes)
        made.metadata = self.attachments(function.metadata)
        return made

    def group(self, attributes: Attributes) -> Attributes:
        kept = dialect.function_attributes(attributes)
        return kept and self.groups.setdefault(kept, Attributes(kept, len(self.groups)))

    def site(self, site: CallSite) -> CallSite:
        tail = "" if site.tail == "notail" else site.tail
        arguments = tuple(map(dialect.attributes, site.arguments))
        return CallSite(tail, site.convention, dialect.attributes(site.result), arguments, self.group(site.attributes))

    def body(self, function: Function, made: Function) -> None:
        self.inference.body(function, made)
        for instr in made.instructions():
            if instr.site is not None:
                if (key := id(instr.site)) not in self.sites:
                    self.sites[key] = self.site(instr.site)
                instr.site = self.sites[key]
            if instr.metadata.items:
                instr.metadata = self.attachments(instr.metadata)

    def attachments(self, attachments: Attachments) -> Attachments:
        return Attachments((kind, self.nodes[node]) for kind, node in attachments)

    def metadata(self) -> None:
        for node, made in self.nodes.items():
            if node.kind:
                raise inexpressible(f"LLVM 22's debug info, such as !{node.kind}")
            made.operands = [self.in_metadata(operand) for operand in node.operands]
        self.made.add_nodes(self.nodes.values())
        for name, nodes in self.original.named_metadata.items():
            self.made.named_metadata[name] = [self.nodes[node] for node in nodes]

    def in_metadata(self, value: Value) -> Value:
        inference = self.inference
        if value.type is types.METADATA:
            return self.nodes[value] if isinstance(value, MDNode) else value
        if isinstance(value, TypedSpecial):
            return inference.operand(value, types.typed_pointer(completed(value.pointee), value.type.space))
        if isinstance(value, ConstExpr) and value.op == "bitcast" and value.source:
            t = types.typed_pointer(completed(value.source), value.type.space)
            return inference.interned(ConstExpr("bitcast", t, [inference.operand(value.operands[0])]))
        return inference.operand(value)
