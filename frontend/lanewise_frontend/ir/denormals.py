"""What a function's arithmetic does with subnormal floats, as its attributes say.

Under a flushing input mode an op must read a subnormal operand as zero. Under a flushing output mode it may give zero
for a subnormal result; DXIL says that it must, so folding always does. Ops that only move or test bits never flush.
"""

from __future__ import annotations

from typing import NamedTuple

from lanewise_frontend.ir import Function
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.types import FLOAT, Type

GRADUAL, PRESERVE_SIGN, POSITIVE_ZERO, DYNAMIC = KINDS = ("ieee", "preserve-sign", "positive-zero", "dynamic")
_MOVES = ("fneg", "fabs", "copysign", "arithmetic.fence", "splitdouble")
_CLASS_TESTS = ("is.fpclass", "isnan", "isinf", "isfinite", "isnormal")


class Mode(NamedTuple):
    """One of `KINDS` for results, and one for operands."""

    output: str = GRADUAL
    input: str = GRADUAL


class Denormals(NamedTuple):
    """The mode of `float`, and that of all other types."""

    single: Mode = Mode()
    others: Mode = Mode()

    def of(self, t: Type) -> Mode:
        if t.scalar.kind != "float":
            return Mode()
        return self.single if t.scalar is FLOAT else self.others


IEEE = Denormals()


def _mode(text: str) -> Mode:
    """Parse `output,input`, or one word for both. An unknown word counts as `dynamic`."""
    output, _, given = text.partition(",")
    words = (output or GRADUAL, given or output or GRADUAL)
    return Mode(*(word if word in KINDS else DYNAMIC for word in words))


def denormals_of(function: Function) -> Denormals:
    """DXC's `any` lets each op flush or not, so the IEEE result is right for it, as it is for `preserve`."""
    attributes = function.attributes
    others = _mode(attributes.string("denormal-fp-math") or "")
    if attributes.string("fp32-denorm-mode") == "ftz":
        return Denormals(Mode(PRESERVE_SIGN, PRESERVE_SIGN), others)
    single = attributes.string("denormal-fp-math-f32")
    return Denormals(_mode(single) if single else others, others)


def is_arithmetic(name: str) -> bool:
    """Does the denormal mode apply to this op? It does not if the op only moves or classifies bits."""
    op = OPS.get(name.partition(":")[0])
    if op is None or op.name in _MOVES + _CLASS_TESTS:
        return False
    return op.domain == "float" or op.name in ("sign", "any", "all", "matrix.multiply", "legacyf16tof32")
