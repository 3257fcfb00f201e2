"""Each op's meaning against real execution, and the two domains against each other."""

import ctypes
import math
import random

import pytest
import z3
from llvmlite import binding

from lanewise.check.meaning import APPROXIMATE, Operation, floating
from lanewise.check.meaning.concrete import Concrete, pattern
from lanewise.check.meaning.dx import recognize
from lanewise.check.meaning.moves import scalar_types
from lanewise.check.meaning.smt import Smt
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import floats, types
from lanewise_frontend.ir.ops import BINARY, CASTS, FAST, FLAGS, OPS, intrinsic_name
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I8, I16, I32, I64

V = types.vector
REALS = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    -0.5,
    1.5,
    2.5,
    -2.5,
    127.5,
    -128.5,
    256.0,
    2.0**31,
    1e-40,
    3e38,
    math.inf,
    -math.inf,
]
SIGNATURES = {
    "select": [(I32, [I1, I32, I32])],
    "trunc": [(I8, [I32])],
    **{key: [(I64, [I8])] for key in ["zext", "sext"]},
    **{key: [(FLOAT, [I64]), (DOUBLE, [I32])] for key in ["sitofp", "uitofp"]},
    **{key: [(I8, [FLOAT]), (I32, [DOUBLE])] for key in ["fptosi", "fptoui", "fptosi.sat", "fptoui.sat"]},
    **{key: [(I64, [FLOAT])] for key in ["lround", "llround", "lrint", "llrint"]},
    **{key: [(I8, [I32, I32])] for key in ["scmp", "ucmp"]},
    **{key: [(FLOAT, [FLOAT, I32])] for key in ["powi", "ldexp"]},
    **{key: [(I1, [V(FLOAT, 3)]), (I1, [V(I32, 2)])] for key in ["any", "all"]},
    **{key: [(FLOAT, [FLOAT, V(FLOAT, 3)])] for key in ["vector.reduce.fadd", "vector.reduce.fmul"]},
    **{key: [(types.struct([I32, I32]), [I32, I32])] for key in ["imul", "umul"]},
    **{key: [(types.struct([FLOAT, FLOAT]), [FLOAT])] for key in ["modf", "sincos"]},
    "fptrunc": [(FLOAT, [DOUBLE])],
    "fpext": [(DOUBLE, [FLOAT])],
    "bitcast": [(V(I16, 3), [V(types.integer(24), 2)]), (I64, [V(FLOAT, 2)]), (V(I1, 8), [I8])],
    "frexp": [(types.struct([FLOAT, I32]), [FLOAT])],
    "asdouble": [(DOUBLE, [I32, I32])],
    "splitdouble": [(types.struct([I32, I32]), [DOUBLE])],
    "legacyf32tof16": [(I32, [FLOAT])],
    "legacyf16tof32": [(FLOAT, [I32])],
    "dot2add": [(FLOAT, [FLOAT, HALF, HALF, HALF, HALF])],
    **{key: [(I32, [I32] * 3)] for key in ["dot4add.i8packed", "dot4add.u8packed", "ibfe", "ubfe"]},
}
IMMEDIATE = {"abs": (I1, 1), "ctlz": (I1, 0), "cttz": (I1, 1), "is.fpclass": (I32, 0b1001010110)}
IMMEDIATE |= {name: (I32, 3) for name in OPS if ".fix" in name}
SHAPED = {"matrix.transpose", "matrix.multiply", "inttoptr", "ptrtoint", "ptrtoaddr", "addrspacecast"}
COMPUTED = [n for n, op in OPS.items() if not op.pinned and "id" not in n.split(".") and n not in SHAPED]
NATIVE = [n for n in COMPUTED if "gpu." not in OPS[n].intrinsic and n not in ("countbits", "exp10")]


def apply(d, name, flags, result, types, operands, threads=None, **options):
    return Operation(d, name, flags, result, types, **options)(operands, threads)


def signatures(name):
    op = OPS[name]
    if name in SIGNATURES:
        return SIGNATURES[name]
    found = []
    for t in (FLOAT, DOUBLE) if op.domain == "float" else (I16, I64):
        operand = t if op.lanewise or name.startswith("dot") else V(t, 3)
        operands = [operand] * op.arity
        if name in IMMEDIATE:
            operands[-1] = IMMEDIATE[name][0]
        results = {"bool": I1, "i32": I32, "lane": t, "fields": types.struct([t, I1])}
        found.append((results.get(op.result, operand), operands))
    return found


def draw(rng, t):
    if t.kind == "float":
        return floats.from_float(rng.choice([*REALS, math.nan] if rng.random() < 0.5 else [rng.uniform(-9, 9)]), t)
    edges = [0, 1, 2, -1, -2, 7, t.bits - 1, t.bits, 1 << t.bits - 1, (1 << t.bits - 1) - 1]
    return rng.choice(edges if rng.random() < 0.6 else [rng.getrandbits(t.bits)]) % (1 << t.bits)


