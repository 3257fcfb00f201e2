"""What the chooser must not depend on."""

import random
from pathlib import Path

import pytest

import lanewise
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.rows import Snapshot
from lanewise_extract.improve import Search

SHADERS = Path(__file__).parent / "shaders"


def shuffled(snapshot, chance):
    """The same e-graph, with its rows in another order and its classes under other numbers."""
    operands = iter(snapshot.operands)
    columns = zip(snapshot.owners, snapshot.ops, snapshot.types, snapshot.modes, snapshot.arities, strict=True)
    rows = [(*head, [next(operands) for _ in range(arity)], 0, arity) for *head, arity in columns]
    chance.shuffle(rows)
    made = Snapshot()
    for row in rows:
        made.add(*row)
    made.sources = {node: made.number(c) for node, c in snapshot.sources.items()}
    return made


@pytest.mark.parametrize(("shader", "target"), [("dxil/ray_tests.O2.ll", "dxil"), ("spirv/cl_pixels.O2.ll", "opencl")])
def test_row_order_and_class_numbers_do_not_show(shader, target, monkeypatch):
    text, read, chance = (SHADERS / shader).read_text(encoding="utf-8"), Engine.snapshot, random.Random(1)
    expected = lanewise.legalize(text, target, level=1).ir
    monkeypatch.setattr(Engine, "snapshot", lambda engine: shuffled(read(engine), chance))
    assert lanewise.legalize(text, target, level=1).ir == expected


def test_cost_of_a_struct_does_not_outlast_its_module():
    """Both types get the same code, each in its own rewrite, but only the target extension type may be loaded whole."""
    copy = "define void @f(ptr %p, ptr %q) {{\n  %v = load {0}, ptr %p\n  store {0} %v, ptr %q\n  ret void\n}}\n"
    handle = 'target("dx.RawBuffer", i8, 0, 0)'
    assert f"load {handle}" in lanewise.legalize(copy.format(handle), "dxil", level=0).ir
    assert lanewise.legalize(copy.format("{ i32, i32, i32 }"), "dxil", level=0).ir.count("load i32") == 3


def test_a_loop_phi_that_loses_its_users_leaves_nothing_for_the_next_search(monkeypatch):
    """`%low` turns out to be `%i`, but `%old` and `%new` go on using each other."""
    text = """define void @f(ptr %out, i64 %a, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i64 [ %a, %entry ], [ %new, %loop ]
  %high = and i64 %old, -4294967296
  %wide = zext i32 %i to i64
  %new = or i64 %high, %wide
  %low = trunc i64 %new to i32
  store volatile i32 %low, ptr %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""
    run, left = Search.run, []

    def run_and_count(search, **options):
        found = run(search, **options)
        left.append(sum(c.uses for c in search.problem.graph.classes))
        return found

    monkeypatch.setattr(Search, "run", run_and_count)
    assert "phi i64" not in lanewise.legalize(text, "spirv", level=1, keep_signatures=True).ir
    assert set(left) == {0}
