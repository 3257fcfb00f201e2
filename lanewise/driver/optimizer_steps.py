"""The steps that optimize legal code, from LLVM or from DXC. `steps.py` has their order."""

from __future__ import annotations

from dataclasses import replace

from lanewise.driver.compilation import Compilation
from lanewise.driver.rewriting import rewrite
from lanewise.passes import optimize as passes
from lanewise.passes.schedule import schedule as order_for_registers
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.ir import Function
from lanewise_frontend.ir.ops import op_of
from lanewise_frontend.targets import Target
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
    functions = [f for f in c.optimized if c.target.lowers_to_dx_ops or _has_op_to_expand(f, c.target)]
    rewrite(c, functions, c.target, Budget(folds=True))


def _has_op_to_expand(function: Function, target: Target) -> bool:
    legality = Legality(target)
    ops = ((op, instr) for instr in function.instructions() if (op := op_of(instr)) and op.lanewise and op.arity)
    return any(legality.expands(op.name, instr.operands[0].type) for op, instr in ops)


def schedule(c: Compilation) -> None:
    """Order the instructions so that few values are live at once."""
    order_for_registers(c.module, c.target)
