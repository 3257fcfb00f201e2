"""Liveness against its definition, and what scheduling promises about any function."""

from collections import Counter
from pathlib import Path

import pytest

import lanewise
from lanewise.passes import optimize
from lanewise.passes.analysis.context import ModuleContext
from lanewise.passes.analysis.pressure import weights
from lanewise.passes.schedule import schedule
from lanewise.size.count import peak_live
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.targets import target_file
from tests.benchmarks.sizes import size_by_llvm, size_of
from tests.fuzz import pipeline, programs

DXIL = target_file.load("dxil")
SHADERS = Path(__file__).parents[1] / "shaders"


def promoted(seed):
    module = read(programs.module([pipeline.generate(pipeline.UNOPTIMIZED + seed)]), False)
    optimize.simplify_input(module, DXIL)
    return module, module.definitions[0]


def peak_by_paths(function):
    """Walk back from each use to its definition, and count the values that pass each point."""
    cfg, live = CFG(function), {}
    sizes, pending = weights(function, cfg), []
    for block in cfg.order:
        for n, instr in enumerate(block.instrs):
            points = (
                [(b, len(b.instrs)) for b in instr.blocks] if instr.op == "phi" else [(block, n)] * len(instr.operands)
            )
            pending += zip(instr.operands, points, strict=True)
    while pending:
        value, (block, n) = pending.pop()
        if value in sizes and value not in live.setdefault((block, n), set()):
            live[block, n].add(value)
            if not n:
                pending += [(value, (before, len(before.instrs))) for before in cfg.predecessors[block]]
            elif block.instrs[n - 1] is not value:
                pending.append((value, (block, n - 1)))
    return max(sum(map(sizes.get, values)) for values in live.values())


@pytest.mark.parametrize("seed", range(20))
def test_peak_is_the_most_values_that_pass_a_point(seed):
    _, function = promoted(seed)
    assert peak_live(function, CFG(function)) == peak_by_paths(function)


@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_added_or_moved_into_a_loop_and_effects_stay(seed):
    module, function = promoted(seed)
    depth = CFG(function).depth

    def effects():
        return [[i for i in b.instrs if i.op in ("store", "atomicrmw", "udiv") or "dx." in i.callee] for b in depth]

    before, depths = effects(), {instr: depth[block] for block in depth for instr in block.instrs}
    schedule(ModuleContext(module, DXIL))
    assert effects() == before
    assert Counter(function.instructions()) == Counter(depths.keys())
    assert all(depth[block] <= depths[instr] for block in depth for instr in block.instrs)


def test_debug_records_change_nothing():
    plain, debug = (
        size_of(lanewise.legalize((SHADERS / "dxil" / name).read_text(encoding="utf-8")).ir)
        for name in ("quaternion.O0.ll", "quaternion.g.O0.ll")
    )
    assert plain == debug


@pytest.mark.parametrize(
    ("name", "level"), [("dxil/fft16.O0.ll", 1), ("dxil/tonemap.O2.ll", 1), ("extra/contacts.O0.ll", 2)]
)
def test_smaller_than_llvm_by_every_measure(name, level, tool):
    tool("opt-22")
    text = (SHADERS / name).read_text(encoding="utf-8")
    ours, theirs = size_of(lanewise.legalize(text, level=level).ir), size_by_llvm(text)
    assert all(a < b for a, b in zip(ours, theirs, strict=True)), (ours, theirs)


def test_size_counts_parts_and_weighs_loops():
    text = """
    define float @f(<2 x float> %v) {
    entry:
      %a = extractelement <2 x float> %v, i32 0
      %dot = call float @dx.op.dot2.f32(i32 54, float %a, float %a, float %a, float %a)
      br label %loop
    loop:
      %x = fdiv float %dot, %a
      br i1 false, label %loop, label %done
    done:
      ret float %x
    }
    declare float @dx.op.dot2.f32(i32, float, float, float, float)
    """
    assert size_of(text) == (3 + 1 + 2 + 1, 2 + 1 + 4 * (4 + 1) + 1, 3)  # the driver fuses the dot
