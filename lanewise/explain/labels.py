"""Names for classes, and terms spelled much as LLVM spells instructions.

A class is named after the value that it holds: `%sum`, or `%sum.i0` for a lane of it. One that a rule offers in place
of `%sum` is `%sum'`, and any other is `%t2.17`: class 17 of run 2.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from lanewise.check.meaning.concrete import spelled
from lanewise_egraph.language import codes
from lanewise_egraph.language.helpers import HELPERS
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.plain import PlainGraph
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend import ir
from lanewise_frontend.formats.text.printer import Printer
from lanewise_frontend.ir import Function, Value, floats, types
from lanewise_frontend.ir.ops import CASTS, OPS, flag_words
from lanewise_frontend.ir.types import Type

LEAVES = ("const", "leaf", "poison", "undef")
_LONGEST = 48  # characters of a constant


def _lane(name: str, index: int) -> str:
    return name[0] + ir.suffixed(name[1:], f".i{index}") if name[1:2] == '"' else f"{name}.i{index}"


def _placed(names: list[str], place: tuple[int, int] | None) -> str:
    """A lane of a blend."""
    if place is None:
        return "poison"
    operand, lane = place
    return f"{names[operand]}[{lane}]" if lane >= 0 else names[operand]


class Labels:
    def __init__(self, run: Rewrite, number: int, names: dict[Value, str], graph: PlainGraph) -> None:
        self.run, self.graph, self.decode = run, graph, graph.dag.types.decode
        self.number, self.names = number, names
        self._masks = [mask for mask, _ in graph.dag.masks]
        self._blends = graph.blends

    @cached_property
    def aliases(self) -> list[list[str]]:
        """All the names of each class, the best one first."""
        graph, found = self.graph, list[list[str]]()
        offered = defaultdict(list)  # the classes in whose place each one is offered
        for c, nodes in enumerate(graph.nodes):
            for operands in (node.operands for node in nodes if node.op == EDGE):
                offered[operands[0]].append(c)
        taken: set[str] = set()
        for c, nodes in enumerate(graph.nodes):
            names = [self._leaf(c, node) for node in nodes if node.op in LEAVES]
            for site, path in sorted(graph.origins.get(c, ()), key=self._rank):
                if name := self.names.get(graph.dag.sites[site].instr):
                    for index in path:
                        name = _lane(name, index)
                    names.append(name)
            wholes = [
                (found[n.operands[0]][0], n.immediate("start")) for n in nodes if n.op == "slice" and n.operands[0] < c
            ]
            names = names or [_lane(whole, index) for whole, index in wholes if whole[0] == "%"]
            olds = [*offered[c], *(node.operands[0] for node in nodes if node.op == "materialize")]
            older = [found[old][0] for old in olds if old < c and found[old][0][0] == "%"]
            if older and not names:
                names = [older[0] + "'"]
                while names[0] in taken:
                    names[0] += "'"
                taken.add(names[0])
            found.append(list(dict.fromkeys(names)) or [self._numbered(c)])
        return found

    def _rank(self, origin: tuple[int, tuple[int, ...]]) -> tuple[bool, int, tuple[int, ...]]:
        """The first site names a class. But if the input calls it `%6`, that says more than `%5.i0` does."""
        site, path = origin
        return bool(path) and not self.graph.dag.sites[site].instr.name, site, path

    def name(self, c: int) -> str:
        return self.aliases[c][0]

    def type(self, c: int) -> Type:
        return self.decode(self.graph.types[c])

    def is_leaf(self, c: int) -> bool:
        return any(node.op in LEAVES for node in self.graph.nodes[c])

    def is_new(self, c: int) -> bool:
        """Is this a value that only a rule thought of?"""
        return not self.is_leaf(c) and (self.name(c).endswith("'") or self.name(c) == self._numbered(c))

    def _numbered(self, c: int) -> str:
        return f"%t{self.number}.{c}"

    def is_instruction(self, node: Node) -> bool:
        """Has LLVM such an instruction, or is it only a step on the way to one?"""
        if node.op in HELPERS:
            return bool(HELPERS[node.op].llvm)
        return node.op == "blend" or node.op.removeprefix("dx.op.").partition(":")[0] in OPS

    @cached_property
    def owners(self) -> dict[int, Function]:
        """The function of each class that is not made of constants alone."""
        graph, skeletons = self.graph, self.graph.dag.skeletons
        held: dict[Value, Function] = {p: each.function for each in skeletons for p in each.function.parameters}
        at = {site: each.function for each in skeletons for site in each.sites}
        found = {c: at[min(origins)[0]] for c, origins in graph.origins.items() if origins}
        for c, nodes in enumerate(graph.nodes):
            owners = [held.get(graph.dag.leaves[node.mode]) for node in nodes if node.op == "leaf"]
            owners += [found.get(operand) for node in nodes for operand in node.operands]
            if owner := next(filter(None, owners), None):
                found.setdefault(c, owner)
        return found

    def _leaf(self, c: int, node: Node) -> str:
        op, _, mode, _ = node
        t = self.type(c)
        if op == "leaf":
            value = self.graph.dag.leaves[mode]
            text = self.names.get(value) or Printer().value(value)
            return text if text[0] in "%@" or len(text) <= _LONGEST else f"{text[: _LONGEST - 4]} ..."
        if op != "const" or (not mode and t.scalar.kind not in ("int", "float")):
            return op if op != "const" else Printer().value(ir.zero(t))
        lane, bits = t.scalar, codes.decode_constant(mode, t.scalar)
        text = spelled(lane, floats.to_float(bits, lane) if lane.kind == "float" else bits)
        return f"splat ({text})" if t.lanes else text

    def definition(self, c: int, node: Node, names: list[str] | None = None) -> str:
        effect = self.type(c) is types.VOID or node.op in ("store", "seq", "rest", "touch", "nop")
        return f"{'' if effect else f'{self.name(c)} = '}{self.term(c, node, names)}"

    def term(self, c: int, node: Node, names: list[str] | None = None) -> str:
        """`names` are those to give its operands."""
        op, t = node.op, self.type(c)
        names = list(map(self.name, node.operands)) if names is None else names
        listed, first = ", ".join(names), self.type(node.operands[0]) if node.operands else t
        if op == EDGE or op in LEAVES:
            return listed or self._leaf(c, node)
        if op == "blend":
            return f"blend {t} <{', '.join(_placed(names, place) for place in self._blends[node.mode])}>"
        if op not in HELPERS:
            return self._op(op, flag_words(node.flags), t, first, listed)
        llvm, k = HELPERS[op].llvm, {name: node.immediate(name) for name in HELPERS[op].fields}
        match op:
            case "slice" if k["lanes"]:
                return f"shufflevector {first} {listed}, <{k['start']} .. {k['start'] + k['lanes'] - 1}>"
            case "slice" | "insert_at":
                opcode = llvm.replace("element", "value") if first.is_aggregate else llvm
                return f"{opcode} {first} {listed}, {k['start' if op == 'slice' else 'index']}"
            case "shuffle":
                mask = ", ".join(str(n) if n >= 0 else "poison" for n in self._masks[k["mask"]])
                return f"{llvm} {first} {listed}, <{mask}>"
            case "load" | "store":
                head = f"{op} unresolved {t}" if k["unresolved"] else f"{op} {t}"
                return f"{head}, ptr {listed}" if op == "load" else f"{head} {names[0]}, ptr {names[1]}"
            case "gep":
                return f"{llvm} {self.decode(k['source'])}, ptr {listed}"
            case "member":
                shapes = self.run.builder.shapes
                path = listed if k["shape"] in shapes.unbounded else f"{names[0]}, 0, {names[1]}"
                return f"{llvm} {shapes.types[k['shape']]}, ptr {path}"
            case "ptradd":
                return f"{llvm} i8, ptr {listed}, {k['offset']}"
            case "address":
                return f"address {' + '.join(n for n in (*names, str(k['offset'])) if n != '0')}"
            case "subscript":
                return f"subscript {names[0]}[{names[1]}], stride {k['stride']}"
            case "column":
                return f"column {k['index']} of {listed}"
            case "scaled" | "append":
                return f"{op} {t} {names[0]} * {k['stride']} + {names[1]}"
            case "bitcast_lanes":
                return f"{llvm} {first} {listed} to {t}"
            case "bits":
                return f"bits {k['start']} .. {k['start'] + k['length'] - 1} of {first} {listed}"
            case "extract":
                return f"{llvm} {first} {listed}" + (f" (at least {k['least']})" if k["least"] else "")
        shown = [str(value) for name, value in k.items() if value and name not in ("flags", "site", "number")]
        head = ".".join([llvm if op == "insert" else op, *shown])
        return " ".join(filter(None, (head, "" if t is types.VOID else t.text, listed)))

    def _op(self, op: str, flags: tuple[str, ...], t: Type, first: Type, listed: str) -> str:
        name, _, field = op.partition(":")
        row = OPS[name.removeprefix("dx.op.")]
        if row.intrinsic or row.dx:
            callee = name if name != row.name or not row.intrinsic else f"llvm.{row.intrinsic}"
            call = f"@{callee.replace('llvm.gpu.', f'llvm.{self.run.prefix}.')}({listed})"
            return " ".join(("call", *flags, t.text, f"{call}.{field}" if field else call))
        opcode, _, predicate = name.partition(".")
        operands = f"{listed} to {t}" if name in CASTS else listed
        return " ".join(filter(None, (opcode, *flags, predicate, (t if opcode == "select" else first).text, operands)))