def samples(name, operands, count):
    rng = random.Random(name)
    for _ in range(count):
        drawn = [[draw(rng, t) for t in scalar_types(operand)] for operand in operands]
        yield [*drawn[:-1], [IMMEDIATE[name][1]]] if name in IMMEDIATE else drawn


def evaluate(d, name, result, operands, drawn, flags=0, **options):
    lanes = [[(d.constant(t.scalar, bits), False) for bits in row] for t, row in zip(operands, drawn, strict=True)]
    return apply(d, name, flags, result, operands, lanes, **options)


def harness(name, result, operands):
    """A function that reads each lane from a slot of 8 bytes, applies the op, and writes each lane to a slot."""
    lines, arguments, slot = [], [], 0
    for t in operands:
        value = "poison"
        for lane in range(t.lanes or 1):
            lines += [f"%p{slot} = getelementptr i64, ptr %in, i32 {slot}", f"%x{slot} = load {t.scalar}, ptr %p{slot}"]
            if t.lanes:
                lines.append(f"%v{slot} = insertelement {t} {value}, {t.scalar} %x{slot}, i32 {lane}")
            value, slot = f"%{'v' if t.lanes else 'x'}{slot}", slot + 1
        arguments.append(f"{t} {value}")
    if name in IMMEDIATE:
        arguments[-1] = "{} {}".format(*IMMEDIATE[name])
    declaration = ""
    if OPS[name].intrinsic:
        callee = intrinsic_name(OPS[name], "dx", result, operands)
        declaration = f"declare {result} @{callee}({', '.join(map(str, operands))})"
        lines.append(f"%r = call {result} @{callee}({', '.join(arguments)})")
    elif name in BINARY or "cmp." in name:
        lines.append(f"%r = {name.replace('.', ' ')} {arguments[0]}, {arguments[1].split()[-1]}")
    else:
        lines.append(f"%r = {name} {', '.join(arguments)}" + (f" to {result}" if name in CASTS else ""))
    for n, t in enumerate(scalar_types(result)):
        if result.is_composite:
            lines.append(
                f"%r{n} = "
                + (f"extractelement {result} %r, i32 {n}" if result.lanes else f"extractvalue {result} %r, {n}")
            )
        lines += [
            f"%q{n} = getelementptr i64, ptr %out, i32 {n}",
            f"store {t} %r{n if result.is_composite else ''}, ptr %q{n}",
        ]
    return declaration + "\ndefine void @run(ptr %in, ptr %out) {\n" + "\n".join(lines) + "\nret void\n}"


def compiled(text):
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_default_triple().create_target_machine(opt=0)
    engine = binding.create_mcjit_compiler(binding.parse_assembly(text), machine)
    engine.finalize_object()
    return engine, ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(engine.get_function_address("run"))


@pytest.mark.parametrize("name", NATIVE)
def test_agrees_with_the_jit(name):
    d, compared = Concrete(), 0
    for result, operands in signatures(name)[: 1 if ".fix" in name or name == "powi" else 2]:
        if name == "powi":  # its run-time helper is not in the C library
            text = harness("pow", result, [FLOAT, FLOAT]).replace("%x1 = load float,", "%n = load i32,")
            text = text.replace("%r =", "%x1 = sitofp i32 %n to float\n%r =")
        else:
            text = harness(name, result, operands)
        _engine, run = compiled(text)
        for drawn in samples(name, operands, 150):
            if name == "powi":
                drawn[1][0] %= 9
            choices = d.choices
            lanes, undefined = evaluate(d, name, result, operands, drawn)
            flat = [bits for row in drawn for bits in row]
            special = name in ("frexp", "lround", "llround", "lrint", "llrint")
            if undefined or (special and not abs(floats.to_float(flat[0], FLOAT)) < 2.0**62):
                continue
            assert special or d.choices == choices
            out = (ctypes.c_uint64 * 8)()
            run((ctypes.c_uint64 * 8)(*flat), out)
            for t, (value, poison), bits in zip(scalar_types(result), lanes, out, strict=False):
                real = d.constant(t, bits)
                close = name in APPROXIMATE and math.isclose(value, real, rel_tol=1e-6, abs_tol=1e-44)
                either_zero = name.endswith(("minnum", "maxnum", "fmax", "fmin")) and value == real
                assert poison or d.same(t, value, real) or close or either_zero, (drawn, value, real)
                compared += not poison
    assert compared > 20


