"""The plain passes keep the meaning of the fuzzer's unoptimized programs, by `compare` and in LLVM's JIT."""

import pytest

import lanewise
from lanewise.passes import optimize
from lanewise.passes.analysis.context import ModuleContext
from lanewise.passes.schedule import schedule
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.targets import target_file
from tests.fuzz import pipeline, programs
from tests.fuzz.pipeline import BATCH, UNOPTIMIZED

DXIL = target_file.load("dxil")


def passes_alone(text):
    module = read(text, False)
    optimize.simplify_input(module, DXIL)
    for step in (optimize.simplify_loops, optimize.compact_control_flow, schedule):
        step(ModuleContext(module, DXIL))
    return print_module(module)


def whole_pipeline(text):
    return lanewise.legalize(text, "dxil").ir


CASES = [(0, passes_alone), (1, passes_alone), (3, passes_alone), (5, passes_alone), (8, whole_pipeline)]


def batch(number):
    return [pipeline.generate(UNOPTIMIZED + number * BATCH + n) for n in range(BATCH)]


@pytest.mark.parametrize(("number", "transform"), CASES)
def test_programs_run_alike(number, transform):
    made = batch(number)
    text = programs.module(made)
    assert [outcome for outcome in pipeline.run(text, transform(text), made) if outcome.is_fault] == []


@pytest.mark.parametrize(("number", "transform"), CASES)
def test_compare_finds_no_difference(number, transform):
    """It also tries pointers that overlap, and sees volatile stores. It cannot vouch for code that no input reaches."""
    text = programs.module([each._replace(definitions=each.definitions[:-1]) for each in batch(number)])  # less entries
    comparison = lanewise.compare(text, transform(text), "dxil", effort=0.2, prove=False)
    doubted = [verdict for verdict in comparison.verdicts if verdict.status not in ("proved", "tested")]
    assert all(each.status == "unknown" and "no trial goes" in each.reason for each in doubted), str(comparison)
    assert len(doubted) <= 1, str(comparison)


@pytest.mark.parametrize(
    ("right", "wrong"), [("icmp ult", "icmp ugt"), ("atomicrmw add", "atomicrmw sub"), ("xor", "or")]
)
def test_a_planted_mistake_shows(right, wrong):
    made = batch(0)
    text = programs.module(made)
    assert any(outcome.is_fault for outcome in pipeline.run(text, text.replace(right, wrong), made))
