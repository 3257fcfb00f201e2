"""Which terms are well formed: for each op, its types, its flags, and samples of its immediate."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from lanewise.prove.world import World
from lanewise_egraph.language.codes import IMMEDIATE
from lanewise_frontend.ir import types
from lanewise_frontend.ir.ops import FAST, OPS, Op, flag_bits
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I16, I32, I64, VOID, Type

Operand = Callable[[Type, Type, Sequence[Type]], bool]  # the result's type, the operand's, and those before it
Modes = Callable[[World, Type, Sequence[Type]], Sequence[int]]


class Signature(NamedTuple):
    """`modes` gives samples of the mode, less its flags. Operands after the first `least` may be left out."""

    result: Callable[[Type], bool]
    operands: tuple[Operand, ...]
    modes: Modes = lambda world, t, operands: [0]
    least: int = 0

    def takes(self, arity: int) -> bool:
        return (self.least or len(self.operands)) <= arity <= len(self.operands)

    def fits(self, t: Type, operand: Type, before: Sequence[Type]) -> bool:
        return self.operands[len(before)](t, operand, before)


def is_int(t: Type) -> bool:
    return t.scalar.kind == "int"


def is_float(t: Type) -> bool:
    return t.scalar.kind == "float"


def is_pointer(t: Type) -> bool:
    return t.scalar.kind == "ptr"


def is_number(t: Type) -> bool:
    return is_int(t) or is_float(t)


def is_value(t: Type) -> bool:
    return t is not VOID


def size(t: Type) -> int:
    return t.scalar.bits * (t.lanes or 1)


def alike(t: Type, a: Type, before: Sequence[Type]) -> bool:
    return a is t


def as_first(t: Type, a: Type, before: Sequence[Type]) -> bool:
    return a is before[0]


def lanewise(kind: Callable[[Type], bool]) -> Operand:
    return lambda t, a, before: kind(a) and a.lanes == t.lanes


def exactly(wanted: Type) -> Operand:
    return lambda t, a, before: a is wanted


def immediates(numbers: Sequence[int]) -> list[int]:
    return [IMMEDIATE.holding(n) for n in numbers]


def sites(world: World, t: Type, operands: Sequence[Type]) -> list[int]:
    return immediates([1, 2])


def _lanes_of(lane: Type) -> Callable[[Type], bool]:
    return lambda t: t.scalar is lane


def _is_exponent(t: Type) -> bool:
    return t.scalar in (I16, I32, I64)


def _resized(kind: Callable[[Type], bool], wider: bool) -> Signature:
    def operand(t: Type, a: Type, before: Sequence[Type]) -> bool:
        return kind(a) and a.lanes == t.lanes and a is not t and (size(t) > size(a)) == wider

    return Signature(kind, (operand,))


def vector_of(t: Type, a: Type, before: Sequence[Type]) -> bool:
    return a.kind == "vector" and a.scalar is t.scalar


def _reduction(op: Op) -> Signature:
    """A vector result is a pile of parts, and so has an immediate. The dots take scalars too."""

    def modes(world: World, t: Type, operands: Sequence[Type]) -> list[int]:
        count = operands[-1].lanes
        stop = t.lanes or 2
        stops = [stop] if stop < count else []
        return immediates(stops if t.lanes else [0, *stops])

    kind = _DOMAINS[op.domain]
    if op.name.startswith("vector."):
        start: Operand = lambda t, a, before: a is t.scalar  # noqa: E731
        return Signature(kind, (*[start] * (op.arity - 1), vector_of), modes)
    operands = (lambda t, a, before: a.scalar is t, *[as_first] * (op.arity - 1))
    found = Signature(lambda t: kind(t) and not t.lanes, operands)
    return found._replace(modes=modes) if op.name.endswith("dot") else found


def _matrix(sides: int) -> Signature:
    """The dimensions are constants among the operands; `search` draws them."""
    matrix: Operand = lambda t, a, before: a.kind == "vector" and a.scalar is t.scalar and (sides > 1 or a is t)  # noqa: E731
    return Signature(lambda t: bool(t.lanes) and is_number(t), (*[matrix] * sides, *[exactly(I32)] * (sides + 1)))


_DOMAINS = {"int": is_int, "float": is_float, "any": is_number}
_RESULTS = {"bool": I1, "i32": I32, "float": FLOAT, "double": DOUBLE}
_IRREGULAR = {
    **dict.fromkeys(("zext", "sext"), _resized(is_int, True)),
    **dict.fromkeys(("uitofp", "sitofp"), Signature(is_float, (lanewise(is_int),))),
    **dict.fromkeys(("ptrtoint", "ptrtoaddr"), Signature(is_int, (lanewise(is_pointer),))),
    **dict.fromkeys(("abs", "ctlz", "cttz"), Signature(is_int, (alike, exactly(I1)))),
    **dict.fromkeys(("any", "all"), Signature(lambda t: t is I1, (lambda t, a, before: is_number(a),))),
    **dict.fromkeys(("wave.any", "wave.all"), Signature(lambda t: t is I1, (alike,))),
    **dict.fromkeys(
        ("scmp", "ucmp"), Signature(lambda t: is_int(t) and t.scalar.bits > 1, (lanewise(is_int), as_first))
    ),
    **{name: Signature(is_int, (alike, alike, exactly(I32))) for name in OPS if ".fix" in name},
    **{f"dot{n}": Signature(lambda t: t.kind == "float", (alike,) * 2 * n) for n in (2, 3, 4)},
    **{
        name: Signature(lambda t: t is I32, (alike,) * 3)
        for name in OPS
        if name.startswith(("dot4add", "ibfe", "ubfe"))
    },
    **{
        name: Signature(lambda t: t is I32, (exactly(I1),))
        for name in ("wave.active.countbits", "wave.prefix.bit.count")
    },
    "trunc": _resized(is_int, False),
    "fpext": _resized(is_float, True),
    "fptrunc": _resized(is_float, False),
    "inttoptr": Signature(is_pointer, (lanewise(is_int),)),
    "addrspacecast": Signature(is_pointer, (lanewise(is_pointer),)),
    "bitcast": Signature(is_number, (lambda t, a, before: a.lanes == t.lanes and is_number(a) and size(a) == size(t),)),
    "freeze": Signature(is_value, (alike,)),
    "select": Signature(is_value, (lambda t, a, before: a.scalar is I1 and a.lanes in (0, t.lanes), alike, alike)),
    "bswap": Signature(lambda t: is_int(t) and t.scalar.bits % 16 == 0, (alike,)),
    "powi": Signature(is_float, (alike, lambda t, a, before: a in (I16, I32))),
    "ldexp": Signature(is_float, (alike, lanewise(_is_exponent))),
    "is.fpclass": Signature(_lanes_of(I1), (lanewise(is_float), exactly(I32))),
    "wave.readlane": Signature(is_number, (alike, exactly(I32))),
    "wave.ballot": Signature(lambda t: t is I32, (exactly(I1),)),
    "discard": Signature(lambda t: t is VOID, (exactly(I1),)),
    "asdouble": Signature(_lanes_of(DOUBLE), (lanewise(_lanes_of(I32)), as_first)),
    "splitdouble": Signature(_lanes_of(I32), (lanewise(_lanes_of(DOUBLE)),)),
    "legacyf32tof16": Signature(_lanes_of(I32), (lanewise(_lanes_of(FLOAT)),)),
    "legacyf16tof32": Signature(_lanes_of(FLOAT), (lanewise(_lanes_of(I32)),)),
    "dot2add": Signature(lambda t: t is FLOAT, (alike, *[exactly(HALF)] * 4)),
    "cross": Signature(lambda t: is_float(t) and t.lanes == 3, (alike, alike)),
    "matrix.transpose": _matrix(1),
    "matrix.multiply": _matrix(2),
    "frexp:1": Signature(_is_exponent, (lanewise(is_float),)),
}


def _regular(op: Op, field: str) -> Signature:
    kind, rest = _DOMAINS[op.domain], (as_first,) * (op.arity - 1)
    if op.name.startswith("icmp."):
        return Signature(_lanes_of(I1), (lanewise(lambda a: is_int(a) or is_pointer(a)), *rest))
    if op.result == "lane" or op.name.startswith("vector."):
        return _reduction(op)
    if op.result == "void":
        return Signature(lambda t: t is VOID, ())
    lane = I1 if field == "1" and op.name.endswith(".overflow") else _RESULTS.get(op.result)
    if lane and not op.lanewise:
        return Signature(lambda t: t is lane, (exactly(I32),) * op.arity)
    if lane or op.result == "cast":
        return Signature(_lanes_of(lane) if lane else is_int, (lanewise(kind), *rest))
    return Signature(kind, (alike,) * op.arity)


_FIELDS = {name: range(4 if name == "wave.ballot" else 2) for name, op in OPS.items() if op.result == "fields"}
TABLE_NAMES = [*(name for name in OPS if name not in _FIELDS), *(f"{n}:{k}" for n in _FIELDS for k in _FIELDS[n])]


def table_op(name: str) -> tuple[Op | None, str]:
    """The row of the op table that a term's op stands for, and the field of its result."""
    base, _, field = name.removeprefix("dx.op.").partition(":")
    return OPS.get(base), field


