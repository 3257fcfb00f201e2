"""What the source says of its terms, for the optimizing rules: rows of `Mark`."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator

from lanewise_egraph.builder.dag import KEPT, Dag, Skeleton
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.language import codes
from lanewise_frontend.ir import TERMINATORS, Argument, Block, Instr, Value, Variable

Mark = tuple[str, int, int]
_MOST_STEPS = 64  # blocks or writes between a load and a use of it
_MOST_USES = 64  # of a value whose users a rule may pair


def use_counts(dag: Dag) -> list[Mark]:
    uses = Counter(operand for node in dag.nodes for operand in set(node.operands))
    uses.update(term for skeleton in dag.skeletons for entry in skeleton.entries for term in entry.terms)
    del uses[KEPT]
    varying = [node for node in uses if dag.nodes[node].op != "const" and codes.kind(dag.nodes[node].type) == codes.INT]
    counts = [("uses", node, 3 if count > _MOST_USES else min(count, 2)) for node, count in uses.items()]
    return counts + [("varies", node, 1) for node in varying]


def quiet_extracts(builder: TermBuilder) -> Iterator[Mark]:
    """The variable lanes of each loaded vector, if memory cannot have changed before any of them is taken.

    A vector that goes into an aggregate may come out again anywhere, as the same class. A lane of an illegal integer is
    computed where it is extended, which may be anywhere too.
    """
    dag, extracts = builder.dag, defaultdict(list)
    held = {member for _, _, member in dag.holds}
    for number, (op, t, _, operands) in enumerate(dag.nodes):
        loaded = op == "extract" and dag.nodes[operands[0]].op == "load"
        if loaded and operands[0] not in held and not builder.legality.target.is_illegal_int(dag.types.decode(t)):
            extracts[dag.nodes[operands[0]].site].append(number)
    for skeleton in dag.skeletons if extracts else ():
        writes: dict[Block, list[tuple[int, Value | None]]] = defaultdict(list)
        for entry in skeleton.entries:
            instr, block = dag.sites[entry.site].instr, dag.sites[entry.site].block
            if instr.op != "alloca" and (instr.op not in TERMINATORS or instr.is_unmodelled):
                writes[block].append((entry.site, _written(builder, instr)))
        for load in filter(skeleton.sites.__contains__, extracts):
            sites = [site for term in extracts[load] for site in dag.origins[term]]
            direct = all(dag.sites[site].instr.operands[0] is dag.sites[load].instr for site in sites)
            if (
                direct
                and _is_plain(builder, load)
                and all(_is_quiet(builder, skeleton, writes, load, site) for site in sites)
            ):
                yield from (("quiet", term, dag.origins[term][0]) for term in extracts[load])


def _is_plain(builder: TermBuilder, site: int) -> bool:
    """Do the lanes lie side by side in ordinary memory? A resource or constant buffer is read by rows."""
    load = builder.dag.sites[site].instr
    address = builder.pointers.resolve(load.operands[0])
    root, storage = address.root, builder.pointers.storages.get(address.root)
    if storage and storage.columns:  # each lane is in a variable of its own
        return False
    if storage and storage.moved:
        fits = load.type.scalar is storage.cell and load.type.lanes <= storage.lanes
        return fits and not load.flags and address.offset % storage.row == 0
    ordinary = isinstance(root, Argument | Variable) or (isinstance(root, Instr) and root.op == "alloca")
    return ordinary and not load.flags and root.type.space not in builder.legality.target.constant_buffers


def _written(builder: TermBuilder, instr: Instr) -> Value | None:
    """The one alloca that an instruction changes, if that is known."""
    if (instr.op == "store" and not instr.flags) or instr.is_marker:
        root = builder.pointers.resolve(instr.inputs[-1]).root
        return root if isinstance(root, Instr) and root.op == "alloca" else None
    return None


def _is_quiet(
    builder: TermBuilder, skeleton: Skeleton, writes: dict[Block, list[tuple[int, Value | None]]], load: int, use: int
) -> bool:
    sites, predecessors = builder.dag.sites, skeleton.cfg.predecessors
    first, last = sites[load].block, sites[use].block
    root = builder.pointers.resolve(sites[load].instr.operands[0]).root

    def changes(block: Block, after: int = -1, before: int = len(sites)) -> bool:
        found = writes[block]
        start, end = (bisect_left(found, site, key=lambda write: write[0]) for site in (after, before))
        return end - start > _MOST_STEPS or any(what is None or what is root for _, what in found[start:end])

    if first is last:
        return not changes(first, load, use)
    between = [block for block in predecessors[last] if block is not first]
    for block in between:
        between += [b for b in dict.fromkeys(predecessors[block]) if b is not first and b not in between]
        if changes(block) or len(between) > _MOST_STEPS:
            return False
    return not changes(first, after=load) and not changes(last, before=use)
