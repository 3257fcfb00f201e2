"""Legalize a module of generated programs, and hold the output against each oracle.

A seed fixes the program, the target and the level. A refusal is a fault too, unless it is one of the documented limits.
"""

import traceback
from typing import NamedTuple

import lanewise
from lanewise_frontend.worker import WorkerDied, Workers
from tests.fuzz import execute, unoptimized
from tests.fuzz.idioms import Idioms
from tests.fuzz.programs import LAYOUTS, module, program

BATCH = 10  # programs in a module: much of the time of a run is the same for any size
UNOPTIMIZED = 1_000_000  # the first seed of the programs that keep every variable in memory
IDIOMS = 2_000_000  # the first of those that also have the idioms which passes look for

# A higher level takes longer, so it gets fewer programs.
LEVELS = (0, 1, 2, 0, 1, 0, 1, 0, 1)
TARGETS = ("dxil", "scalar", "spirv", "dxil", "opencl", "dxil", "packed-half")
LIMITS = ("no pointer to a single byte of a variable", "no store to part of a word of shared memory")
_workers = Workers()


class Outcome(NamedTuple):
    """`kind` is `ok`, `limit` or a kind of fault."""

    kind: str
    message: str = ""

    @property
    def is_fault(self):
        return self.kind not in ("ok", "limit")


def setting(seed):
    """The level and the target. Their cycles and that of the layouts have no common factor, so all meet."""
    return LEVELS[seed // BATCH % len(LEVELS)], TARGETS[seed // BATCH % len(TARGETS)]


def generate(seed):
    dialect = "spv" if setting(seed)[1] in ("spirv", "opencl") else "dx"
    layout = LAYOUTS[seed // BATCH % len(LAYOUTS)]
    if seed < UNOPTIMIZED:
        return program(seed, layout, dialect)
    return unoptimized.program(seed, layout, dialect, Idioms if seed >= IDIOMS else unoptimized.Unoptimized)


def legalized(text, target, level):
    """The JIT calls each program as its input declares it."""
    return lanewise.legalize(text, target, level=level, keep_signatures=True, verify=_can_verify(text)).ir


def _can_verify(text):
    return "-ve-" not in text  # LLVM 22 does not know that layout


def _faults(text, output, seeds):
    return execute.faults(text, output, [generate(seed) for seed in seeds])


def run(text, output, programs):
    """Both modules in LLVM's JIT, as a quad."""
    with _workers.borrowed() as worker:
        found = worker.call(_faults, text, output, [each.seed for each in programs])
    return [Outcome("runs differently", fault) if fault else Outcome("ok") for fault in found]


def _slow_checks(text, output, target):
    """`compare` must find no difference, and the output must be legal input."""
    comparison = lanewise.compare(text, output, target, effort=0.1, prove=False, verify=_can_verify(text))
    if comparison.status == "differs":
        return Outcome("differs", str(comparison))
    try:
        legalized(output, target, 0)  # it checks that what it returns is legal
    except lanewise.LegalizeError as error:
        return Outcome("unstable", str(error))
    return Outcome("ok")


def _owner(programs, text, line):
    """The program that a line of the module belongs to, if that is plain to see."""
    before = text.split("\n")[:line]
    head = next((each for each in reversed(before) if each.startswith(("define", "@"))), "")
    return next((each for each in programs if f"@p{each.seed}." in head), None)


def check(programs, target, level, slow=False, legalize=legalized):
    """The outcome for each program, by its seed. A fault of the whole module is traced to its programs."""
    text, culprit = module(programs), None
    try:
        output = legalize(text, target, level)
        outcomes = run(text, output, programs)
        whole = _slow_checks(text, output, target) if slow else Outcome("ok")
        if not whole.is_fault:
            return {each.seed: outcome for each, outcome in zip(programs, outcomes, strict=True)}
    except lanewise.LegalizeError as error:
        whole = Outcome("limit" if any(limit in str(error) for limit in LIMITS) else "refused", str(error))
        culprit = _owner(programs, text, error.diagnostic.line)
    except WorkerDied as death:
        whole = Outcome("dies in the JIT", f"{death}: {death.printed}")
    except Exception:
        whole = Outcome("crash", traceback.format_exc(limit=-3))
    if len(programs) == 1:
        return {programs[0].seed: whole}
    if culprit:
        others = [each for each in programs if each is not culprit]
        return {culprit.seed: whole} | check(others, target, level, slow, legalize)
    halves = programs[: len(programs) // 2], programs[len(programs) // 2 :]
    found = {seed: outcome for half in halves for seed, outcome in check(half, target, level, slow, legalize).items()}
    if all(outcome.kind == "ok" for outcome in found.values()):
        found[programs[0].seed] = whole._replace(message=f"only with its neighbours: {whole.message}")
    return found


def check_batch(first, slow=False, legalize=legalized):
    """The module that starts at this seed."""
    level, target = setting(first)
    return check([generate(seed) for seed in range(first, first + BATCH)], target, level, slow, legalize)
