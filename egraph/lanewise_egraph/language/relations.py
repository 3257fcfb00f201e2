"""The relations that rules read and write, with named columns.

A rule gives columns by position or by name. One that a pattern leaves out matches anything.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

_SORTS = {"value": "V", "string": "String", "type": "i64", "": "i64"}

RELATIONS: dict[str, Relation] = {}


class Relation:
    def __init__(self, head: str, meaning: str) -> None:
        """`head` is the name and the columns. A column is a number unless it ends in `:type`, `:value` or `:string`."""
        self.name, *columns = head.split()
        self.columns = {name: kind for name, _, kind in (column.partition(":") for column in columns)}
        self.sorts, self.meaning = [_SORTS[kind] for kind in self.columns.values()], meaning
        RELATIONS[self.name] = self

    @cached_property
    def _table(self) -> Any:
        from lanewise_egraph.language.terms import declare  # egglog is slow to import, and only rules need it

        return declare(self.name, dict(zip(self.columns, self.sorts, strict=True)))

    def __call__(self, *values: Any, **named: Any) -> Any:
        return self._table(*values, **named)


refines = Relation("refines old:value new:value", "new may stand for old, but not the other way")

# The target and its ops, as `facts.py` states them
Lanewise = Relation("Lanewise op:string", "The op acts on each lane, or member, alone")
Law = Relation("Law law:string op:string constant", "The op obeys this law of `laws.py`")
ScalarOnly = Relation("ScalarOnly op:string", "The op cannot be emitted with a vector result")
RestrictedOp = Relation("RestrictedOp op:string", "The target refuses some uses of this instruction")
IllegalOp = Relation("IllegalOp op:string t:type", "The op must go when its first vector or only operand has type t")
LegalOp = Relation("LegalOp op:string t:type", "The op may stay at type t")
DxForm = Relation("DxForm op:string t:type lowered:string", "On operands of type t, the op is that `dx.op`")
Supports = Relation(
    "Supports capability:string",
    "The target has `pointer-casts` (a pointer may be read at any type), `mad` (a multiply-add), `countbits` or "
    "`scalar-lanes` (a scalar op costs less than the same op on a vector)",
)
Unsupported = Relation("Unsupported capability:string", "The target lacks this capability")
Flushes = Relation("Flushes t:type what", "Arithmetic may flush subnormals: 0 never, 1 in results, 2 in operands too")

# Types
NeedsSplit = Relation("NeedsSplit t:type", "Values of this type must be taken apart")
LegalVector = Relation("LegalVector t:type", "This vector type may stay whole")
Subvector = Relation("Subvector t:type start lanes", "One of the slices that t is split into")
SubvectorOfLane = Relation("SubvectorOfLane t:type lane start lanes", "The slice of t that holds this lane")
Member = Relation("Member t:type index member:type", "The type of a member of the composite t")
Offset = Relation("Offset t:type index offset", "The offset in bytes of a member of the composite t")
Count = Relation("Count t:type count", "The number of members of the composite t")
Packed = Relation("Packed t:type", "The lanes of this vector type share bytes, and so have no offsets")
Mask = Relation("Mask mask lane operand source", "A shuffle takes this lane from that lane of an operand (2 is poison)")
LegalInt = Relation("LegalInt t:type", "The target has this integer type")
IllegalInt = Relation("IllegalInt t:type", "The target lacks this integer type")
IllegalIntUsed = Relation("IllegalIntUsed t:type", "Some term has this illegal integer type")
PromoteTo = Relation("PromoteTo t:type wide:type", "The next legal type above an illegal one in use, or 0")
Index = Relation("Index n", "0, 1, ... up to the number of words in the widest integer")

# The layouts of variables; see `shapes.py`
ArrayDim = Relation(
    "ArrayDim shape stride count size used inner",
    "An array: each stride holds `count` elements of `size` bytes and shape `inner` in its first `used` bytes",
)
Grain = Relation("Grain shape grain", "The array takes steps that are multiples of grain, and its elements the others")
Finer = Relation("Finer shape finer count inner", "finer is the array over the `count` members of each of its elements")
Wraps = Relation("Wraps shape zeros", "These are the rows of a packed array, whose stride ends in so many zero bits")
Columns = Relation("Columns table row column", "The shapes of a table that is stored by columns, a row and a column")
Unbounded = Relation("Unbounded shape", "This array is plain pointer arithmetic")
Field = Relation("Field shape index start end inner", "A field of a struct, with its bytes and its shape")
Element = Relation("Element shape old:type new:type size", "A scalar or vector, with its type before and after")
Private = Relation("Private shape", "No other thread writes this element")

# The accesses to resources; see `views.py`
Fits = Relation("Fits view t:type", "The buffer takes an access of type t at each offset of the view")
Straddles = Relation(
    "Straddles view t:type", "Such an access is too wide for a scalar of the host's, or for the buffer"
)
AccessAs = Relation("AccessAs view t:type other:type", "Such an access must have another type of its size")
OnlyPadding = Relation("OnlyPadding view t:type", "Such an access reaches only clang's padding")
Advanced = Relation("Advanced view distance later", "The offsets of `later` are those of the view plus `distance`")
Shift = Relation("Shift view shift", "The host has each offset of the view `shift` bytes further on")
ShiftVaries = Relation("ShiftVaries view", "The offsets of the view do not all move alike")
Fork = Relation("Fork view start below above", "The view's offsets before `start`, and the others, are these views")
Period = Relation("Period view start period shift growth", "From `start` on, each `period` adds `growth` to `shift`")
ByBytes = Relation("ByBytes view", "The buffer takes a byte offset")
Lanes = Relation("Lanes view first gap count", "The buffer has rows, in which the view's lanes lie at these offsets")
OneRow = Relation("OneRow view row", "The host has all of the view in this row")

# What the rules find
Scalarized = Relation("Scalarized v:value", "v has a legal vector type, but goes lane by lane")
NeedsBuildVector = Relation("NeedsBuildVector v:value", "The composite v is wanted as a chain of inserts")
PointsInto = Relation("PointsInto a:value p:value x:value offset shape", "a is p + x + offset, and p has this shape")
IndexSplit = Relation(
    "IndexSplit a:value p:value reached:value todo:value left:value offset shape",
    "a is reached + todo + left + offset, and `reached` is a whole number of strides into the array at p",
)
Padding = Relation("Padding a:value", "a points into padding that packing took away")
Misfit = Relation("Misfit shape", "Some access to this element may be of another type, or start inside it")
Agree = Relation("Agree a:value b:value mask", "b has the bits of a that are under the mask")
Swaps = Relation("Swaps a:value b:value length", "Bit i of the word a is bit i ^ length of b")
Joins = Relation(
    "Joins first:value second:value joined:value decisive",
    "`joined` is the `and` (0) or the `or` (-1) of two tests, and is poison only where the first is",
)
NeverNaN = Relation("NeverNaN v:value", "No lane of the float v is a NaN")
RefinesStar = Relation("RefinesStar old:value new:value", "new is old, or refines it through any number of steps")
Derived = Relation(
    "Derived old:value new:value", "new refines old by steps that were asked for, or by folding constants"
)

# What aims the optimizing rules. Only the mark `most`, of `bounds.py`, says what a value is.
Mark = Relation(
    "Mark name:string v:value n",
    "`uses` (1, 2 for several, 3 for over 64), `varies`, `quiet` or `most`; see `marks.py`",
)
Once = Relation("Once v:value", "v has one use")
Many = Relation("Many v:value", "v has several uses, or is made of values that do")
Fixed = Relation("Fixed v:value", "v folds to a constant")
Step = Relation("Step old:value new:value", "Asks to derive new from old by one law, or from their operands")
Steps = Relation("Steps old:value via:value new:value", "Asks to derive new from old by way of a third term")
Goal = Relation("Goal old:value new:value", "Asks to offer new in the place of old, once it is derived")
Addend = Relation("Addend sum:value term:value sign", "One of the terms of a sum")
