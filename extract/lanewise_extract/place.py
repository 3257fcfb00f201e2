"""Place extracted terms back into basic blocks.

Requires a choice of one term per class, with no cycle but through phis.
A class is computed where the source computed it, or else just before its first user, so no work moves into a loop or
onto a path that did not run it. A load, a phi and a convergent op are computed at their own site and nowhere else.
"""

from __future__ import annotations

from collections import defaultdict

from lanewise_egraph.builder.dag import KEPT, Entry, Skeleton
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.choose import Choice, needed
from lanewise_extract.emit import Emitter
from lanewise_extract.graph import Graph
from lanewise_extract.lines import retrace, retrace_input
from lanewise_extract.promises import Promises
from lanewise_extract.records import updated
from lanewise_frontend import ir
from lanewise_frontend.errors import InternalError
from lanewise_frontend.ir import Block, Instr, Value, types
from lanewise_frontend.ir.metadata import NO_METADATA
from lanewise_frontend.ir.ops import OPS

_UNANCHORED = frozenset({"const", "leaf", "store", "seq", "nop", "touch"})
_PINNED = frozenset(
    f"{prefix}{name}{field}"
    for name in OPS
    if OPS[name].pinned
    for prefix in ("", "dx.op.")
    for field in (("", ":0", ":1", ":2", ":3") if OPS[name].result == "fields" else ("",))
) | {"load", "phi"}


def roots(graph: Graph, skeleton: Skeleton) -> list[int]:
    return [graph.classes[term] for entry in skeleton.entries for term in entry.terms if term != KEPT]


