"""Names for classes, and terms spelled much as LLVM spells instructions.

A class is named after the value that it holds: `%sum`, or `%sum.i0` for a lane of it. One that a rule offers in place
of `%sum` is `%sum'`, and any other is `%t2.17`: class 17 of run 2.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from lanewise_egraph.engine.bridge import EDGE, Node
from lanewise_egraph.language import codes
from lanewise_extract.graph import Graph
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend import ir
from lanewise_frontend.formats.text.printer import Printer
from lanewise_frontend.ir import Const, Function, Value, floats, types
from lanewise_frontend.ir.ops import CASTS, OPS, flag_words
from lanewise_frontend.ir.types import Type

LEAVES = ("const", "leaf", "poison", "undef")
_SPELLED = {
    "extract": "extractelement",
    "insert": "insertelement",
    "shuffle": "shufflevector",
    "bitcast_lanes": "bitcast",
}
_INSTRUCTIONS = {"slice", "insert_at", "load", "store", "phi", "gep", "member", "ptradd", "splat", "blend", *_SPELLED}
_LONGEST = 48  # characters of a constant


def _lane(name: str, index: int) -> str:
    return name[0] + ir.suffixed(name[1:], f".i{index}") if name[1:2] == '"' else f"{name}.i{index}"


def _placed(names: list[str], place: tuple[int, int] | None) -> str:
    """A lane of a blend."""
    return "poison" if place is None else names[place[0]] + f"[{place[1]}]" * (place[1] >= 0)


def _real(bits: int, t: Type) -> str:
    """The shortest decimal that rounds to this float."""
    value = floats.to_float(bits, t)
    rounded = (float(f"{value:.{digits}g}") for digits in range(1, 18))
    return repr(next((x for x in rounded if floats.narrow(floats.double_bits(x), t) == bits), value))


class Labels:
    def __init__(self, run: Rewrite, number: int, names: dict[Value, str], graph: Graph) -> None:
        self.run, self.graph, self.decode = run, graph, graph.dag.types.decode
        self.number, self.names = number, names
        self._masks = [mask for mask, _ in graph.dag.masks]
        self._blends = list(graph.dag.blends)

    @cached_property
    def aliases(self) -> list[list[str]]:
        """All the names of each class, the best one first."""
        graph, found = self.graph, list[list[str]]()
        offered = defaultdict(list)  # the classes in whose place each one is offered
        for c, nodes in enumerate(graph.nodes):
            for operands in (node[3] for node in nodes if node[0] == EDGE):
                offered[operands[0]].append(c)
        taken: set[str] = set()
        for c, nodes in enumerate(graph.nodes):
            names = [self._leaf(c, node) for node in nodes if node[0] in LEAVES]
            for site, path in sorted(graph.origins.get(c, ())):
                if name := self.names.get(graph.dag.sites[site].instr):
                    for index in path:
                        name = _lane(name, index)
                    names.append(name)
            wholes = [(found[n[3][0]][0], n[2] >> 16) for n in nodes if n[0] == "slice" and n[3][0] < c]
            names = names or [_lane(whole, index) for whole, index in wholes if whole[0] == "%"]
            olds = [*offered[c], *(node[3][0] for node in nodes if node[0] == "materialize")]
            older = [found[old][0] for old in olds if old < c and found[old][0][0] == "%"]
            if older and not names:
                names = [older[0] + "'"]
                while names[0] in taken:
                    names[0] += "'"
                taken.add(names[0])
            found.append(list(dict.fromkeys(names)) or [self._numbered(c)])
        return found

    def name(self, c: int) -> str:
        return self.aliases[c][0]

    def type(self, c: int) -> Type:
        return self.decode(self.graph.types[c])

    def is_leaf(self, c: int) -> bool:
        return any(node[0] in LEAVES for node in self.graph.nodes[c])

    def is_new(self, c: int) -> bool:
        """Is this a value that only a rule thought of?"""
        return not self.is_leaf(c) and (self.name(c).endswith("'") or self.name(c) == self._numbered(c))

    def _numbered(self, c: int) -> str:
        return f"%t{self.number}.{c}"

    def is_instruction(self, node: Node) -> bool:
        """Has LLVM such an instruction, or is it only a step on the way to one?"""
        return node[0] in _INSTRUCTIONS or node[0].removeprefix("dx.op.").partition(":")[0] in OPS

    @cached_property
    def owners(self) -> dict[int, Function]:
        """The function of each class that is not made of constants alone."""
        graph, skeletons = self.graph, self.graph.dag.skeletons
        held: dict[Value, Function] = {p: each.function for each in skeletons for p in each.function.parameters}
        at = {site: each.function for each in skeletons for site in each.sites}
        found = {c: at[min(origins)[0]] for c, origins in graph.origins.items() if origins}
        for c, nodes in enumerate(graph.nodes):
            owners = [held.get(graph.dag.leaves[node[2]]) for node in nodes if node[0] == "leaf"]
            owners += [found.get(operand) for node in nodes for operand in node[3]]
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
        bits = codes.decode_constant(mode, t.scalar)
        text = _real(bits, t.scalar) if t.scalar.kind == "float" else Printer().value(Const(t.scalar, bits))
        return f"splat ({text})" if t.lanes else text

    def definition(self, c: int, node: Node, names: list[str] | None = None) -> str:
        effect = self.type(c) is types.VOID or node[0] in ("store", "seq", "rest", "touch", "nop")
        return f"{'' if effect else f'{self.name(c)} = '}{self.term(c, node, names)}"

    def term(self, c: int, node: Node, names: list[str] | None = None) -> str:
        """`names` are those to give its operands."""
        op, _, mode, operands = node
        names = list(map(self.name, operands)) if names is None else names
        t, listed, k = self.type(c), ", ".join(names), mode >> codes.IMMEDIATE_SHIFT
        first = self.type(operands[0]) if operands else t
        if op == EDGE or op in LEAVES:
            return listed or self._leaf(c, node)
        if op.removeprefix("dx.op.").partition(":")[0] in OPS:
            return self._op(op, flag_words(mode & codes.FLAG_MASK), t, first, listed)
        if op == "slice" and mode & 0xFFFF:
            return f"shufflevector {first} {listed}, <{k} .. {k + (mode & 0xFFFF) - 1}>"
        if op in ("slice", "insert_at"):
            opcode = ("extract" if op == "slice" else "insert") + ("value" if first.is_aggregate else "element")
            return f"{opcode} {first} {listed}, {k}"
        if op == "shuffle":
            return (
                f"shufflevector {first} {listed}, <{', '.join(str(n) if n >= 0 else 'poison' for n in self._masks[k])}>"
            )
        if op in ("load", "store"):
            head = f"{op}{' unplaced' * bool(mode & codes.UNRESOLVED)} {t}"
            return f"{head}, ptr {listed}" if op == "load" else f"{head} {names[0]}, ptr {names[1]}"
        if op in ("gep", "member"):
            source = self.decode(k) if op == "gep" else self.run.builder.shapes.types[mode]
            inside = ["0"] * (op == "member" and mode not in self.run.builder.shapes.open)
            return f"getelementptr {source}, ptr {', '.join([names[0], *inside, *names[1:]])}"
        special = {
            "blend": lambda: f"blend {t} <{', '.join(_placed(names, place) for place in self._blends[mode])}>",
            "ptradd": lambda: f"getelementptr i8, ptr {listed}, {mode}",
            "address": lambda: f"address {' + '.join(n for n in (*names, str(mode >> codes.SHAPE_BITS)) if n != '0')}",
            "scaled": lambda: f"scaled {t} {names[0]} * {mode} + {names[1]}",
            "bitcast_lanes": lambda: f"bitcast {first} {listed} to {t}",
            "bits": lambda: f"bits {k} .. {k + (mode & 0xFFFF) - 1} of {first} {listed}",
            "extract": lambda: f"extractelement {first} {listed}{f' (at least {k})' * bool(k)}",
        }
        if op in special:
            return special[op]()
        immediate = f".{k}" if k and op not in ("phi", "bundle") else ""
        return " ".join(filter(None, (_SPELLED.get(op, op) + immediate, "" if t is types.VOID else t.text, listed)))

    def _op(self, op: str, flags: tuple[str, ...], t: Type, first: Type, listed: str) -> str:
        name, _, field = op.partition(":")
        row = OPS[name.removeprefix("dx.op.")]
        if row.intrinsic or row.dx:
            callee = name if name != row.name or not row.intrinsic else f"llvm.{row.intrinsic}"
            dialect = self.run.prefix
            call = f"@{callee.replace('llvm.gpu.', f'llvm.{dialect}.')}({listed}){f'.{field}' * bool(field)}"
            return " ".join(("call", *flags, t.text, call))
        opcode, _, predicate = name.partition(".")
        words = (
            opcode,
            *flags,
            predicate,
            (t if opcode == "select" else first).text,
            listed,
            f"to {t}" * (name in CASTS),
        )
        return " ".join(filter(None, words))
