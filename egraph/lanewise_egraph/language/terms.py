"""The tables of the e-graph, in egglog's Python DSL. `sugar.py` has the short forms that rules are written in.

A term is `OpN(op, type, mode, operands...)`, with type and mode as in `codes.py`, so one rule can cover a family
of ops. `op` is a name from `ops.OPS`; `NAME:k` for field k of an op with several results; `dx.op.NAME` once
it is lowered; or one of these, which have no instruction of their own (k is the mode's immediate):

poison, undef         the constants
bundle                a vector or aggregate known only by its members, which are unioned with its slices
pack(v, x)            v with member k set to x: insertelement or insertvalue
prefix(v)             the first k members of v; the rest are poison
whole(v)              v, in one piece, for a signature
regroup(v)            a bitcast that changes the lane count
splat(x)              x in every lane
shuffle(a, b)         shufflevector with mask number k
extract(v, i)         extractelement at a variable index; with k, i is known to be k or more
insert(v, x, i)       insertelement at a variable index
phi(a, b)             a phi in the block of its site; with more inputs, b is `edges(b, rest)`
cell(a, b, r, n)      of the product of an r by n matrix and another; with k = i n + j, the first j terms of cell i
load(p), store(v, p)  accesses; the type of a store is that of v
rest(access)          the parts of a store or `touch`, from part k on
seq(a, b), nop        effects in order
touch(v)              the volatile load v happens, used or not
gep(p, indices...)    getelementptr, whose source type is k
shift(p)              p plus `mode` bytes
address(root, x)      root + x + offset; the mode holds the offset and the shape of root
scaled(i, rest)       i * `mode` + rest
member(p, i)          member i of the shape `mode` at p
bits(v)               `mode & 0xFFFF` bits of v, from bit k up, zero-extended
word(v)               bits 32k to 32k + 31 of an integer, zero-extended
below(a, b)           are the low k words of a less than those of b? `agree` asks if they are equal
downby(a, n)          a shifted right by the i32 n, rounded down to a multiple of k; `upby` shifts left
product(a, b)         a times the low k words of b
lows(a, x)            in each word, the low half of that word of a times the i32 x; `highs` has the high half
quotient(a, b)        a / b, with its low k bits cleared
remainder(a, b)       (a >> k) % b
ones(x)               of x with its low k words cleared, as an i32: ctpop; cttz for `trailing`; its bits for `magnitude`
anyext(x)             x, extended with arbitrary bits
resize(x)             zext, trunc or nothing
down(x), up(x)        lshr or shl by k, which may be 0
low(x)                the low k bits of x
arrive(x), leave(x)   `resize` of an odd integer that comes from outside, or goes there; with k = 1, it extends the sign

With k, a reduction or a dot stops after k lanes.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import egglog
from egglog import Expr, String, StringLike, function, i64, i64Like

SCHEMA = ["(sort V)", "(function type_of (V) i64 :merge old)"]  # the same tables in egglog's own language


class Value(Expr, egg_sort="V"):
    """A class of equal values."""


@function(egg_fn="Const")
def Const(t: i64Like, value: i64Like) -> Value:
    """A constant, as `codes.encode_constant` gives it. A vector has it in every lane; an aggregate is all zeros."""


@function(egg_fn="Leaf")
def Leaf(t: i64Like, number: i64Like) -> Value:
    """A value that rules cannot look into: an argument, a variable, the result of a call, an irregular constant."""


@function(egg_fn="Slice")
def Slice(v: Value, start: i64Like, count: i64Like) -> Value:
    """`count` lanes from lane `start`; with a count of 0, that one lane or member. A scalar is all its own slices."""


@function(egg_fn="Op0")
def Op0(op: StringLike, t: i64Like, mode: i64Like) -> Value: ...
@function(egg_fn="Op1")
def Op1(op: StringLike, t: i64Like, mode: i64Like, a: Value) -> Value: ...
@function(egg_fn="Op2")
def Op2(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value) -> Value: ...
@function(egg_fn="Op3")
def Op3(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value) -> Value: ...
@function(egg_fn="Op4")
def Op4(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value, d: Value) -> Value: ...
@function(egg_fn="Op5")
def Op5(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value, d: Value, e: Value) -> Value: ...
@function(egg_fn="Op6")
def Op6(
    op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value, d: Value, e: Value, f: Value
) -> Value: ...
@function(egg_fn="Op8")
def Op8(
    op: StringLike, t: i64Like, mode: i64Like,
    a: Value, b: Value, c: Value, d: Value, e: Value, f: Value, g: Value, h: Value,
) -> Value: ...  # fmt: skip


@function(egg_fn="type_of", merge=lambda old, new: old)
def type_of(v: Value) -> i64: ...


OP_TABLES: dict[int, Callable[..., Value]] = {0: Op0, 1: Op1, 2: Op2, 3: Op3, 4: Op4, 5: Op5, 6: Op6, 8: Op8}
SCHEMA += [f"(constructor {head}) V)" for head in ("Const (i64 i64", "Leaf (i64 i64", "Slice (V i64 i64")]
SCHEMA += [f"(constructor Op{n} (String i64 i64{' V' * n}) V)" for n in OP_TABLES]


def relation(name: str, *sorts: Any) -> Callable[..., Any]:
    """Declare a relation over `Value`, `i64` and `String`."""
    words = ("V" if sort is Value else "i64" if sort is i64 else "String" for sort in sorts)
    SCHEMA.append(f"(relation {name} ({' '.join(words)}))")
    made: Callable[..., Any] = egglog.relation(name, *sorts, egg_fn=name)
    return made


# `new` may stand wherever `old` does, but not the other way: it may be less poisonous, or round differently.
refines = relation("refines", Value, Value)  # old, new

# What `facts.py` states about the target and the module's types.
Lanewise = relation("Lanewise", String)  # the op acts on each lane, or member, alone
Law = relation("Law", String, String, i64)  # a law of `laws.py`, an op that obeys it, and its constant
ScalarOnly = relation("ScalarOnly", String)  # the op cannot be emitted with a vector result
RestrictedOp = relation("RestrictedOp", String)  # the target refuses some uses of this instruction
IllegalOp = relation("IllegalOp", String, i64)  # the op must go, when its first vector or only operand has this type
LegalOp = relation("LegalOp", String, i64)  # the opposite
DxForm = relation("DxForm", String, i64, String)  # the op, on operands of this type, is that dx.op
Trait = relation("Trait", String)  # "hlsl" or "llvm"; "puns", if a pointer may be read at any type
Flushes = relation("Flushes", i64, i64)  # on this type, arithmetic may flush 0: nothing, 1: results, 2: operands too
NeedsSplit = relation("NeedsSplit", i64)  # values of this type must be taken apart
LegalVector = relation("LegalVector", i64)  # a vector type that need not be
Subvector = relation("Subvector", i64, i64, i64)  # a split type, and the start and count of one of its slices
Member = relation("Member", i64, i64, i64)  # a composite type, an index, the member's type
Offset = relation("Offset", i64, i64, i64)  # a composite type, an index, the member's offset in bytes
Count = relation("Count", i64, i64)  # a composite type, and the number of its members
Packed = relation("Packed", i64)  # a vector type whose lanes share bytes, and so have no offsets
SubvectorOfLane = relation(
    "SubvectorOfLane", i64, i64, i64, i64
)  # a split type, a lane, and the start and count of its vector part
Mask = relation("Mask", i64, i64, i64, i64)  # a shuffle mask, a result lane, the operand (2 for poison), its lane
PromoteTo = relation(
    "PromoteTo", i64, i64
)  # an integer type that the target lacks, and the next wider one it has, or 0
IllegalInt = relation("IllegalInt", i64)  # the same types. `PromoteTo` is stated only once a term has one of them
LegalInt = relation("LegalInt", i64)  # an integer type that it has
Index = relation("Index", i64)  # 0, 1, ... up to the number of words in the widest integer

# The shapes of variables; see `shapes.py`.
ArrayDim = relation(
    "ArrayDim", i64, i64, i64, i64, i64, i64
)  # shape, stride, weight, cell size, used bytes, inner shape
Grain = relation("Grain", i64, i64)  # a level, and the steps that it takes: it leaves the others to its elements
Finer = relation("Finer", i64, i64, i64, i64)  # a level, one over its elements' members, their count and their level
Open = relation("Open", i64)  # a level that is plain pointer arithmetic
Field = relation("Field", i64, i64, i64, i64, i64)  # shape, index, start, end, inner shape
Element = relation("Element", i64, i64, i64, i64)  # shape, type in the input, type in the output, size in the input
Private = relation("Private", i64)  # a cell that no other thread writes

# What the rules find.
IllegalIntUsed = relation("IllegalIntUsed", i64)  # an unfit type that some term has
Scalarized = relation("Scalarized", Value)  # a term of a legal vector type that goes lane by lane all the same
NeedsBuildVector = relation("NeedsBuildVector", Value)  # a composite that is wanted as a chain of inserts
PointsInto = relation("PointsInto", Value, Value, Value, i64, i64)  # an address is p + x + offset, and p has this shape
IndexSplit = relation(
    "IndexSplit", Value, Value, Value, Value, Value, i64, i64
)  # the same, with x = to do + index + left over
Padding = relation("Padding", Value)  # an address that packing took away
RefinesStar = relation(
    "RefinesStar", Value, Value
)  # the second is the first, or refines it through any number of steps

# What aims the optimizing rules. These say nothing of what a value is.
Mark = relation("Mark", String, Value, i64)  # "uses" (1, or 2 for more), "varies" or "quiet"; see `marks.py`
Once = relation("Once", Value)  # it has one use
Many = relation("Many", Value)  # it has several, or is made of values that do
Fixed = relation("Fixed", Value)  # it folds to a constant
Addend = relation("Addend", Value, Value, i64)  # a sum, one of its terms, and that term's sign
