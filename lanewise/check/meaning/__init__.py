"""The one statement of each op's meaning, shared by the checker and the prover.

    lanes, undefined = Operation(Concrete(), "add", FLAGS["nsw"], I32, [I32, I32])([[(1, False)], [(2, False)]])

A value is a flat list of lanes, each a scalar with its poison condition: one for a scalar, one for each lane of a
vector, and for a struct those of each field in turn. What a scalar is belongs to the `Domain`: `concrete.Concrete`
computes, and `smt.Smt` builds Z3 formulas. `moves` has `extract` and `insert`, which the op table does not list.

A meaning is one permitted result. Of the fast-math flags only `nnan` and `ninf` act here, by making poison; the others
reach `Domain.relaxed`. `fmuladd` is unfused, and sums run from left to right.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import cast

from lanewise.check.meaning import across, floating, integers, moves
from lanewise.check.meaning.context import Meaning, OpContext
from lanewise.check.meaning.domain import Condition, Domain, Lane, Scalar, Unsupported
from lanewise.check.meaning.flushing import Flushing
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir.denormals import IEEE, Denormals, is_arithmetic
from lanewise_frontend.ir.ops import BINARY, FLAGS, OPS
from lanewise_frontend.ir.types import I64, Type

OpResult = tuple[list[Lane], Condition]  # the result, and whether behaviour is undefined
_PER_LANE = integers.MEANINGS | floating.MEANINGS
_FORBIDDEN = {(True, False): "nan", (False, True): "inf", (True, True): "special"}  # by `nnan` and `ninf`
# Ops whose rounding no specification fixes. They run as if they had `afn`.
APPROXIMATE = frozenset(floating.LIBRARY) - {"frem", "ldexp"} | {
    "fmuladd", "sincos", "rsqrt", "degrees", "radians", "lerp", "smoothstep", "dot2", "dot3", "dot4", "dot2add",
    "fdot", "length", "distance", "normalize", "cross", "reflect", "matrix.multiply",
}  # fmt: skip
DX_DEVIATIONS = frozenset({"freeze"})  # a rule for a target without these may take their operand to be no poison


class Operation:
    """An op of the table, with `ops.FLAGS` bits, prepared for operands of the given types. Call it to apply it.

    `shape` repeats the constant dimensions of a matrix op, and `denormals` is the mode of the function that holds the
    op. In a call, `threads` is an `i64` that stands for the set of active threads, on which a convergent op depends.
    """

    def __init__(
        self,
        d: Domain,
        name: str,
        flags: int,
        result: Type,
        types: Sequence[Type],
        shape: Sequence[int] = (),
        denormals: Denormals = IEEE,
    ) -> None:
        self.op, self.result, self.types, self.shape = OPS[name], result, types, shape
        self.d = d.relaxed(flags | (FLAGS["afn"] if name in APPROXIMATE else 0))
        if denormals != IEEE and is_arithmetic(name):
            self.d = cast(Domain, Flushing(self.d, denormals))
        self.results = scalar_types(result)
        self.context = s = OpContext(self.d, flags, result, types)
        self.threads: Scalar = None
        self.forbidden = _FORBIDDEN.get(("nnan" in s.flags, "ninf" in s.flags))
        self.meaning: Meaning = _PER_LANE.get(name, self._unknown)
        own: dict[str, Callable[[Sequence[Lanes]], list[Lane]]] = {
            "select": lambda operands: moves.select(self.d, self.results, *operands),
            "freeze": lambda operands: moves.freeze(self.d, self.results, operands[0]),
            "bitcast": lambda operands: moves.bitcast(self.d, types[0], result, operands[0]),
            "matrix.transpose": self._transpose,
            "matrix.multiply": self._multiply,
            "cross": self._cross,
        }
        general = self._per_lane if self.op.lanewise or name in _PER_LANE else self._across
        self.run = own.get(name, general)
        self.is_binary = name in BINARY and self.op.effect == "pure"

    def __call__(self, operands: Sequence[Lanes], threads: Scalar = None) -> OpResult:
        if self.is_binary:
            return list(map(self._binary, *operands)), False
        self.threads, self.context.undefined = threads, False
        if self.forbidden and self.op.name != "select":
            operands = [self._screened([t] * len(a), a) for t, a in zip(self.context.types, operands, strict=True)]
        lanes = self.run(operands)
        return self._screened(self.results, lanes) if self.forbidden else lanes, self.context.undefined

    def _binary(self, a: Lane, b: Lane) -> Lane:
        """A fast path for pure binary ops, which are most of what runs."""
        s, d, kind = self.context, self.d, self.forbidden
        s.poison = d.either(a[1], b[1])
        x = self.meaning(s, a[0], b[0])
        for value in (a[0], b[0], x) if kind else ():
            s.poison = d.either(s.poison, d.classify(kind or "", s.t, value))
        return x, s.poison

    def _screened(self, types: Sequence[Type], lanes: Lanes) -> list[Lane]:
        """Under `nnan` and `ninf`, such a value is poison."""
        d, kind = self.d, self.forbidden or ""
        return [
            (x, d.either(poison, d.classify(kind, t, x)) if t.kind == "float" else poison)
            for t, (x, poison) in zip(types, lanes, strict=True)
        ]

    def _per_lane(self, operands: Sequence[Lanes]) -> list[Lane]:
        s, either, made = self.context, self.d.either, []
        count = len(operands[0])
        for lanes in zip(*[a if len(a) == count else list(a) * count for a in operands], strict=True):
            values, poisons = zip(*lanes, strict=True)
            s.poison = reduce(either, poisons)
            if self.op.effect == "traps":
                self._divide_poison(*lanes[:2])
            made.append((self.meaning(s, *values), s.poison))
        if self.result.kind != "struct":
            return made
        return [(fields[n], poison) for n in range(len(s.fields)) for fields, poison in made]

    def _divide_poison(self, dividend: Lane, divisor: Lane) -> None:
        """Poison could be any value, including the one that traps."""
        s = self.context
        s.undefined_if(divisor[1])
        if self.op.name in ("sdiv", "srem"):
            s.undefined_if(s.d.both(dividend[1], s.test("eq", divisor[0], s.number(-1))))

    def _across(self, operands: Sequence[Lanes]) -> list[Lane]:
        poison = reduce(self.d.either, (lane[1] for a in operands for lane in a), False)
        values = [[x for x, _ in a] for a in operands]
        if self.op.name in across.MEANINGS:
            return [(x, poison) for x in across.MEANINGS[self.op.name](self.context, *values)]
        flat = [x for a in values for x in a]
        return [(self._unknown(self.context, *flat, part=n), poison) for n in range(len(self.results))]

    def _unknown(self, s: OpContext, *values: Scalar, part: int = 0) -> Scalar:
        """An opaque result: a thread's id, or one that depends on other threads. A plain derivative is coarse."""
        if not (self.op.pinned or "id" in self.op.name.split(".")):
            raise Unsupported(f"the op '{self.op.name}' is not modelled")
        name = f"{self.op.name}[{part}]" if len(self.results) > 1 and not self.op.lanewise else self.op.name
        if name == "fwidth":
            return s.f("fadd", *(s.f("fabs", self._opaque(s, f"{d}.coarse", 0, *values)) for d in ("ddx", "ddy")))
        return self._opaque(s, f"{name}.coarse" if name in ("ddx", "ddy") else name, part, *values)

    def _opaque(self, s: OpContext, name: str, part: int, *values: Scalar) -> Scalar:
        if self.op.pinned and self.threads is not None and self.op.name not in _PER_THREAD:
            return self.d.opaque(name, self.results[part], [*s.types, I64], *values, self.threads)
        return self.d.opaque(name, self.results[part], s.types, *values)

    def _cross(self, operands: Sequence[Lanes]) -> list[Lane]:
        a, b = operands
        poisons = [reduce(self.d.either, (v[m][1] for v in (a, b) for m in range(3) if m != n)) for n in range(3)]
        return [(x, poison) for (x, _), poison in zip(self._across(operands), poisons, strict=True)]

    def _transpose(self, operands: Sequence[Lanes]) -> list[Lane]:
        rows, columns = self.shape
        return [operands[0][n % columns * rows + n // columns] for n in range(rows * columns)]

    def _multiply(self, operands: Sequence[Lanes]) -> list[Lane]:
        """The matrices are column-major."""
        rows, inner, columns = self.shape
        dot = partial(across.MEANINGS["fdot" if self.context.t.kind == "float" else "sdot"], self.context)
        made = []
        for n in range(rows * columns):
            row, column = operands[0][n % rows :: rows], operands[1][n // rows * inner :][:inner]
            poison = reduce(self.d.either, (lane[1] for lane in (*row, *column)))
            made.append((dot([x for x, _ in row], [x for x, _ in column])[0], poison))
        return made


_PER_THREAD = ("wave.getlaneindex", "wave.get.lane.count")  # the same whichever threads are active
