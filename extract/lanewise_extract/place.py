"""Place extracted terms back into basic blocks.

Requires a choice of one term per class, with no cycle but through phis.
A class is computed where the source computed it, or else just before its first user, so no work moves into a loop or
onto a path that did not run it. A load, a phi and a convergent op are computed at their own site and nowhere else.
"""

from __future__ import annotations

from typing import final

from lanewise_egraph.builder.dag import KEPT, Entry, Skeleton
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE
from lanewise_extract.eclasses import NO_ORIGINS, EClass, ENode, Origin
from lanewise_extract.emit import Emitter
from lanewise_extract.graph import Graph
from lanewise_extract.lines import retrace, retrace_input
from lanewise_extract.promises import Promises
from lanewise_extract.records import updated
from lanewise_frontend import ir
from lanewise_frontend.errors import InternalError
from lanewise_frontend.ir import Block, Instr, Value, types


@final
class _Phi:
    """A new phi, with its class and the source instruction that it stands for."""

    def __init__(self, instr: Instr, owner: EClass, source: Instr) -> None:
        self.instr = instr
        self.owner = owner
        self.source = source


@final
class Placement:
    """Rewrites one function. `classes` gets the number of the class of each instruction that a term gives."""

    def __init__(
        self, graph: Graph, skeleton: Skeleton, choice: list[ENode], emitter: Emitter, classes: dict[Instr, int]
    ) -> None:
        self.graph, self.skeleton, self.choice, self.emitter, self.classes = graph, skeleton, choice, emitter, classes
        self.sites = graph.dag.sites
        self._first: int = skeleton.sites.start
        count = len(skeleton.sites)
        self._anchors = [NO_ORIGINS] * count  # the classes to compute at each of the function's sites
        self._position = 0  # of the current block, in a preorder of the dominator tree
        self._end = 0  # of its subtree
        self._site = 0
        self._phis: dict[Block, list[_Phi]] = {}
        self._kept: list[Instr] = []
        self._roots: dict[Instr, Value] = {}  # the new value of each effect, and of what a part's users name
        self._pending: list[EClass] = []
        for root in graph.roots(skeleton):
            root.uses += 1
        for node in choice:
            node.owner.chosen = node
            for operand in node.inputs:
                operand.uses += 1
        self._promises = Promises(self.sites, choice)
        own = self.sites[self._first : self._first + count]
        is_precise = any(len(site.instr.metadata) > 0 and site.instr.metadata.has("dx.precise") for site in own)
        self._precise = self._promises.precise() if is_precise else {}

    def _is_own(self, origin: Origin) -> bool:
        """Is it in this function?"""
        return 0 <= origin.site - self._first < len(self._anchors)

    def _anchor(self, node: ENode) -> None:
        """Note the sites at which the class of a node is to be computed."""
        c = node.owner
        if node.op == "phi":
            self._add_phi(node)
        elif self._is_pinned(node):
            site = _site(node)
            if self.sites[site].instr.op != "store":  # the read of a read-and-merge waits for its store's turn
                found = next((origin for origin in c.origins if origin.site == site), None)
                self._add_anchor(found or Origin(c, site, (codes.DELTA.of(node.mode),)))
        elif c.origins and node.op not in ("const", "leaf", "store", "seq", "nop", "touch"):
            for origin in c.origins:
                if self._is_own(origin) and self.sites[origin.site].instr.op != "phi":
                    self._add_anchor(origin)

    def _add_anchor(self, origin: Origin) -> None:
        index = origin.site - self._first
        if self._anchors[index]:
            self._anchors[index].append(origin)
        else:
            self._anchors[index] = [origin]

    def _add_phi(self, node: ENode) -> None:
        origins = [origin for origin in node.owner.origins if self._is_own(origin)]
        first = min(origins, key=_nearness) if origins else Origin(node.owner, _site(node), ())
        source = self.sites[first.site].instr
        self.emitter.builder.at(source, [])
        phi = _Phi(self.emitter.phi(node, self._name(first)), node.owner, source)
        self._phis.setdefault(self.sites[_site(node)].block, []).append(phi)

    def _is_pinned(self, node: ENode) -> bool:
        """Must the node be computed at its own site? A load that stands for an `extractelement` need not be."""
        return node.traits.is_pinned and self.sites[_site(node)].instr.op != "extractelement"

    def _name(self, origin: Origin) -> str:
        name = self.sites[origin.site].instr.name
        if name and origin.path:
            for index in origin.path:
                name = ir.suffixed(name, f".i{index}")
        return name

    def run(self) -> None:
        """Blocks are visited in a preorder of the dominator tree, so only the last value of a class can be in scope."""
        skeleton, part, spans, first = self.skeleton, self.skeleton.part, self.skeleton.cfg.spans, self._first
        for node in self.choice:
            self._anchor(node)
        entries: list[Entry | None] = [None] * len(self._anchors)
        for each in skeleton.entries if part is not None else skeleton.records + skeleton.entries:
            entries[each.site - first] = each
        mentioned = {} if part is None else {each.site: self.graph.sources[each.terms[0]] for each in skeleton.records}
        made: dict[Block, list[Instr]] = {}
        for block in sorted(skeleton.starts, key=spans.__getitem__):
            self._position, self._end = spans[block]
            made[block] = out = self._open(block)
            site = skeleton.starts[block]
            for instr in block.instrs if part is None else part.runs[block]:
                entry = entries[site - first]
                if part is not None and entry is not None and entry.stays:
                    out.append(instr)
                elif entry is not None or self._anchors[site - first]:
                    self._visit(site, instr, entry, out)
                if mentioned and site in mentioned and (found := self._available(mentioned[site])):
                    self._roots[instr] = found
                site += 1
            if part is None and self._phis:
                terminator = out.pop()
                self._feed_phis(block)
                out.append(terminator)
        if part is not None:
            part.replace(made, self._roots)
        else:
            self._sweep(made)
        for node in self.choice:
            c = node.owner
            c.chosen, c.uses, c.value, c.scope = None, 0, None, 0

    def _open(self, block: Block) -> list[Instr]:
        """The phis of a block, which come into scope."""
        if block not in self._phis:
            return []
        phis = self._phis[block]
        phis.sort(key=_source_order)
        for phi in phis:
            phi.owner.value, phi.owner.scope = phi.instr, self._end
            self.classes[phi.instr] = phi.owner.number
        return [phi.instr for phi in phis]

    def _visit(self, site: int, instr: Instr, entry: Entry | None, out: list[Instr]) -> None:
        self._site = site
        self.emitter.builder.at(instr, out)
        operands, count, sources = instr.operands, len(out), self.graph.sources
        if entry is not None:
            if instr.is_debug:
                records = updated(instr, entry, self.graph, self._available)
                out += records
                self._kept += records
            elif entry.stays:
                instr.operands = operands.copy()
                for index, term in enumerate(entry.terms):
                    if term != KEPT:
                        instr.operands[index] = self.value(sources[term], "")
                out.append(instr)
                self._kept.append(instr)
            else:
                name = "" if self.skeleton.part is None else instr.name
                self._roots[instr] = self.value(sources[entry.terms[0]], name)
        anchors = self._anchors[site - self._first]
        if anchors and not (entry is not None and instr.op in ir.TERMINATORS):
            if len(anchors) > 1:
                anchors.sort()
            for origin in anchors:
                if not self._is_in_scope(origin.owner):
                    self.value(origin.owner, self._name(origin))
        if len(out) > count + 1 and not instr.is_debug:
            retrace(instr, operands, out[count:], self.emitter.memory)

    def _feed_phis(self, block: Block) -> None:
        out = self.emitter.builder.out
        for successor in dict.fromkeys(block.successors):
            if successor in self._phis:
                index = list(dict.fromkeys(self.skeleton.cfg.predecessors[successor])).index(block)
                edges = [block] * block.successors.count(successor)
                for phi in self._phis[successor]:
                    count = len(out)
                    value = self.value(_input(phi.owner, index), "")
                    phi.instr.operands += [value] * len(edges)
                    phi.instr.blocks = [*phi.instr.blocks, *edges]
                    if len(out) > count:
                        retrace_input(phi.source, block, value, out[count:], self.emitter.memory)

    def _is_in_scope(self, c: EClass) -> bool:
        return self._position < c.scope

    def _available(self, c: EClass) -> Value | None:
        """The value of a class, if that takes no new instruction."""
        if self._is_in_scope(c):
            return c.value
        free = next((node for node in c.nodes if node.op in ("const", "leaf")), None)
        return None if free is None else self.emitter.emit(free, [], False)

    def _build(self, c: EClass) -> ENode:
        """Make the chain of inserts that ends in a class one `build`, whose mode numbers its indices in the emitter."""
        links, base = [c.term()], c.term().inputs[0]
        while base.term().op == "insert_at" and base.uses == 1:
            links.append(base.term())
            base = base.term().inputs[0]
        links.reverse()
        self.emitter.builds.append([link.immediate("index") for link in links])
        c.chosen = ENode(c, "build", c.type, len(self.emitter.builds) - 1, [base] + [link.inputs[1] for link in links])
        return c.chosen

    def value(self, root: EClass, name: str) -> Value:
        """Compute a class here, operands first, unless it is in scope."""
        if self._is_in_scope(root):
            return _value(root)
        named, pending = root, self._pending
        while named.term().op == EDGE:
            named = named.term().inputs[0]
        pending.append(root)
        while pending:
            c = pending[-1]
            if self._is_in_scope(c):
                pending.pop()
                continue
            node, waiting = c.term(), len(pending)
            if node.op == "insert_at":
                node = self._build(c)
            elif self._is_pinned(node) and (node.op == "phi" or _site(node) != self._site):
                raise InternalError(f"a '{node.op}' is needed where it cannot be", self.sites[self._site].instr.line)
            for operand in reversed(node.inputs):
                if not self._is_in_scope(operand):
                    pending.append(operand)
            if len(pending) == waiting:
                c.value = node.inputs[0].value if node.op == EDGE else self._emit(node, name if c is named else "")
                c.scope = self._end
                pending.pop()
        return _value(root)

    def _emit(self, node: ENode, name: str) -> Value:
        c, source, out = node.owner, self.emitter.builder.source, self.emitter.builder.out
        count = len(out)
        is_own = len(c.origins) > 0 and c.origins[0].site == self._site and c.origins[-1].site == self._site
        if is_own and (source.site is not None or (len(source.metadata) > 0 and source.metadata.has("fpmath"))):
            is_own = node.traits.row is not None and self._promises.serves_only(c, source)
        made = self.emitter.emit(node, [_value(operand) for operand in node.inputs], is_own)
        if len(out) > count:
            last = out[-1]
            if self._precise and c in self._precise and not last.metadata.has("dx.precise"):
                last.metadata += self._precise[c]
            last.name = name
            self.classes[last] = c.number
            if node.op == "slice":  # it is placed right after the whole value, but may be the source's own extract
                for origin in c.origins:
                    if not origin.path and self.sites[origin.site].instr.op == last.op:
                        last.line = self.sites[origin.site].instr.line
                        break
            if last.type is types.VOID or (last.op == "load" and "volatile" in last.flags):
                self._kept.append(last)
        return made

    def _sweep(self, made: dict[Block, list[Instr]]) -> None:
        """Drop what turned out to be unused, such as the first steps of a GEP that a later one includes."""
        live, pending = set(self._kept), [instr for instr in self._kept if not instr.op.startswith("#")]
        for instr in pending:
            for operand in instr.operands:
                if type(operand) is Instr and operand not in live:
                    live.add(operand)
                    pending.append(operand)
        for block, instrs in made.items():
            block.instrs = [instr for instr in instrs if instr in live]


def _site(node: ENode) -> int:
    """Of a pinned node."""
    site: int = codes.SITE.of(node.mode)
    return site


def _value(c: EClass) -> Value:
    assert c.value is not None
    return c.value


def _nearness(origin: Origin) -> tuple[int, int]:
    return origin.site, len(origin.path)


def _source_order(phi: _Phi) -> tuple[int, tuple[int, ...]]:
    origins = phi.owner.origins
    return (origins[0].site, origins[0].path) if origins else (0, ())


def _input(c: EClass, index: int) -> EClass:
    """Of a phi, from the predecessor with this index."""
    for _ in range(index):
        c = c.term().inputs[1]
        while c.term().op == EDGE:
            c = c.term().inputs[0]
        if c.term().op != "edges":
            return c
    return c.term().inputs[0]
