"""Constant folding, against the separate statement of each op's meaning."""

import math

import pytest

from lanewise.check.meaning import Operation
from lanewise.check.meaning.concrete import Concrete, pattern
from lanewise.check.meaning.floating import LIBRARY
from lanewise_frontend.ir import Const, Special, floats
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.ops import FLAGS, OPS
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I8, I32, keyword
from tests.edges import edges, immediates, samples, signatures

ELEMENTARY = {*LIBRARY, "sincos", "rsqrt"} - {"frem", "ldexp"}
# These leave some numbers alone: signalling NaNs, subnormals, or what has no one result.
PARTIAL = {"maxnum", "minnum", "maximumnum", "minimumnum", "saturate", "nclamp", "smoothstep", "canonicalize"}
PARTIAL |= {"legacyf32tof16", "frexp", "lround", "llround", "lrint", "llrint"}
PROMISES = {
    "add sub mul shl trunc": "nsw nuw",
    "lshr ashr udiv sdiv": "exact",
    "or": "disjoint",
    "zext uitofp": "nneg",
    "icmp.ult icmp.eq": "samesign",
    "fadd fdiv fneg sqrt select fcmp.olt maxnum fptrunc": "nnan ninf",
}


def real(x, t=FLOAT):
    return Const(t, floats.from_float(x, t))


@pytest.mark.parametrize("name", [name for name in OPS if signatures(name)])
def test_folding_agrees_with_the_meaning(name):
    d, folded = Concrete(), 0
    promises = [FLAGS[word] for names, words in PROMISES.items() if name in names.split() for word in words.split()]
    for result, types in signatures(name):
        choices = [*map(edges, types[:-1]), immediates(name, types[0]) or edges(types[-1])]
        fields = [(f"{name}:{k}", t) for k, t in enumerate(result.parts)] or [(name, result)]
        for flags in [FLAGS["afn"]] if name in ELEMENTARY else [0, *promises]:
            meaning = Operation(d, name, flags, result, types)
            for values in samples(choices, 150):
                lanes, undefined = meaning([[(d.constant(t, n), False)] for t, n in zip(types, values, strict=True)])
                for (field, t), (x, poison) in zip(fields, lanes, strict=True):
                    found, case = fold(field, flags, t, list(map(Const, types, values))), (field, flags, types, values)
                    folded += found is not None
                    if undefined:
                        assert found is None, case
                    elif poison:
                        assert found == Special(t, "poison"), case
                    elif found is None:
                        assert x != x or name in PARTIAL | ELEMENTARY, case
                    elif name in ELEMENTARY:
                        assert abs(found.bits - pattern(t, x)) <= 2, case
                    else:
                        assert d.same(t, d.constant(t, found.bits), x), case
    assert folded


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("sin", [-0.0], -0.0),
        ("cos", [0], 1),
        ("exp2", [-3], 0.125),
        ("log2", [8], 3),
        ("log10", [1000], 3),
        ("log", [1], 0),
        ("pow", [9, 0.5], 3),
        ("rsqrt", [4], 0.5),
        ("sin", [1], None),
        ("exp2", [0.5], None),
    ],
)
def test_without_afn_only_an_exact_function_folds(name, operands, expected):
    found = fold(name, 0, FLOAT, [real(float(x)) for x in operands])
    assert found == (None if expected is None else real(float(expected)))


def test_a_function_is_rounded_correctly_far_from_zero():
    assert fold("sin", FLAGS["afn"], DOUBLE, [real(1e22, DOUBLE)]) == real(-0.8522008497671888, DOUBLE)


def test_only_ops_on_the_sign_bit_give_a_nan():
    nan = Const(HALF, 0x7C01)
    assert fold("fneg", 0, HALF, [nan]) == Const(HALF, 0xFC01)
    assert fold("fadd", 0, HALF, [nan, real(1.0, HALF)]) is None
    assert fold("fsub", 0, HALF, [real(math.inf, HALF)] * 2) is None


def test_other_ops_and_types_do_not_fold():
    assert fold("wave.reduce.sum", 0, I32, [Const(I32, 1)]) is None
    assert fold("sdiv", 0, I8, [Const(I8, -128), Const(I8, -1)]) is None
    quad = keyword("fp128")
    assert fold("fadd", 0, quad, [Const(quad, 0)] * 2) is None
