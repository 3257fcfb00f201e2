"""Clang's IR at shader model 6.9, where vectors stay. `test_values.py` runs it, lowered again."""

import re

import pytest

import lanewise
from tests.clang.build import LEVELS, committed


def container(name, level="O2", model=9, **options):
    return lanewise.legalize(committed(name, level, model), container=True, **options)


@pytest.mark.parametrize("level", LEVELS)
def test_vectors_stay_in_ops_accesses_and_variables(level):
    result = container("lanes", level)
    assert lanewise.verify(result.container) == []
    accesses = set(re.findall(r"call .*@dx.op.rawBuffer(\w+\.\w+)", result.ir))
    assert accesses == {f"Vector{way}.v{lanes}f32" for way in ("Load", "Store") for lanes in (2, 3, 8)}
    assert "fmul fast <8 x float>" in result.ir
    assert "global [8 x <8 x float>]" in result.ir
    assert 2 * result.statistics.instructions_after < container("lanes", level, 8).statistics.instructions_after


@pytest.mark.parametrize(
    ("step", "accessed", "held"),
    [
        ("[4 x <7 x float>], ptr addrspace(3) @tile, i32 0, i32 %i", "<7 x float>", "[4 x <7 x float>]"),
        ("[4 x <7 x float>], ptr addrspace(3) @tile, i32 0, i32 1, i32 %i", "float", "[4 x <7 x float>]"),
        ("float, ptr addrspace(3) @tile, i32 %i", "float", "[32 x float]"),
    ],
)
def test_a_padded_vector_stays_unless_an_address_counts_the_padding(step, accessed, held):
    text = f"""target triple = "dxilv1.9-pc-shadermodel6.9-compute"
    @tile = external hidden addrspace(3) global [4 x <7 x float>]
    declare i32 @llvm.dx.flattened.thread.id.in.group()
    define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {{
      %i = call i32 @llvm.dx.flattened.thread.id.in.group()
      %p = getelementptr {step}
      %old = load {accessed}, ptr addrspace(3) %p
      %new = fadd {accessed} %old, %old
      store {accessed} %new, ptr addrspace(3) %p
      ret void
    }}"""
    assert f"global {held}" in lanewise.legalize(text, container=True, level=0).ir


def test_an_older_model_gives_what_an_older_triple_does():
    assert container("wide", shader_model="6.2").container == container("wide", model=2).container
