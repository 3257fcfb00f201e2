"""The steps that optimize legal code, from LLVM or from DXC. `steps.py` has their order."""

from __future__ import annotations

from dataclasses import replace

from lanewise.driver.compilation import Compilation
from lanewise.driver.rewriting import rewrite
from lanewise.passes import optimize as passes
from lanewise.passes.schedule import schedule as order_for_registers
from lanewise_egraph.builder.legality import Action, Legality
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.ir import Const, Function, Instr, Value
from lanewise_frontend.ir.ops import op_of
from lanewise_frontend.targets.stages import LOWERED_LATE, before_lowering

_MOST_OPTIMIZED = 10_000  # instructions: a round may pair all users of a value, which takes minutes past this

# The rewrites that optimize, at each level; -O2 starts from what -O1 made. A second one for every function that gains
# anything would make shaders 0.3% smaller at -O1, for a fifth more time.
_QUICK = (Budget(rounds=3, growth=3, worth=1 / 16), Budget(rounds=2, growth=3))
_THOROUGH = (Budget(rounds=5, growth=6, level=2), Budget(rounds=5, growth=6, level=2))
BUDGETS = {1: [_QUICK], 2: [_QUICK, _THOROUGH]}


def optimize(c: Compilation) -> None:
    """Run the optimizing rules and the plain passes in turn. Each feeds the other."""
    target = before_lowering(c.target, LOWERED_LATE)
    passes.simplify_legal(c.module, target)
    for budgets in BUDGETS[c.options.level]:
        pending = set(c.optimized)
        for budget in budgets:
            if functions := [f for f in c.optimized if f in pending and f.size <= _MOST_OPTIMIZED]:
                pending = rewrite(c, functions, target, replace(budget, folds=True, optimizes=True))
                pending |= passes.simplify_legal(c.module, target)
    passes.compact_control_flow(c.module, target)


def lower(c: Compilation) -> None:
    """Turn intrinsics into `dx.op` calls, and expand the ops that were left for the optimizer."""
    legality = Legality(c.target)
    pending = {function: found for function in c.optimized if (found := _to_lower(function, legality))}
    only = {function: found for function, found in pending.items() if all(map(_stands_alone, found))}
    rewrite(c, list(pending), c.target, Budget(folds=True), only=only)


def _to_lower(function: Function, legality: Legality) -> set[Instr]:
    """The ops that may not stay as they are, and those on constants, which the last passes may have left."""
    found: set[Instr] = set()
    constant: set[Value] = set()
    for instr in function.instructions():
        if op := op_of(instr):
            operands = instr.arguments if instr.op == "call" else instr.operands
            if not op.pinned and all(isinstance(each, Const) or each in constant for each in operands):
                constant.add(instr)
                found.add(instr)
            elif op.intrinsic or op.dx or op.name in LOWERED_LATE or legality.target.restricts(op.name):
                t = next((each.type for each in operands if each.type.lanes), (*operands, instr)[0].type)
                if legality.action(op.name, t) is not Action.KEEP:
                    found.add(instr)
    return found


def _stands_alone(instr: Instr) -> bool:
    """Can it be rewritten without its operands and users? Lanes and fields are not, nor what feeds a `freeze`."""
    return instr.op != "freeze" and not any(value.type.is_composite for value in (instr, *instr.operands))


def schedule(c: Compilation) -> None:
    """Order the instructions so that few values are live at once."""
    order_for_registers(c.module, c.target)
