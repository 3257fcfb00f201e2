"""The best program of an e-graph as text. It is not yet IR: it may hold terms that have no instruction."""

from __future__ import annotations

from dataclasses import dataclass, field

from lanewise.explain.labels import LEAVES
from lanewise.explain.moment import Moment
from lanewise_egraph.builder.dag import KEPT, Entry, Skeleton
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import Node
from lanewise_frontend.formats.text.printer import Printer
from lanewise_frontend.ir import Argument, Block, Function, Instr, types
from lanewise_frontend.ir.metadata import NO_METADATA

_SILENT = (*LEAVES, "seq", "nop", "touch")


@dataclass
class Listing:
    """`origins` has the input line of each line that has one, and `illegal` the numbers of those that are illegal."""

    lines: list[str] = field(default_factory=list)
    origins: dict[int, int] = field(default_factory=dict)
    illegal: list[int] = field(default_factory=list)
    waiting: set[int] = field(default_factory=set)  # those of them that are intrinsics, and have a `dx.op` call
    illegal_in: dict[Function, int] = field(default_factory=dict)  # how many of them each function has

    def add(self, text: str, origin: int = 0, legal: bool = True) -> None:
        for line in text.split("\n"):
            self.lines.append(line)
            self.origins |= {len(self.lines): origin} if origin else {}
            self.illegal += [] if legal else [len(self.lines)]


def listing(moment: Moment) -> Listing:
    made = Listing()
    for skeleton in moment.run.dag.skeletons:
        if made.lines:
            made.add("")
        before = len(made.illegal)
        _Function(moment, skeleton, made).write()
        made.illegal_in[skeleton.function] = len(made.illegal) - before
    return made


class _Function:
    """A term is listed where the source computed it, or else just before its first user."""

    def __init__(self, moment: Moment, skeleton: Skeleton, out: Listing) -> None:
        self.moment, self.skeleton, self.out, self.names = moment, skeleton, out, moment.run.names
        self.choice, self.done = moment.choices[skeleton.function], set[int]()
        self.inputs: dict[int, list[tuple[int, Block]]] = {}  # of each phi
        self.fed: dict[Block, list[tuple[int, int]]] = {}  # what each block gives to phis, and each phi
        for c, (_, (op, _, mode, operands)) in self.choice.items():
            if op == "phi":
                while self.choice[operands[-1]].node.op == "edges":
                    operands = (*operands[:-1], *self.choice[operands[-1]].node.operands)
                blocks = skeleton.cfg.predecessors[moment.graph.dag.sites[codes.SITE.of(mode)].block]
                self.inputs[c] = list(zip(operands, dict.fromkeys(blocks), strict=False))
                for operand, block in self.inputs[c]:
                    self.fed.setdefault(block, []).append((operand, c))

    def write(self) -> None:
        moment, function, block = self.moment, self.skeleton.function, None
        parameters = ", ".join(f"{p.type} {self.names[p]}" for p in function.parameters)
        self.out.add(f"define {function.result} @{function.name}({parameters}) {{", function.line)
        entries = {entry.site: entry for entry in self.skeleton.entries}
        anchors: dict[int, list[tuple[tuple[int, ...], int]]] = {}
        for c in self.choice:
            for site, path in moment.graph.origins.get(c, ()):
                anchors.setdefault(site, []).append((path, c))
        for site in self.skeleton.sites:
            if block is not moment.graph.dag.sites[site].block:
                block = moment.graph.dag.sites[site].block
                if block.name or site != self.skeleton.sites[0]:
                    self.out.add(f"{self.names[block][1:]}:")
            self.source = moment.run.sources[site]
            if site in entries and not self.source.is_debug:
                self._entry(entries[site])
            for _, c in sorted(anchors.get(site, ())):
                self._term(c)
        self.out.add("}")

    def _name(self, c: int) -> str:
        return self.moment.labels.name(self.moment.resolved(c))

    def _entry(self, entry: Entry) -> None:
        classes = {n: self.moment.graph.classes[term] for n, term in enumerate(entry.terms) if term != KEPT}
        for c in classes.values():
            self._term(c)
        if entry.stays:
            instr, printer = self.moment.run.sources[entry.site].copy(), Printer()
            for c, phi in self.fed.get(self.moment.graph.dag.sites[entry.site].block, ()) if instr.blocks else ():
                sites = [site for site, _ in self.moment.graph.origins.get(phi, ())]
                self._term(c, self.moment.run.sources[min(sites, default=entry.site)].line)
            instr.metadata = NO_METADATA
            printer.names = {value: self.names[value] for value in instr.operands if value in self.names}
            for n, c in classes.items():
                instr.operands[n] = Argument(self.moment.labels.type(c))
                printer.names[instr.operands[n]] = self._name(c)
            printer.names |= {target: self.names[target] for target in instr.blocks}
            if instr.type is not types.VOID:
                printer.names[instr] = self.names[self.moment.graph.dag.sites[entry.site].instr]
            self.out.add("  " + printer.instruction(instr), self.source.line)

    def _term(self, root: int, line: int = 0) -> None:
        """Each term is listed with the input's line that it comes from, which by default is that of the site."""
        moment = self.moment
        pending = [(moment.resolved(root), line or self.source.line)]
        while pending:
            c, line = pending[-1]
            node = self.choice[c].node
            missing = [x for x in map(moment.resolved, node.operands) if x not in self.done and node.op != "phi"]
            if missing and c not in self.done:
                pending += ((x, self._line_of(x, line)) for x in reversed(missing))
            elif pending.pop()[0] not in self.done:
                self.done.add(c)
                if node.op not in _SILENT:
                    names = [f"[ {self._name(x)}, {self.names[block]} ]" for x, block in self.inputs.get(c, ())]
                    text = moment.labels.definition(c, node, names or list(map(self._name, node.operands)))
                    self.out.add("  " + text, self._extract_line(c, node) or line, moment.is_legal(c, node))
                    if moment.awaits_call(c, node):
                        self.out.waiting.add(len(self.out.lines))

    def _line_of(self, c: int, user: int) -> int:
        """A GEP into a variable is no site's term, but the address that an access takes comes from it."""
        pointer = self.source.operands[-1] if self.source.op in ("load", "store") else None
        is_address = self.moment.labels.type(c).kind == "ptr" and c not in self.moment.graph.origins
        if is_address and isinstance(pointer, Instr) and self.moment.run.rewrite.builder.pointers.is_resolved(pointer):
            return pointer.line or user
        return user

    def _extract_line(self, c: int, node: Node) -> int:
        """A member is listed right after the whole value, but the input may have an extract of its own for it."""
        origins = self.moment.graph.origins.get(c, ()) if node.op == "slice" else ()
        written = (self.moment.run.sources[site] for site, path in origins if not path)
        return next((instr.line for instr in written if instr.op.startswith("extract")), 0)
