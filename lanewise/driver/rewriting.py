"""Take functions through the e-graph, a batch at a time: build terms, saturate, choose, and place."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache

from lanewise.driver.compilation import Compilation
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.parts import Part
from lanewise_egraph.builder.scope import gains_only_in_arithmetic
from lanewise_egraph.builder.splits import balanced_lengths
from lanewise_egraph.engine.saturate import Budget
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.ir import Function, Value
from lanewise_frontend.ir.denormals import Denormals, denormals_of
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.targets import Target

_BATCH = 4000  # instructions: smaller functions share an e-graph, since each e-graph has a fixed cost


def rewrite(
    c: Compilation,
    functions: Sequence[Function],
    target: Target,
    budget: Budget,
    storages: Mapping[Value, Storage] | None = None,
    parts: Mapping[Function, Part] | None = None,
) -> set[Function]:
    """Rewrite the functions in place, and return those that gained enough to be worth another rewrite.

    `storages` holds the new layout of each variable, whose addresses the rules must then follow. Without it, only the
    arithmetic of DXC's code becomes terms, and likewise of other code if that is all that can gain. Of a function that
    is in `parts`, only that part does.
    """

    @cache
    def setting(function: Function) -> tuple[Denormals, tuple[int, ...]]:
        """The denormal mode and the evenly split vector lengths. A batch shares terms, so it must agree on both."""
        balanced = () if budget.rounds else balanced_lengths(c.module, function, target)
        return denormals_of(function), tuple(sorted(balanced))

    # A user's rule may match lanes and addresses too.
    may_narrow = budget.rounds > 0 and not (c.module.is_dxil or parts or c.options.rules)
    improved = set[Function]()
    sizes = {function: function.size for function in functions}
    for batch in _batches(sorted(functions, key=setting), setting, sizes):
        is_narrowed = may_narrow and gains_only_in_arithmetic(batch, target)
        arithmetic_only = is_narrowed or (c.module.is_dxil and storages is None)
        legality = Legality(target, setting(batch[0])[1], arithmetic_only, is_compiled=c.module.is_dxil)
        with c.timed("lower"):
            made = Rewrite(c.module, batch, legality, storages or {}, budget, parts or {})
        if not budget.regroups or _proposes(c, made):
            _run(c, made)
        if not c.observers:
            made.builder.release()
        for function, gain in made.gains.items():
            if max(gain, 1 - function.size / sizes[function]) > budget.worth:  # folding is no part of the cost
                improved.add(function)
            elif is_narrowed and not gains_only_in_arithmetic([function], target):
                improved.add(function)  # a constant has reached an address or a lane
    return improved


def _proposes(c: Compilation, made: Rewrite) -> bool:
    """Search for a cheaper grouping of the float arithmetic. Says whether the rules have one to derive."""
    from lanewise_egraph.regrouping import proposals  # -O0 does not need it

    with c.timed("saturate"):
        if made.budget.regroups == "scales":
            proposals.propose_scales(made.dag, made.budget.worth, c.module.is_dxil)
        else:
            proposals.propose_groupings(made.dag, made.builder.legality.target)
    return bool(made.dag.goals)


def _run(c: Compilation, made: Rewrite) -> None:
    with c.timed("saturate"), c.engine.guarded():
        rounds = made.rounds(c.engine)
        for observer in c.observers:
            observer.after_load(made)
        for done in rounds:
            c.statistics.rounds += 1
            for observer in c.observers:
                observer.after_round(made, done)
        for observer in c.observers:
            observer.after_saturation(made)
    with c.timed("choose"):
        made.choose(c.engine.snapshot())
        c.statistics.nodes += made.graph.size()
    with c.timed("place"):
        made.place()
        if not c.observers:
            made.graph.release()
    for observer in c.observers:
        observer.after_placement(made)


def _batches(
    functions: Sequence[Function], setting: Callable[[Function], Hashable], sizes: Mapping[Function, int]
) -> Iterator[list[Function]]:
    batch, total = list[Function](), 0
    for function in functions:
        if batch and (total + sizes[function] > _BATCH or setting(function) != setting(batch[0])):
            yield batch
            batch, total = [], 0
        batch.append(function)
        total += sizes[function]
    if batch:
        yield batch