@pytest.mark.parametrize("name", [n for n in COMPUTED if n not in (*floating.LIBRARY, "frexp", "sincos")])
def test_the_domains_agree(name):
    concrete, smt, rng = Concrete(), Smt(), random.Random(name)
    for result, operands in signatures(name):
        for drawn in samples(name, operands, 6):
            flags = rng.choice([0, sum(FLAGS.values()) & rng.getrandbits(16)])
            flags &= ~0 if any(t.scalar.kind == "float" for t in (result, *operands)) else ~FAST
            choices = concrete.choices
            expected, undefined = evaluate(concrete, name, result, operands, drawn, flags)
            formulas, condition = evaluate(smt, name, result, operands, drawn, flags)
            assert z3.is_true(z3.simplify(smt.formula(condition))) == undefined
            for t, (value, poison), (formula, poisoned) in zip(scalar_types(result), expected, formulas, strict=True):
                assert z3.is_true(z3.simplify(smt.formula(poisoned))) == poison
                if not poison and concrete.choices == choices:
                    assert z3.is_true(z3.simplify(smt.same(t, formula, smt.constant(t, pattern(t, value))))), drawn


@pytest.mark.parametrize(
    ("name", "flag", "fine", "poisoned"),
    [
        ("add", "nsw", (126, 1), (127, 1)),
        ("add", "nuw", (254, 1), (255, 1)),
        ("sub", "nuw", (1, 1), (0, 1)),
        ("mul", "nsw", (192, 2), (64, 2)),
        ("shl", "nsw", (255, 7), (1, 7)),
        ("shl", "nuw", (1, 7), (2, 7)),
        ("lshr", "exact", (4, 2), (6, 2)),
        ("sdiv", "exact", (252, 2), (253, 2)),
        ("or", "disjoint", (1, 2), (3, 2)),
    ],
)
def test_flags_make_poison(name, flag, fine, poisoned):
    def poison(pair, flags):
        return evaluate(Concrete(), name, I8, [I8, I8], [[n] for n in pair], flags)[0][0][1]

    assert [poison(fine, FLAGS[flag]), poison(poisoned, FLAGS[flag]), poison(poisoned, 0)] == [False, True, False]


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("firstbituhigh", [[0x10000000]], [3]),
        ("findumsb", [[0x10000000]], [28]),
        ("findsmsb", [[0xF0000000]], [27]),
        ("firstbitlow", [[0]], [0xFFFFFFFF]),
        ("firstbitshigh", [[0xF0000000]], [4]),
        ("dot4add.i8packed", [[1], [0xFF02], [0x0304]], [6]),
        ("saturate", [[math.nan]], [0.0]),
        ("frac", [[-0.25]], [0.75]),
        ("lerp", [[1.0], [3.0], [0.25]], [1.5]),
        ("step", [[1.0], [math.nan]], [1.0]),
        ("smoothstep", [[0.0], [4.0], [1.0]], [0.15625]),
        ("cross", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]], [0.0, 0.0, 1.0]),
        ("reflect", [[1.0, -1.0], [0.0, 1.0]], [1.0, 1.0]),
        ("normalize", [[-4.0]], [-1.0]),
    ],
)
def test_gpu_ops(name, operands, expected):
    t = FLOAT if isinstance(expected[0], float) else I32
    t = V(t, len(expected)) if len(expected) > 1 else t
    lanes, _ = apply(Concrete(), name, 0, t, [t] * len(operands), [[(x, False) for x in a] for a in operands])
    assert lanes == [(x, False) for x in expected]


def test_matrices_are_column_major():
    a, t = [(n, False) for n in (1, 2, 3, 4, 5, 6)], V(I32, 6)
    flipped, _ = apply(Concrete(), "matrix.transpose", 0, t, [t], [a], shape=(2, 3))
    product, _ = apply(Concrete(), "matrix.multiply", 0, V(I32, 4), [t, t], [a, flipped], shape=(2, 3, 2))
    assert [x for x, _ in flipped] == [1, 3, 5, 2, 4, 6]
    assert [x for x, _ in product] == [35, 44, 44, 56]


def test_poison_stays_in_its_lane_and_traps_as_a_divisor():
    t, a = V(I32, 2), [(6, False), (6, True)]
    assert apply(Concrete(), "udiv", 0, t, [t, t], [a, [(2, False)] * 2]) == ([(3, False), (3, True)], False)
    assert apply(Concrete(), "udiv", 0, t, [t, t], [a, a])[1]


def test_pow_of_a_negative_base():
    operands = [[(-2.0, False)], [(2.0, False)]]
    assert apply(Concrete(), "pow", 0, FLOAT, [FLOAT] * 2, operands)[0] == [(4.0, False)]
    nearly_odd = [[(-0.0, False)], [(math.nextafter(-1, 0), False)]]
    assert apply(Concrete(), "pow", 0, DOUBLE, [DOUBLE] * 2, nearly_odd)[0] == [(math.inf, False)]


def test_dx_op_calls_map_back_by_opcode_and_constants():
    module = read("""
        declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8)
        define void @f(i32 %x) {
          %a = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %x, i8 3, i8 1)
          %b = call i32 @dx.op.waveActiveOp.i32(i32 121, i32 %x, i8 0, i8 0)
          ret void
        }""")
    right, wrong_class, _ = module.definitions[0].instructions()
    assert recognize(right) == (OPS["wave.reduce.umax"], module.definitions[0].parameters)
    assert recognize(wrong_class) is None
