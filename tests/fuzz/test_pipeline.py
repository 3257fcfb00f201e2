"""A seeded slice of the fuzzer, and the bookkeeping of a campaign."""

import json

import pytest

from tests.fuzz import campaign, pipeline, spirv
from tests.fuzz.pipeline import BATCH, generate
from tests.spirv import backend


def test_a_seed_fixes_its_program():
    assert generate(1) == generate(1) != generate(2)


def test_a_fault_of_a_module_is_traced_to_its_program():
    def legalize(text, target, level):
        assert "@p13." not in text
        return text

    outcomes = pipeline.check_batch(10, legalize=legalize)
    assert {seed: outcome.kind for seed, outcome in outcomes.items() if outcome.is_fault} == {13: "crash"}


def test_output_that_crashes_is_a_fault():
    def legalize(text, target, level):
        return text.replace("entry:", "entry:\n  store i8 0, ptr null")

    assert pipeline.check([generate(1)], "dxil", 0, legalize=legalize)[1].kind == "dies in the JIT"


def test_campaign_goes_on_where_it_stopped(tmp_path, capsys):
    entry = dict(first=0, commit="old", target="dxil", level=0, slow=False, outcomes={"0": "ok", "1": "crash"})
    (tmp_path / "log.jsonl").write_text(json.dumps(entry) + "\n")
    assert campaign.main([str(tmp_path), "--count", str(2 * BATCH)])
    summary = capsys.readouterr().out
    assert "old, JIT and quad: 2 programs; 1 ok, 1 crash" in summary
    assert f"in all: {2 + BATCH} programs" in summary


@pytest.mark.parametrize("first", [0, 10, 30])
def test_spirv_outputs_compile_and_validate(first, tool):
    for name in backend.TOOLS:
        tool(name)
    level, target = spirv.setting(first)
    outcomes = spirv.check(range(first, first + BATCH), target, level)
    assert {seed: outcome for seed, outcome in outcomes.items() if outcome.is_fault} == {}
    assert any(outcome.kind == "ok" for outcome in outcomes.values())
