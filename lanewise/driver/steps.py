"""The order of the plain passes and of the runs through the e-graph."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from time import process_time

from lanewise.driver.result import Statistics
from lanewise.dxil.calls import mark_precise_calls, raise_calls, spell_as_dxil
from lanewise.dxil.fallback import Fallback
from lanewise.dxil.target import narrowed
from lanewise.passes import optimize
from lanewise.passes.edit import prune
from lanewise.passes.legalize import prepare
from lanewise.passes.legalize.bulk import expand_bulk
from lanewise.passes.legalize.columns import split_tables
from lanewise.passes.legalize.freezes import define_frozen_values
from lanewise.passes.legalize.inline import inline_pointer_calls
from lanewise.passes.legalize.masked import expand_masked
from lanewise.passes.legalize.pointer_phis import resolve_pointer_phis
from lanewise.passes.legalize.relayout import relayout
from lanewise.passes.legalize.resources import hosted, retype_handles
from lanewise.passes.legalize.retype import Storable
from lanewise.passes.legalize.signatures import split_signatures
from lanewise.passes.legalize.typed_stores import store_whole_elements
from lanewise.passes.schedule import schedule
from lanewise_egraph.builder.legality import STAGES, Legality, dxil_version
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.saturate import Budget
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Function, Module, Value
from lanewise_frontend.ir.denormals import denormals_of
from lanewise_frontend.ir.dxil_ops import require_known_ops
from lanewise_frontend.ir.ops import BULK, op_of
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import I32
from lanewise_frontend.targets import Target

# Lowered after optimization, which sees more with `fneg`, and must not see past the others.
_DEFERRED = frozenset({"fneg", "freeze", "arithmetic.fence", "canonicalize"})
_POWERS = frozenset({"pow", "powi"})  # expanded once their operands are simplified, which shows their cases
_BATCH = 4000  # instructions: smaller functions share an e-graph, since each one has a fixed cost
_OPTIMIZED = 10_000  # instructions: a round may pair all users of one value, which takes minutes in a larger function


# The optimizing runs of each level; -O2 starts from what -O1 made. A full second run for every function that gains
# anything would make shaders 0.3% smaller at -O1, for a fifth more time.
_GREEDY = (Budget(rounds=3, growth=3, worth=1 / 16), Budget(rounds=2, growth=3))
EFFORTS = ((), (_GREEDY,), (_GREEDY, (Budget(rounds=5, growth=6, exact=True),) * 2))


class Pipeline:
    """Legalizes one module in place."""

    new_run: Callable[..., Rewrite] = Rewrite  # a traced pipeline has its own

    def __init__(self, module: Module, target: Target, level: int, stages: frozenset[str], engine: Engine) -> None:
        self.module, self.target, self.level, self.stages, self.engine = module, target, level, stages, engine
        self.statistics = Statistics()
        self.warnings: list[Diagnostic] = []
        self.unchanged: dict[Function, str] = {}  # the functions of DXC's that were put back as they came, and why
        used = {op.name for f in module.definitions for i in f.instructions() if i.op == "call" and (op := op_of(i))}
        self.legality = Legality(target, stages, frozenset(used), dxil_version(module.triple))

    @contextmanager
    def phase(self, name: str) -> Iterator[None]:
        start = process_time()
        yield
        self.statistics.seconds[name] = self.statistics.seconds.get(name, 0) + process_time() - start

    def run(self, exported_signatures: bool) -> None:
        if self.module.is_dxil:
            self._run_on_dxil()
            return
        module, old_types = self.module, set(self.module.types)
        with self.phase("passes"):
            self._prepare(exported_signatures)
            if self.level:
                optimize.before(module, logical=self.target.logical, constant_buffers=self.target.constant_buffers)
            storages = self._relayout()
        plain = [f for f in module.definitions if not self.level or f.attributes.has("optnone")]
        others = [f for f in module.definitions if f not in plain]
        early = self._early_demands()
        self._rewrite(plain, replace(self.legality, deferred=frozenset({"freeze"})), storages, Budget(), fold=False)
        self._rewrite(others, replace(early, deferred=early.deferred | _POWERS), storages, Budget(), fold=True)
        if self.level:
            split_tables(module, [variable for variable, storage in storages.items() if storage.is_table])
            self._optimize(others, early)
        with self.phase("passes"):
            thawed = define_frozen_values(module) if self.legality.lacks("freeze", I32) else set()
        self._rewrite([f for f in module.definitions if f in thawed and f in plain], self.legality, {}, Budget(), False)
        if self.level:
            self._lower(others, thawed)
            with self.phase("passes"):
                schedule(module, self.target.constant_buffers)
        with self.phase("passes"):
            prepare.remove_unused_declarations(module, old_types)

    def _run_on_dxil(self) -> None:
        """DXC's code is legal already, so it is only optimized. Its variables and signatures stay as they are."""
        module = self.module
        require_known_ops(module)
        if not self.level:
            return
        with self.phase("passes"):
            fallback = Fallback(module)
            self.legality = replace(self.legality, target=narrowed(self.target, module), arithmetic_only=True)
            for function in module.definitions:
                prune(function)
            raise_calls(module, self.legality)
        functions = [f for f in module.definitions if not f.attributes.has("optnone")]
        self._optimize(functions, self._early_demands())
        mark_precise_calls(module)
        self._lower(module.definitions)
        with self.phase("passes"):
            optimize.tidy(module)
            schedule(module)
            spell_as_dxil(module)
            self.unchanged = fallback.apply(self.target)

    def _early_demands(self) -> Legality:
        return replace(self.legality, stages=self.stages - {"lower"}, deferred=_DEFERRED, optimizes=True)

    def _prepare(self, exported_signatures: bool) -> None:
        module, target = self.module, self.target
        for function in module.definitions:
            prune(function)  # a block that cannot be reached may hold an instruction that uses itself
        if target.dx_ops and "expand" in self.stages:
            prepare.remove_hints(module, lifetimes=self.legality.version < 6)
        if self.stages & {"expand", "scalarize"}:
            expand_masked(module)
        if "scalarize" in self.stages:
            store_whole_elements(module, target.has_type, target.constant_buffers)
        if target.logical and self.legality.exact_cells:
            inline_pointer_calls(module, target.has_type)
            optimize.release_pointers(module, target.constant_buffers)
        if "scalarize" in self.stages and (target.has_vectors or exported_signatures):
            self.warnings += split_signatures(module, target, exported_signatures)
        if self.stages & {"expand", "legalize"}:
            expand_bulk(module, set(BULK).intersection(target.illegal), self.warnings)
        for function in module.definitions if target.logical and self.legality.exact_cells else ():
            prepare.access_through_casts(function)

    def _relayout(self) -> dict[Value, Storage]:
        target, legality = self.target, self.legality
        if not self.stages & {"data", "flatten"}:
            return {}
        storable = Storable(
            widths=target.widths if "data" in self.stages else None,
            is_odd=legality.is_odd if self.stages >= {"data", "scalarize"} else lambda t: False,
            flat="flatten" in self.stages and not target.nested_arrays,
            exact=legality.exact_cells,
            logical=target.logical,
        )
        if legality.exact_cells:
            resolve_pointer_phis(self.module, legality.is_odd, target.logical, target.constant_buffers)
        by_columns = self.level > 0 and self.stages == set(STAGES) and not target.logical
        storages = relayout(self.module, storable, target.constant_buffers, "scalarize" in self.stages, by_columns)
        if target.logical and legality.exact_cells:
            retype_handles(self.module, storable)
            storages |= hosted(self.module, target.has_type, target.constant_buffers)
        return storages

    def _between(self) -> set[Function]:
        with self.phase("passes"):
            target = self.target
            return optimize.between(self.module, logical=target.logical, constant_buffers=target.constant_buffers)

    def _optimize(self, functions: list[Function], early: Legality) -> None:
        """One-way rules and plain passes feed each other, so a function goes round again while it gets smaller."""
        self._between()
        for budgets in EFFORTS[self.level]:
            pending = set(functions)
            for budget in budgets:
                if chosen := [f for f in self.module.definitions if f in pending and _size(f) <= _OPTIMIZED]:
                    pending = self._rewrite(chosen, early, {}, budget, fold=True)
                    pending |= self._between().intersection(functions)
        with self.phase("passes"):
            optimize.after(self.module, logical=self.target.logical, constant_buffers=self.target.constant_buffers)

    def _lower(self, functions: list[Function], changed: Collection[Function] = ()) -> None:
        late = [f for f in self.module.definitions if f in functions]
        late = [f for f in late if self.legality.lowers or f in changed or self._lacks_ops(f)]
        self._rewrite(late, self.legality, {}, Budget(), fold=True)

    def _lacks_ops(self, function: Function) -> bool:
        """Does it still hold an op that was let through, and that the target lacks?"""
        ops = ((op.name, instr.type) for instr in function.instructions() if (op := op_of(instr)))
        return any(name in _DEFERRED | _POWERS and self.legality.lacks(name, t) for name, t in ops)

    def _rewrite(
        self,
        functions: Sequence[Function],
        legality: Legality,
        storages: Mapping[Value, Storage],
        budget: Budget,
        fold: bool,
    ) -> set[Function]:
        """Gives the functions that an optimizing run made so much cheaper that they are worth another."""
        improved = set[Function]()

        def chosen(batch: list[Function], legality: Legality) -> Rewrite:
            legality = replace(legality, denormals=denormals_of(batch[0]))
            with self.phase("lower"):
                run = self.new_run(self.module, batch, legality, storages, budget, fold)
            with self.phase("saturate"):
                self.statistics.rounds += sum(1 for _ in run.rounds(self.engine))
            with self.phase("choose"):
                run.choose(self.engine)
                self.statistics.nodes += sum(map(len, run.graph.nodes))
            return run

        for batch in _batches(functions):
            runs, sizes = [chosen(batch, legality)], {function: _size(function) for function in batch}
            if not budget.rounds and (open_to := [f for f in batch if _has_two_cuts(f, legality)]):
                runs.append(chosen(open_to, replace(legality, even=True)))
                runs[0].compete(runs[1])
            with self.phase("place"):
                for run in runs:
                    run.place()
            for f, gain in runs[0].gains.items():
                if max(gain, 1 - _size(f) / sizes[f]) > budget.worth:  # folding is no part of the cost
                    improved.add(f)
            self.statistics.optimal |= {function.name: optimal for function, optimal in runs[0].optimal.items()}
        return improved


def _has_two_cuts(function: Function, legality: Legality) -> bool:
    return legality.target.has_vectors and any(map(legality.has_two_cuts, {i.type for i in function.instructions()}))


def _size(function: Function) -> int:
    return sum(len(block.instrs) for block in function.blocks)


def _batches(functions: Sequence[Function]) -> Iterator[list[Function]]:
    """Equal terms are one class, so the functions of a batch have one denormal mode."""
    batch, size = list[Function](), 0
    for function in sorted(functions, key=denormals_of):
        if batch and (size + _size(function) > _BATCH or denormals_of(function) != denormals_of(batch[0])):
            yield batch
            batch, size = [], 0
        batch.append(function)
        size += _size(function)
    if batch:
        yield batch