def of_table(name: str) -> Signature | None:
    op, field = table_op(name)
    if op is None or name.removeprefix("dx.op.") not in TABLE_NAMES:
        return None
    found = _IRREGULAR.get(f"{op.name}:{field}") or _IRREGULAR.get(op.name) or _regular(op, field)
    return found._replace(modes=sites) if op.pinned else found


_FLAGS = {
    **dict.fromkeys(("add", "sub", "mul", "shl", "trunc"), ("nuw", "nsw")),
    **dict.fromkeys(("udiv", "sdiv", "lshr", "ashr"), ("exact",)),
    **dict.fromkeys(("zext", "uitofp"), ("nneg",)),
    "or": ("disjoint",),
    "icmp": ("samesign",),
    "gep": ("inbounds", "nusw", "nuw"),
}


@cache
def flags_of(name: str, t: Type) -> int:
    """The flags that LLVM lets such an instruction carry."""
    stem = name.partition(".")[0] if name.startswith(("icmp.", "fcmp.")) else name
    if stem in _FLAGS:
        return flag_bits(_FLAGS[stem])
    computes = stem in ("phi", "cell") or (table_op(name)[0] and stem not in ("sitofp", "bitcast", "freeze"))
    return FAST if stem == "fcmp" or (computes and is_float(t)) else 0


def sliced(t: Type, start: int, count: int) -> Type | None:
    """The type of a slice, if there is such a slice."""
    if not t.is_composite:
        return t
    if start < 0 or count < 0 or start + max(count, 1) > t.count or (count and t.kind != "vector"):
        return None
    return types.vector(t.scalar, count) if count else t.member(start)


def is_matrix(types: Sequence[Type], shape: Sequence[int]) -> bool:
    """Do these dimensions suit a matrix op whose result and operands have these types?"""
    counts = [t.count for t in types if t.lanes]
    if len(shape) != len(counts) or min(shape) < 1:
        return False
    rows, inner, columns = shape[0], shape[1], shape[-1]
    return counts == ([rows * columns, rows * inner, inner * columns] if len(shape) == 3 else [rows * columns] * 2)
