"""Each op is legalized alone, and the result is run on edge values beside the op's own meaning."""

import math
from dataclasses import replace

import pytest

import lanewise
from lanewise.check.meaning import Operation
from lanewise.check.meaning.concrete import Concrete
from lanewise.check.meaning.dx import recognize
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import Const, floats, types
from lanewise_frontend.ir.ops import OPS, flag_bits, intrinsic_name
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I16, I32, vector
from lanewise_frontend.targets import target_file
from tests.edges import edges, immediates, samples, signatures

D = Concrete()
PRIMITIVE = {"sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp2", "log2", "sqrt"}
ELEMENTARY = PRIMITIVE | {"pow", "powi", "atan2", "exp", "exp10", "log", "log10", "sincos", "rsqrt"}
EXPANDED = [name for name, op in OPS.items() if op.intrinsic and signatures(name) and name not in PRIMITIVE]
ACROSS = [
    name
    for name, op in OPS.items()
    if op.intrinsic and not (op.lanewise or op.pinned or (op.dx and not op.dx.row.needs_vector))
]


def without(base, names):
    return replace(target_file.load(base), name=f"bare-{base}", illegal=tuple(names))


TARGETS = {"dxil": target_file.load("dxil"), "bare": without("scalar", set(EXPANDED) - {"fma"})}


def function(number, name, result, operands, constants=(), flags=""):
    """A function that only calls an op, and the op's declaration. `constants` are its last operands."""
    values = [*(f"%x{n}" for n in range(len(operands) - len(constants))), *constants]
    arguments = [f"{t} {value}" for t, value in zip(operands, values, strict=True)]
    callee = f"{result} @{intrinsic_name(OPS[name], 'dx', result, operands)}"
    parameters = ", ".join(arguments[: len(operands) - len(constants)])
    body = f"  %r = call {flags} {callee}({', '.join(arguments)})\n  ret {result} %r"
    return (
        f"define {result} @f{number}({parameters}) {{\n{body}\n}}",
        f"declare {callee}({', '.join(map(str, operands))})",
    )


def module(cases):
    return "\n".join(dict.fromkeys(text for n, case in enumerate(cases) for text in function(n, *case)))


def runner(defined):
    """A function of one block, as a function from bit patterns to its lanes; None if its behaviour is undefined."""
    *body, last = defined.blocks[0].instrs
    steps = []
    for instr in body:
        op, operands = recognize(instr) or (None, instr.operands)
        meaning = op and Operation(D, op.name, flag_bits(instr.flags), instr.type, [v.type for v in operands])
        steps.append((instr, meaning, operands))

    def run(patterns):
        values = {p: [(D.constant(p.type, n), False)] for p, n in zip(defined.parameters, patterns, strict=True)}

        def value(v):
            return [(D.constant(v.type, v.bits), False)] if isinstance(v, Const) else values.get(v, [(0, True)] * 2)

        for instr, meaning, operands in steps:
            given = [list(value(v)) for v in operands]
            if meaning:
                values[instr], undefined = meaning(given)
                if undefined:
                    return None
            elif instr.op == "extractvalue":
                values[instr] = [given[0][instr.indices[0]]]
            else:
                given[0][instr.indices[0]] = given[1][0]
                values[instr] = given[0]
        return value(last.operands[0])

    return run


def cases_of(name, target):
    for result, operands in signatures(name):
        t = operands[0]
        if "div.fix" in name and t.bits == 64:  # a division of 128 bits takes thousands of instructions
            continue
        if name not in ELEMENTARY or t is FLOAT or (target == "dxil" and t is not DOUBLE):
            constants = immediates(name, t)
            yield from ((name, result, operands, [n]) for n in constants) if constants else [(name, result, operands)]
            if name in ("fshl", "fshr", "ldexp"):
                yield from ((name, result, operands, [n]) for n in (0, 1, -3, 33) if abs(n) < 1 << t.bits - 1)


def is_free(name, values):
    """Does the op leave its result open here?"""
    if name in ("lround", "llround", "lrint", "llrint"):
        return not abs(values[0]) < 2**31 - 1
    return name == "frexp" and not math.isfinite(values[0])


