"""The table of helper ops: those that terms may have beside the ops of LLVM and DXIL, which are in `ops.OPS`.

Each row is also the op's constructor in rules, as in `h.ptradd(p, offset=4)`. In a pattern, an immediate may be a
pattern variable. Python reads one from a node as `node.immediate("offset")`.
"""

from __future__ import annotations

from enum import Enum
from typing import Any

from lanewise_egraph.language import codes
from lanewise_egraph.language.codes import DELTA, FLAGS, SITE, Field


class Cost(Enum):
    """How the cost model treats an op."""

    FREE = "free"
    MEMBER = "a move, or almost nothing on a type that is split"
    MOVE = "a move"
    CAST = "one addition"
    ADDRESS = "almost nothing"
    ACCESS = "an access"
    ILLEGAL = "infinite"  # it has no instruction, so rules must replace it


HELPERS: dict[str, HelperOp] = {}


class HelperOp:
    def __init__(
        self,
        head: str,
        meaning: str,
        *immediates: Field | str,
        cost: Cost = Cost.ILLEGAL,
        llvm: str = "",
        lanewise: bool = False,
        result: int | None = None,
    ) -> None:
        """`head` is the name and the operands. An immediate that is only a name takes all of the mode above the flags.

        `llvm` names the instructions that it becomes. `result` is its type, if that is always the same.
        """
        self.name, *self.operands = head.split()
        self.fields = {f.name: f for f in (codes.immediate(f) if isinstance(f, str) else f for f in immediates)}
        self.meaning, self.cost, self.llvm, self.lanewise, self.result = meaning, cost, llvm, lanewise, result
        HELPERS[self.name] = self

    def mode(self, **immediates: Any) -> Any:
        """The mode that holds these immediates. Any other is 0."""
        return codes.pack({self.fields[name]: value for name, value in immediates.items()})

    def __call__(self, *operands: Any, t: Any = None, mode: Any = None, **immediates: Any) -> Any:
        """The term, of type `T` by default. `mode` stands for all its immediates, to copy them from another term."""
        from lanewise_egraph.language.terms import T, term  # egglog is slow to import, and only rules need it

        t = next(each for each in (t, self.result, T) if each is not None)
        return term(self.name, t, self.mode(**immediates) if mode is None else mode, *operands)


_ACCESS = DELTA, SITE, codes.IS_UNRESOLVED

# Terms with tables of their own. Rules write them `const(value)`, `lane(v, i)` and `Slice(v, start, lanes)`.
const = HelperOp("const", "A constant. A vector has it in every lane", Field("value"), cost=Cost.FREE)
leaf = HelperOp("leaf", "A value that rules cannot look into, such as an argument", Field("number"), cost=Cost.FREE)
slice_ = HelperOp(
    "slice v",
    "`lanes` lanes from lane `start`; with 0 lanes, that one lane or member",
    *("start", Field("lanes", 0, 16)),
    cost=Cost.MEMBER,
    llvm="extractelement",
)

# Vectors and aggregates
poison = HelperOp("poison", "The constant `poison`", cost=Cost.FREE)
undef = HelperOp("undef", "The constant `undef`", cost=Cost.FREE)
bundle = HelperOp("bundle", "A composite known only by its members, which equal its slices", Field("number"))
insert_at = HelperOp("insert_at v x", "v with member `index` set to x", "index", cost=Cost.MEMBER, llvm="insertelement")
prefix = HelperOp("prefix v", "The first `count` members of v. The rest are poison", "count")
materialize = HelperOp("materialize v", "v as one value of its own type, for an instruction that stays")
bitcast_lanes = HelperOp("bitcast_lanes v", "A bitcast that changes the lane count", cost=Cost.MOVE, llvm="bitcast")
splat = HelperOp("splat x", "x in every lane", cost=Cost.MOVE, llvm="insertelement shufflevector")
shuffle = HelperOp(
    "shuffle a b", "A shuffle by the `Mask` numbered `mask`", "mask", cost=Cost.MOVE, llvm="shufflevector"
)
extract = HelperOp(
    "extract v i", "Lane i of v, where i is known to be `least` or more", "least", cost=Cost.MOVE, llvm="extractelement"
)
insert = HelperOp("insert v x i", "v with lane i set to x", cost=Cost.MOVE, llvm="insertelement")
phi = HelperOp(
    "phi a b",
    "A phi in the block that starts at `site`. With more than two inputs, b is an `edges`",
    *(SITE, FLAGS),
    cost=Cost.MOVE,
    llvm="phi",
    lanewise=True,
)
edges = HelperOp("edges a b", "The later inputs of a phi", cost=Cost.MOVE, lanewise=True)
cell = HelperOp(
    "cell a b rows inner",
    "In the matrix product of a and b, the sum of the first j terms of element i, where `end` = i * inner + j",
    *("end", FLAGS),
)

