"""The passes on loops keep the meaning of counted loops, whatever their bounds, steps, tests and uses."""

from random import Random

import pytest

import lanewise
from lanewise.passes import optimize
from lanewise.passes.analysis.context import ModuleContext
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.targets import target_file

ORDERS = ("lt", "le", "gt", "ge")
PREDICATES = ["ne", "ne", *(sign + order for sign in "su" for order in ORDERS)]
USES = ["mul i32 {}, 3", "shl i32 {}, 2", "add i32 {}, -5", "add i32 {}, 7", "mul i32 {}, -2", "xor i32 {}, 1"]


def counted_loop(random, name):
    """A loop that tests at its bottom, perhaps under a guard. It also ends once `%fuel` runs out."""
    step, start = random.choice([1, 1, 1, -1, 2, -3]), random.choice([0, 0, 1, 6, -2])
    bound, predicate = random.choice(["%n", "%n", 0, 2, 3, 12, -4]), random.choice(PREDICATES)
    guard = random.choice([predicate, predicate, random.choice(PREDICATES)])
    enter = random.choice(["br i1 %enters, label %loop, label %done"] * 2 + ["br label %loop"])
    skipped = "[ 1, %entry ], " if "%done" in enter else ""
    use = random.choice(USES).format(random.choice(["%i", "%i", "%next"]))
    return f"""
define i32 @{name}(i32 noundef %given) {{
entry:
  %n = srem i32 %given, 8
  %enters = icmp {guard} i32 {start}, {bound}
  {enter}
loop:
  %i = phi i32 [ {start}, %entry ], [ %next, %latch ]
  %fuel = phi i32 [ 65535, %entry ], [ %left, %latch ]
  %hash = phi i32 [ 1, %entry ], [ %mixed, %latch ]
  %next = add i32 %i, {step}
  %left = lshr i32 %fuel, 1
  %empty = icmp eq i32 %left, 0
  br i1 %empty, label %endless, label %latch
latch:
  %used = {use}
  %scaled = mul i32 %hash, 31
  %mixed = xor i32 %scaled, %used
  %again = icmp {predicate} i32 {random.choice(["%next", "%next", "%next", "%i"])}, {bound}
  br i1 %again, label %loop, label %done
done:
  %result = phi i32 {skipped}[ %mixed, %latch ]
  ret i32 %result
endless:
  ret i32 %hash
}}
"""


def optimized(text, unrolls):
    module_ctx = ModuleContext(read(text, False), target_file.load("dxil"))
    if unrolls:
        optimize.simplify_loops(module_ctx)
    optimize.compact_control_flow(module_ctx)
    return print_module(module_ctx.module)


@pytest.mark.parametrize("unrolls", [False, True])
def test_counted_loops_keep_their_meaning(unrolls):
    random = Random(unrolls)
    text = "".join(counted_loop(random, f"f{number}") for number in range(16))
    output = optimized(text, unrolls)
    comparison = lanewise.compare(text, output, "dxil", effort=0.1, prove=False)
    doubted = [verdict for verdict in comparison.verdicts if verdict.status not in ("proved", "tested")]
    assert all(each.status == "unknown" and "no trial goes" in each.reason for each in doubted), str(comparison)
    assert output.count("phi") < text.count("phi")
