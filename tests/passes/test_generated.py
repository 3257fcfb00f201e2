"""The plain passes keep the meaning of generated programs. `python -m tests.passes.test_generated 0 5000` runs more."""

import sys

import pytest

import lanewise
from lanewise.passes import optimize
from lanewise.passes.schedule import schedule
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from tests.passes.programs import program


def passes_alone(text):
    module = read(text, False)
    for step in (optimize.simplify_input, optimize.simplify_legal, optimize.compact_control_flow, schedule):
        step(module)
    return print_module(module)


def whole_pipeline(text):
    return lanewise.legalize(text, "dxil").ir


def compared(seed, transform):
    text = program(seed)
    return lanewise.compare(text, transform(text), "dxil", effort=0.2, prove=False)


@pytest.mark.parametrize("seed", range(40))
def test_passes_alone(seed):
    comparison = compared(seed, passes_alone)
    assert comparison.ok, str(comparison)


@pytest.mark.parametrize("seed", range(40, 50))
def test_whole_pipeline(seed):
    comparison = compared(seed, whole_pipeline)
    assert comparison.ok, str(comparison)


if __name__ == "__main__":
    seeds = range(*map(int, sys.argv[1:]))
    results = ((seed, compared(seed, passes_alone if seed % 8 else whole_pipeline)) for seed in seeds)
    faults = [print(f"seed {seed}: {comparison}", flush=True) for seed, comparison in results if not comparison.ok]
    print(f"{len(faults)} faults in {len(seeds)} programs")
    sys.exit(bool(faults))