@pytest.mark.parametrize(("name", "target"), [(n, t) for t in TARGETS for n in EXPANDED if (n, t) != ("fma", "bare")])
def test_expansion_on_edge_values(name, target):
    text = module(list(cases_of(name, target)))
    output = lanewise.legalize(text, TARGETS[target], level=0).ir
    assert "@llvm." + OPS[name].intrinsic.replace("gpu", "dx") + "." not in output
    for before, after in zip(read(text).definitions, read(output).definitions, strict=True):
        source, legalized, kinds = runner(before), runner(after), [p.type for p in before.parameters]
        for patterns in samples(list(map(edges, kinds)), 100):
            expected, values = source(patterns), list(map(D.constant, kinds, patterns))
            if expected is None or is_free(name, values):
                continue
            fields = before.blocks[0].instrs[0].type
            for t, (x, poison), (y, poisoned) in zip(
                fields.parts or [fields], expected, legalized(patterns), strict=True
            ):
                tolerance = 2e-3 if t is HALF else 2e-5
                close = name in ELEMENTARY and math.isclose(x, y, rel_tol=tolerance, abs_tol=1e-6)
                assert poison or (not poisoned and (close or D.same(t, x, y))), (kinds, values, before.name, x, y)


@pytest.mark.parametrize(
    "operands",
    [(1 + 2**-12, 1 + 2**-12, 2**-80), (1 + 3 * 2**-12, 1 + 2**-12, -(2**-80)), (1 + 2**-12, -1 - 2**-12, 2**-80)],
)
def test_fma_rounds_once(operands):
    """The product is a tie, which only the tiny addend breaks; a sum in double would lose it."""
    text = module([("fma", FLOAT, [FLOAT] * 3)])
    source, legalized = (runner(read(ir).definitions[0]) for ir in (text, lanewise.legalize(text, "dxil").ir))
    patterns = [floats.from_float(x, FLOAT) for x in operands]
    assert legalized(patterns) == source(patterns)


def across(name, lane, n):
    v = vector(lane, n)
    if name == "matrix.transpose":
        return name, vector(lane, 2 * n), [vector(lane, 2 * n), I32, I32], [2, n]
    if name == "matrix.multiply":
        return name, vector(lane, 6), [vector(lane, 2 * n), vector(lane, 3 * n), I32, I32, I32], [2, n, 3]
    if name in ("vector.reduce.fadd", "vector.reduce.fmul"):
        return name, lane, [lane, v]
    return name, {"lane": lane, "cast": I1}.get(OPS[name].result, v), [v] * OPS[name].arity


def assert_refines(text, output, target):
    comparison = lanewise.compare(text, output, target, prove=False, effort=0.2)
    assert comparison.ok, str(comparison)


@pytest.mark.parametrize("target", ["dxil", "spirv", without("spirv", ACROSS)], ids=["dxil", "spirv", "bare"])
@pytest.mark.parametrize("name", ACROSS)
def test_op_across_lanes(name, target):
    lanes = {"int": [I32], "float": [FLOAT], "any": [I16, FLOAT]}[OPS[name].domain]
    cases = [across(name, lane, n) for lane in lanes for n in ([3] if name == "cross" else [1, 3, 9])]
    if name in ("vector.reduce.fadd", "vector.reduce.fmul"):
        cases.append((*cases[-1], (), "reassoc"))
    text = module(cases)
    assert_refines(text, lanewise.legalize(text, target, level=0, keep_signatures=True).ir, target)


def test_expansions_keep_legal_vectors():
    def wide(t):
        return types.struct([vector(part, 2) for part in t.parts]) if t.parts else vector(t, 2)

    cases = []
    for name in (name for name in EXPANDED if OPS[name].lanewise and name not in ELEMENTARY):
        _, result, operands, *constants = next(c for c in cases_of(name, "bare") if c[2][0].bits >= 32)
        cases.append(
            (name, wide(result), [t if n in OPS[name].scalars else wide(t) for n, t in enumerate(operands)], *constants)
        )
    text, target = module(cases), without("spirv", EXPANDED)
    output = lanewise.legalize(text, target, level=0).ir
    assert "extractelement" not in output
    assert_refines(text, output, target)


@pytest.mark.parametrize("name", ["vector.reduce.fadd", "fdot", "udot", "normalize"])
def test_rounds_do_not_grow_with_the_lanes(name):
    lane = I32 if name == "udot" else FLOAT
    short, long = (lanewise.legalize(module([across(name, lane, n)]), "dxil", level=0) for n in (16, 1024))
    assert short.statistics.rounds == long.statistics.rounds
