"""The figures of notes/spirv.md: `python -m tests.spirv.figures`. It takes several minutes."""

import subprocess
from pathlib import Path

import lanewise
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir.ops import op_of
from tests.spirv import backend
from tests.spirv.matrix import LENGTHS, TRIPLES, Program
from tests.spirv.operations import operations

SHADERS = Path(__file__).parents[1] / "shaders" / "spirv"


def arithmetic(ir):
    """The operators, compares, selects, casts and math intrinsics of a module."""
    ops = (op_of(instr) for function in read(ir, False).definitions for instr in function.instructions())
    return sum(op is not None and op.effect in ("pure", "traps") and "id" not in op.name.split(".") for op in ops)


def scalarized(ir):
    return backend.run(["opt-22", "-S", "-passes=scalarizer"], ir.encode()).decode()


def passing(ops, n, target, tool):
    """How many of the operations compile and validate. Those that fail together are tried in smaller groups."""
    try:
        backend.compile_and_validate(tool(Program(ops, n, target).ir))
    except (backend.Refused, lanewise.LanewiseError, subprocess.TimeoutExpired):
        size = len(ops) // 16 or 1
        groups = [ops[start : start + size] for start in range(0, len(ops), size)] if len(ops) > 1 else []
        return sum(passing(group, n, target, tool) for group in groups)
    return len(ops)


def main():
    for target in (None, "scalar"):
        texts = [path.read_text() for path in sorted(SHADERS.glob("*.O2.ll"))]
        counts = [arithmetic(lanewise.legalize(text, target).ir) for text in texts]
        print(f"arithmetic, {target or 'pieces'}: {sum(counts)} {counts}")
    tools = {"llc alone": str, "scalarizer": scalarized, "lanewise": lambda ir: lanewise.legalize(ir).ir}
    for target in TRIPLES:
        cases = {n: operations(n, target) for n in LENGTHS}
        for name, tool in tools.items():
            count = sum(passing(ops, n, target, tool) for n, ops in cases.items())
            print(f"{target}, {name}: {count} of {sum(map(len, cases.values()))}", flush=True)


if __name__ == "__main__":
    main()
