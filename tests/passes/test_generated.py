"""The plain passes keep the meaning of the fuzzer's unoptimized programs, by `compare` and in LLVM's JIT."""

import pytest

import lanewise
from lanewise.passes import optimize
from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.schedule import schedule
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.targets import target_file
from tests.fuzz import pipeline, programs
from tests.fuzz.pipeline import BATCH, IDIOMS, UNOPTIMIZED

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


def batch(number, first=UNOPTIMIZED):
    return [pipeline.generate(first + number * BATCH + n) for n in range(BATCH)]


@pytest.mark.parametrize(("number", "transform"), CASES)
def test_programs_run_alike(number, transform):
    made = batch(number)
    text = programs.module(made)
    assert [outcome for outcome in pipeline.run(text, transform(text), made) if outcome.is_fault] == []


@pytest.mark.parametrize(("number", "transform"), [(0, passes_alone), (1, whole_pipeline), (3, passes_alone)])
def test_idioms_run_alike(number, transform):
    made = batch(number, IDIOMS)
    text = programs.module(made)
    assert [outcome for outcome in pipeline.run(text, transform(text), made) if outcome.is_fault] == []


def changes_an_idiom(run_pass, prepare):
    for number in (0, 1, 3):
        module = read(programs.module(batch(number, IDIOMS)), False)
        prepare(module, DXIL)
        module_ctx = ModuleContext(module, DXIL)
        if any(run_pass(FunctionContext(function, module_ctx)) for function in module.definitions):
            return True
    return False


@pytest.mark.parametrize("name", ["merge_tails", "count_in_floats", "merge_recurrences", "select_elements"])
def test_the_idioms_reach_their_passes(name):
    assert changes_an_idiom(getattr(optimize, name), optimize.simplify_input)


def test_the_idioms_have_copies_to_drop():
    assert changes_an_idiom(optimize.drop_copies, lambda module, target: None)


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
