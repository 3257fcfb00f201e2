"""The steps that optimize legal code, from LLVM or from DXC. `steps.py` has their order."""

from __future__ import annotations

from dataclasses import replace
from math import ceil

from lanewise.driver.compilation import Compilation
from lanewise.driver.rewriting import rewrite
from lanewise.passes import optimize as passes
from lanewise.passes.analysis.context import ModuleContext
from lanewise.passes.schedule import schedule as order_for_registers
from lanewise_egraph.builder.legality import Action, Legality
from lanewise_egraph.builder.parts import part_of, windows
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.ir import Const, Function, Instr, Value
from lanewise_frontend.ir.ops import op_of
from lanewise_frontend.targets import Target
from lanewise_frontend.targets.stages import LOWERED_LATE, before_lowering

# Instructions. A longer function is optimized in windows of equal size, so that the time is linear even if a rule,
# perhaps a user's, pairs all the users of a value.
WINDOW = 6000

# The rewrites that optimize, at each level; -O2 starts from what -O1 made. A second one for every function that gains
# anything would make shaders 0.3% smaller at -O1, for a fifth more time.
_QUICK = (Budget(rounds=3, growth=3, worth=1 / 16), Budget(rounds=2, growth=3))
_THOROUGH = (Budget(rounds=5, growth=6, level=2), Budget(rounds=5, growth=6, level=2))
_REGROUP = (Budget(rounds=1, level=2, regroups="groupings"),)
_RESCALE = (Budget(rounds=1, level=2, regroups="scales"),)
_RESCALE_IF_WORTH = (replace(_RESCALE[0], worth=1 / 100),)
BUDGETS: dict[int, list[tuple[Budget, ...]]] = {
    1: [_QUICK, _RESCALE_IF_WORTH],
    2: [_QUICK, _RESCALE, _REGROUP, _RESCALE, _THOROUGH, _REGROUP, _RESCALE],
}
# DXC's code has been optimized once. `_QUICK` would make it 0.1% smaller than this does, for a third more time.
# It is rescaled only last, since what regrouping finds after that may have more machine instructions.
DXC_BUDGETS: dict[int, list[tuple[Budget, ...]]] = {
    1: [(Budget(rounds=2, growth=3),)],
    2: [_QUICK, _REGROUP, _THOROUGH, _REGROUP, _RESCALE],
}


def optimize(c: Compilation) -> None:
    """Run the optimizing rules and the plain passes in turn. Each feeds the other."""
    target = before_lowering(c.target, LOWERED_LATE)
    module_ctx = ModuleContext(c.module, target, c.program)
    passes.simplify_loops(module_ctx)
    for budgets in (DXC_BUDGETS if c.module.is_dxil else BUDGETS)[c.options.level]:
        pending = set(c.optimized)
        for budget in budgets:
            if functions := [f for f in c.optimized if f in pending]:
                pending = _rewrite_in_windows(c, functions, target, replace(budget, folds=True, optimizes=True))
                pending |= passes.simplify_legal(module_ctx, set(functions))
    passes.compact_control_flow(module_ctx)


def _rewrite_in_windows(c: Compilation, functions: list[Function], target: Target, budget: Budget) -> set[Function]:
    """As `rewrite`. Of a function that is too long for one window, only the arithmetic becomes terms."""
    legality = Legality(target, arithmetic_only=True)

    def is_arithmetic(instr: Instr) -> bool:
        op = op_of(instr)
        if op is None or op.pinned or instr.type.is_aggregate:
            return False
        return all(legality.models(value.type) for value in (instr, *instr.inputs))

    long = [function for function in functions if function.size > WINDOW]
    improved = rewrite(c, [function for function in functions if function not in long], target, budget)
    for function in long:
        size = ceil(function.size / ceil(function.size / WINDOW))
        for part in windows(function, is_arithmetic, size):
            improved |= rewrite(c, [function], target, budget, parts={function: part})
    return improved


def lower(c: Compilation) -> None:
    """Turn intrinsics into `dx.op` calls, and expand the ops that were left for the optimizer."""
    legality = Legality(c.target, arithmetic_only=c.module.is_dxil)
    pending = {function: found for function in c.optimized if (found := _to_lower(function, legality))}
    parts = {f: part_of(f, found) for f, found in pending.items() if all(map(_stands_alone, found))}
    rewrite(c, list(pending), c.target, Budget(folds=True), parts=parts)


def _to_lower(function: Function, legality: Legality) -> set[Instr]:
    """The ops that may not stay as they are, and those on constants, which the last passes may have left."""
    found: set[Instr] = set()
    constant: set[Value] = set()
    for instr in function.instructions():
        if (op := op_of(instr)) and legality.models_op(op):
            operands = instr.inputs
            if not op.pinned and all(isinstance(each, Const) or each in constant for each in operands):
                constant.add(instr)
                found.add(instr)
            elif op.intrinsic or op.dx or op.name in LOWERED_LATE or legality.target.restricts(op.name):
                t = next((each.type for each in operands if each.type.lanes), (*operands, instr)[0].type)
                if legality.action(op.name, t) is not Action.KEEP:
                    found.add(instr)
    return {instr for instr in found if all(legality.models(value.type) for value in (instr, *instr.inputs))}


def _stands_alone(instr: Instr) -> bool:
    """Can it be rewritten without its operands and users? Lanes and fields cannot, nor what feeds a `freeze`."""
    return instr.op != "freeze" and not any(value.type.is_composite for value in (instr, *instr.operands))


def schedule(c: Compilation) -> None:
    """Order the instructions so that few values are live at once."""
    order_for_registers(ModuleContext(c.module, c.target, c.program), c.fallback.original if c.module.is_dxil else None)
