"""The vector intrinsics that are shuffles with a constant mask, under another name."""

from __future__ import annotations

import re
from typing import Final

from lanewise_frontend.ir import Const, Instr
from lanewise_frontend.ir.ops import intrinsic_stem

_NAME: Final = re.compile(
    r"(?:experimental\.)?vector\.((?:de)?interleave|reverse|extract|insert|splice(?:\.left|\.right)?)\d?"
)


def shuffle_masks(call: Instr) -> list[list[int]]:
    """The mask for the result, or for each of its fields. It indexes the concatenated vector operands.

    The list is empty for any other call, for scalable vectors, and for an offset that is out of range.
    """
    found = _NAME.fullmatch(intrinsic_stem(call.callee)) if "vector." in call.callee else None
    if not found or any(t.kind == "scalable" for value in (call, *call.arguments) for t in value.type.walk()):
        return []
    kind, counts, last = found[1], [v.type.lanes for v in call.arguments if v.type.lanes], call.arguments[-1]
    size, lanes = counts[0], range(call.type.lanes)
    if kind == "deinterleave":
        return [list(range(field, size, call.type.count)) for field in range(call.type.count)]
    if kind == "interleave":
        return [[n % len(counts) * size + n // len(counts) for n in lanes]]
    if kind == "reverse":
        return [list(reversed(lanes))]
    if not isinstance(last, Const):
        return []
    if kind == "insert":
        return [[size + n - last.bits if 0 <= n - last.bits < counts[1] else n for n in lanes]]
    start = size - last.bits if kind == "splice.right" else last.signed % size if kind == "splice" else last.bits
    return [[start + n for n in lanes]] if 0 <= start <= sum(counts) - len(lanes) else []


def is_step_vector(call: Instr) -> bool:
    return intrinsic_stem(call.callee).removeprefix("experimental.") == "stepvector" and call.type.lanes > 0
