"""What the source says of its terms, for the optimizing rules: rows of `Mark`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from egraph import codes
from egraph.dag import Dag, Skeleton
from egraph.lowering import Lowering
from frontend.ir import TERMINATORS, Argument, Block, Instr, Variable

Mark = tuple[str, int, int]
_MOST_BLOCKS = 64  # between a load and a use of it


def use_counts(dag: Dag) -> list[Mark]:
    uses = Counter(operand for node in dag.nodes for operand in set(node[3]))
    uses.update(term for skeleton in dag.skeletons for entry in skeleton.entries for term in entry.terms)
    return [("uses", node, min(count, 2)) for node, count in uses.items()]


def quiet_extracts(lowering: Lowering) -> Iterator[Mark]:
    """The variable lanes of each loaded vector, if memory cannot have changed before any of them is taken."""
    dag, extracts = lowering.dag, defaultdict(list)
    for number, (op, _, _, operands) in enumerate(dag.nodes):
        if op == "extract" and dag.nodes[operands[0]][0] == "load":
            extracts[codes.site_of(dag.nodes[operands[0]][2])].append(number)
    for skeleton in dag.skeletons if extracts else ():
        writes = defaultdict(list)
        for entry in skeleton.entries:
            instr, block, _ = dag.sites[entry.site]
            if instr.op != "alloca" and (instr.op not in TERMINATORS or instr.is_unmodelled):
                writes[block].append(entry.site)
        for load in filter(skeleton.sites.__contains__, extracts):
            sites = [site for term in extracts[load] for site in dag.origins[term]]
            direct = all(dag.sites[site].instr.operands[0] is dag.sites[load].instr for site in sites)
            if (
                direct
                and _is_plain(lowering, load)
                and all(_is_quiet(dag, skeleton, writes, load, site) for site in sites)
            ):
                yield from (("quiet", term, dag.origins[term][0]) for term in extracts[load])


def _is_plain(lowering: Lowering, site: int) -> bool:
    """Do the lanes lie side by side in ordinary memory? A resource or constant buffer is read by rows."""
    load = lowering.dag.sites[site].instr
    address = lowering.pointers.resolve(load.operands[0])
    root, storage = address.root, lowering.pointers.storages.get(address.root)
    if storage and storage.moved:
        fits = load.type.scalar is storage.cell and load.type.lanes <= storage.lanes
        return fits and not load.flags and address.offset % storage.row == 0
    ordinary = isinstance(root, Argument | Variable) or (isinstance(root, Instr) and root.op == "alloca")
    return ordinary and not load.flags and root.type.space not in lowering.demands.target.constant_buffers


def _is_quiet(dag: Dag, skeleton: Skeleton, writes: dict[Block, list[int]], load: int, use: int) -> bool:
    first, last = dag.sites[load].block, dag.sites[use].block
    if first is last:
        return not any(load < site < use for site in writes[first])
    between = [block for block in skeleton.cfg.predecessors[last] if block is not first]
    for block in between:
        between += [b for b in dict.fromkeys(skeleton.cfg.predecessors[block]) if b is not first and b not in between]
        if writes[block] or len(between) > _MOST_BLOCKS:
            return False
    return not any(site > load for site in writes[first]) and not any(site < use for site in writes[last])
