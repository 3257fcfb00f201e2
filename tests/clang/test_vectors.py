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


def test_a_variable_that_clang_pads_becomes_an_array():
    text = committed("lanes", "O0", 9).replace("<8 x float>", "<7 x float>")
    text = re.sub(r"<(float [^,>]+), (?=(\1, ){6}\1>)", "<", text.replace("<8 x i32>", "<7 x i32>"))
    assert "global [56 x float]" in lanewise.legalize(text, container=True, level=0).ir


def test_an_older_model_gives_what_an_older_triple_does():
    assert container("wide", shader_model="6.2").container == container("wide", model=2).container