# Memory. An access comes from the instruction at `site`, and lies `delta` bytes into it. It is `unresolved` until it
# is known to match one element of its variable.
load = HelperOp("load p", "A load", *_ACCESS, cost=Cost.ACCESS, llvm="load")
store = HelperOp("store v p", "A store. Its type is that of v", *_ACCESS, cost=Cost.ACCESS, llvm="store")
touch = HelperOp("touch v", "The volatile load v happens, used or not", cost=Cost.FREE)
rest = HelperOp("rest access", "The parts of a `store` or `touch` from part `start` on", "start", result=codes.VOID)
seq = HelperOp("seq a b", "The effect a, and then b", cost=Cost.FREE, result=codes.VOID)
nop = HelperOp("nop", "No effect", cost=Cost.FREE, result=codes.VOID)
gep = HelperOp(
    "gep p indices...", "A GEP over the type `source`", "source", cost=Cost.ADDRESS, llvm="getelementptr", lanewise=True
)
ptradd = HelperOp("ptradd p", "p plus `offset` bytes", Field("offset"), cost=Cost.ADDRESS, llvm="getelementptr")
subscript = HelperOp(
    "subscript p i",
    "p plus i times `stride` bytes: a variable index of a GEP into a variable. The low `zeros` bits of i count as 0",
    *(Field("stride", 8), Field("zeros", 0, 8)),
    lanewise=True,
)
displace = HelperOp("displace p", "The constant indices of such a GEP: p plus `offset`", Field("offset"), lanewise=True)
address = HelperOp(
    "address root x",
    "The variable root, whose layout is `shape`, plus x + `offset` bytes",
    *(Field("offset", codes.SHAPE_BITS), Field("shape", 0, codes.SHAPE_BITS)),
    lanewise=True,
)
scaled = HelperOp("scaled i rest", "i * `stride` + rest", Field("stride"))
append = HelperOp("append i rest", "As `scaled`, before i has its place in that list", Field("stride"))
column = HelperOp(
    "column table",
    "The variable that holds column `index` of a table whose rows have this `shape`",
    *(Field("index", codes.SHAPE_BITS), Field("shape", 0, codes.SHAPE_BITS)),
    cost=Cost.ADDRESS,
)
member = HelperOp("member p i", "Member i of the `shape` at p", Field("shape"), cost=Cost.ADDRESS, llvm="getelementptr")

# Resources. Each has the element, or the member of a constant buffer, as its first operand; see `views.py`.
_IN_VIEW = Field("offset", codes.SHAPE_BITS), Field("view", 0, codes.SHAPE_BITS)
confined = HelperOp("confined element a", "The address a, which is at one of the offsets of this `view`", Field("view"))
shift = HelperOp(
    "shift y", "How far the host's layout moves the offset y of this `view`", Field("view"), result=codes.I32
)
moved = HelperOp(
    "moved element rows x", "The place of this `view` that the host has at byte 16 * rows + x + `offset`", *_IN_VIEW
)
coordinate = HelperOp(
    "coordinate element x",
    "The place that the host has `offset` bytes past byte x, or past row x if the `view` has rows",
    *_IN_VIEW,
    cost=Cost.ADDRESS,
    llvm="getelementptr",
)

# Integers of any width
abi_in = HelperOp(
    "abi_in x", "`resize` of an illegal integer from outside; it extends the sign if `signed`", "signed", cost=Cost.CAST
)
abi_out = HelperOp("abi_out x", "As `abi_in`, to an illegal integer that goes outside", "signed", cost=Cost.CAST)
resize = HelperOp("resize x", "A zext, a trunc, or x itself", lanewise=True)
anyext = HelperOp("anyext x", "x, extended with arbitrary bits")
down = HelperOp("down x", "x shifted right by `amount`, which may be 0", "amount", lanewise=True)
up = HelperOp("up x", "x shifted left by `amount`, which may be 0", "amount", lanewise=True)
low = HelperOp("low x", "The low `count` bits of x", "count", lanewise=True)
bits = HelperOp("bits v", "`length` bits of v from bit `start` up, zero-extended", "start", Field("length", 0, 16))
MOST_BITS = bits.fields["length"].mask  # that one such term holds

# Integers of several 32-bit words
word = HelperOp("word v", "Word `index` of v, zero-extended", "index", result=codes.I32)
below = HelperOp("below a b", "Whether the low `words` words of a are less than those of b", "words", result=codes.I1)
agree = HelperOp("agree a b", "Whether the low `words` words of a and b are equal", "words", result=codes.I1)
downby = HelperOp("downby a n", "a shifted right by the i32 n, rounded down to a multiple of `step`", "step")
upby = HelperOp("upby a n", "As `downby`, shifted left", "step")
product = HelperOp("product a b", "a times the low `words` words of b", "words")
lows = HelperOp("lows a x", "In each word, the low half of that word of a times the i32 x")
highs = HelperOp("highs a x", "As `lows`, with the high halves")
quotient = HelperOp("quotient a b", "a / b, with its low `skip` bits cleared", "skip")
remainder = HelperOp("remainder a b", "The remainder by b of a without its low `skip` bits", "skip")
ones = HelperOp("ones x", "ctpop of x with its low `skip` words cleared", "skip", result=codes.I32)
trailing = HelperOp("trailing x", "As `ones`, with cttz", "skip", result=codes.I32)
magnitude = HelperOp("magnitude x", "As `ones`, with the number of significant bits", "skip", result=codes.I32)
