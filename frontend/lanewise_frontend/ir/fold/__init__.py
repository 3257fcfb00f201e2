"""Constant folding of scalar ops, on bit patterns. The result is the same on every platform."""

from __future__ import annotations

from collections.abc import Sequence

from lanewise_frontend.ir import Const, Special
from lanewise_frontend.ir.denormals import IEEE, Denormals, is_arithmetic
from lanewise_frontend.ir.fold import integers, reals
from lanewise_frontend.ir.fold.folding import Folding, Poison, Unfoldable
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, Type

_FOLDERS = integers.FOLDERS | reals.FOLDERS


def fold(
    name: str, flags: int, result: Type, operands: Sequence[Const], denormals: Denormals = IEEE
) -> Const | Special | None:
    """The value of an op of the table, or of field k of one if the name is `NAME:k`, whose type is `result`.

    It is None if the op does not fold, if its behaviour is undefined, or if it gives a NaN whose bits are not fixed.
    `denormals` is the mode of the function that holds the op.
    """
    folder = _FOLDERS.get(name)
    used = [result, *(operand.type for operand in operands)]
    if folder is None or not all(t.kind == "int" or t in (HALF, FLOAT, DOUBLE) for t in used):
        return None
    try:
        folding = Folding(flags, result, operands, denormals if is_arithmetic(name) else IEEE)
        if name != "select":  # whose flags apply only to the result
            for operand in operands:
                folding.check_fast_math(operand)
        made = Const(result, folder(folding, *(operand.bits for operand in folding.operands)))
        return folding.check_fast_math(folding.flush_output(made))
    except Poison:
        return Special(result, "poison")
    except Unfoldable:
        return None