class Placement:
    """Rewrites one function. Afterwards, `classes` has the class of each instruction that a term gave."""

    def __init__(self, graph: Graph, skeleton: Skeleton, choice: Choice, emitter: Emitter) -> None:
        self.graph, self.skeleton, self.emitter, self.sites = graph, skeleton, emitter, graph.dag.sites
        self.uses = needed(choice, roots(graph, skeleton))
        self.nodes = {c: choice[c].node for c in self.uses}
        self.classes: dict[Instr, int] = {}
        self._values: dict[int, tuple[int, Value]] = {}  # the last one made, and where its block's subtree ends
        self._position, self._end, self._site = 0, 0, 0
        self._phis: dict[Block, list[tuple[Instr, int]]] = defaultdict(list)
        self._anchors: dict[int, list[tuple[tuple[int, ...], int]]] = defaultdict(list)
        self._phi_sources: dict[Instr, Instr] = {}
        self._kept: set[Instr] = set()
        self._roots: dict[Instr, Value] = {}  # the new value of each effect, and of what a part's users name
        self._promises = Promises(graph, self.nodes)
        self._is_precise = any(self.sites[site].instr.metadata.has("dx.precise") for site in skeleton.sites)
        for c in self.uses:
            self._anchor(c)

    def _anchor(self, c: int) -> None:
        node = self.nodes[c]
        if node.op in _UNANCHORED:
            return
        origins = [origin for origin in self.graph.origins.get(c, ()) if origin[0] in self.skeleton.sites]
        if node.op == "phi":
            site, path = min(origins, key=lambda origin: (origin[0], len(origin[1])), default=(node.site, ()))
            self.emitter.builder.at(self.sites[site].instr, [])
            phi = self.emitter.phi(node, self._name(site, path))
            self._phis[self.sites[node.site].block].append((phi, c))
            self._phi_sources[phi] = self.sites[site].instr
        elif self._is_pinned(node):
            site = node.site
            if self.sites[site].instr.op != "store":  # the read of a read-and-merge waits for its store's turn
                path = next((path for each, path in origins if each == site), (codes.DELTA.of(node.mode),))
                self._anchors[site].append((path, c))
        else:
            for site, path in origins:
                if self.sites[site].instr.op != "phi":
                    self._anchors[site].append((path, c))

    def _is_pinned(self, node: Node) -> bool:
        """Must the node be computed at its own site? A load that stands for an `extractelement` need not be."""
        return node.op in _PINNED and self.sites[node.site].instr.op != "extractelement"

    def _name(self, site: int, path: tuple[int, ...]) -> str:
        name = self.sites[site].instr.name
        return ir.suffixed(name, "".join([f".i{index}" for index in path])) if name and path else name

    def run(self) -> None:
        """Blocks are visited in a preorder of the dominator tree, so only the last value of a class can be in scope."""
        skeleton, part, spans = self.skeleton, self.skeleton.part, self.skeleton.cfg.spans
        entries = {entry.site: entry for entry in skeleton.entries}
        records = {entry.site: entry for entry in skeleton.records}
        starts: dict[Block, int] = {}
        for site in reversed(skeleton.sites):
            starts[self.sites[site].block] = site
        made: dict[Block, list[Instr]] = {}
        for block in sorted(starts, key=spans.__getitem__):
            self._position, self._end = spans[block]
            phis = self._phis.get(block, [])
            phis.sort(key=lambda pair: (self.graph.origins.get(pair[1]) or [(0, ())])[0])
            made[block] = out = [phi for phi, _ in phis]
            for phi, c in phis:
                self._values[c], self.classes[phi] = (self._end, phi), c
            for site, instr in enumerate(part.runs[block] if part else block.instrs, starts[block]):
                entry = entries.get(site) or (None if part else records.get(site))
                if part and entry and entry.stays:
                    out.append(instr)
                elif entry or site in self._anchors:
                    self._visit(site, instr, entry, out)
                if part and site in records and (found := self._available(self.graph.classes[records[site].terms[0]])):
                    self._roots[instr] = found
            if not part:
                terminator = out.pop()
                self._feed_phis(block)
                out.append(terminator)
        if part:
            part.replace(made, self._roots)
        else:
            self._sweep(made)

    def _visit(self, site: int, instr: Instr, entry: Entry | None, out: list[Instr]) -> None:
        self._site = site
        self.emitter.builder.at(instr, out)
        operands, count = instr.operands, len(out)
        if entry and instr.is_debug:
            records = updated(instr, entry, self.graph, self._available)
            out += records
            self._kept.update(records)
        elif entry and entry.stays:
            pairs = zip(operands, entry.terms, strict=True)
            instr.operands = [old if term == KEPT else self.value(self.graph.classes[term]) for old, term in pairs]
            out.append(instr)
            self._kept.add(instr)
        elif entry:
            name = instr.name if self.skeleton.part else ""
            self._roots[instr] = self.value(self.graph.classes[entry.terms[0]], name)
        if site in self._anchors and not (entry and instr.op in ir.TERMINATORS):
            for path, c in sorted(self._anchors[site]):
                self.value(c, self._name(site, path))
        if len(out) > count + 1 and not instr.is_debug:
            retrace(instr, operands, out[count:], self.emitter.memory.is_ours)

    def _feed_phis(self, block: Block) -> None:
        out = self.emitter.builder.out
        for successor in dict.fromkeys(block.successors):
            if successor in self._phis:
                index = list(dict.fromkeys(self.skeleton.cfg.predecessors[successor])).index(block)
                edges = block.successors.count(successor)
                for phi, c in self._phis[successor]:
                    count = len(out)
                    phi.operands += [self.value(self._input(c, index))] * edges
                    phi.blocks = [*phi.blocks, *[block] * edges]
                    if len(out) > count:
                        source, is_ours = self._phi_sources[phi], self.emitter.memory.is_ours
                        retrace_input(source, block, phi.operands[-1], out[count:], is_ours)

    def _input(self, c: int, index: int) -> int:
        for _ in range(index):
            c = self.nodes[c].operands[1]
            while self.nodes[c].op == EDGE:
                c = self.nodes[c].operands[0]
            if self.nodes[c].op != "edges":
                return c
        return self.nodes[c].operands[0]

    def _in_scope(self, c: int) -> Value | None:
        found = self._values.get(c)
        return found[1] if found and self._position < found[0] else None

    def _available(self, c: int) -> Value | None:
        """The value of a class, if that takes no new instruction."""
        free = next((node for node in self.graph.nodes[c] if node.op in ("const", "leaf")), None)
        return self._in_scope(c) or (free and self.emitter.emit(free, self.graph.types[c], [], False))

    def _node(self, c: int) -> Node:
        """The chosen node. A chain of inserts is one `build`, whose mode numbers its indices in the emitter."""
        node = self.nodes[c]
        if node.op == "insert_at":
            members: list[tuple[int, int]] = []
            base = c
            while base == c or (self.nodes[base].op == "insert_at" and self.uses[base] == 1):
                link = self.nodes[base]
                base, member = link.operands
                members.append((link.immediate("index"), member))
            indices, operands = zip(*reversed(members), strict=True)
            self.emitter.builds.append(indices)
            node = self.nodes[c] = Node("build", node.type, len(self.emitter.builds) - 1, (base, *operands))
        return node

    def value(self, root: int, name: str = "") -> Value:
        """Compute a class here, operands first, unless it is in scope."""
        values, named, pending = self._values, root, [root]
        while self.nodes[named].op == EDGE:
            named = self.nodes[named].operands[0]
        while pending:
            c = pending[-1]
            if self._in_scope(c) is not None:
                pending.pop()
                continue
            node, waiting = self._node(c), len(pending)
            if node.op in _PINNED and self._is_pinned(node) and (node.op == "phi" or node.site != self._site):
                raise InternalError(f"a '{node.op}' is needed where it cannot be", self.sites[self._site].instr.line)
            for operand in reversed(node.operands):
                if self._in_scope(operand) is None:
                    pending.append(operand)
            if len(pending) == waiting:
                operands = [values[x][1] for x in node.operands]
                made = operands[0] if node.op == EDGE else self._emit(c, node, operands, name if c == named else "")
                values[pending.pop()] = self._end, made
        return values[root][1]

    def _emit(self, c: int, node: Node, operands: list[Value], name: str) -> Value:
        origins, out = self.graph.origins.get(c, []), self.emitter.builder.out
        count = len(out)
        is_own = bool(origins) and origins[0][0] == origins[-1][0] == self._site
        if is_own and ((source := self.emitter.builder.source).site or source.metadata.has("fpmath")):
            is_own = self._promises.serves_only(c, source)
        made = self.emitter.emit(node, self.graph.types[c], operands, is_own)
        if len(out) > count:
            last = out[-1]
            if self._is_precise and not last.metadata.has("dx.precise"):
                last.metadata += self._promises.precise.get(c, NO_METADATA)
            last.name, self.classes[last] = name, c
            if node.op == "slice":  # it is placed right after the whole value, but may be the source's own extract
                written = (self.sites[site].instr for site, path in origins if not path)
                last.line = next((instr.line for instr in written if instr.op == last.op), last.line)
            if last.type is types.VOID or "volatile" in last.flags:
                self._kept.add(last)
        return made

    def _sweep(self, made: dict[Block, list[Instr]]) -> None:
        """Drop what turned out to be unused, such as the first steps of a GEP that a later one includes."""
        live, pending = set(self._kept), [instr for instr in self._kept if instr.op[0] != "#"]
        while pending:
            for operand in pending.pop().operands:
                if type(operand) is Instr and operand not in live:
                    live.add(operand)
                    pending.append(operand)
        for block, instrs in made.items():
            block.instrs = [instr for instr in instrs if instr in live]
