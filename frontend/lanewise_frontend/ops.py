"""The op table: every operation on values that lanewise understands, with its facts written once.

Whether an op is legal, and what it costs, belongs to the target. An op is named after its instruction (`fadd`,
`icmp.ult`) or its intrinsic less `llvm.`, `dx.` and `spv.` (`sqrt`, `lerp`); `llvm.trunc` is `ftrunc`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from lanewise_frontend.ir import Instr
from lanewise_frontend.types import Type

INTEGER_BINARY = ("add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor")
FLOAT_BINARY = ("fadd", "fsub", "fmul", "fdiv", "frem")
BINARY = frozenset(INTEGER_BINARY + FLOAT_BINARY)
BULK = ("memcpy", "memmove", "memset")  # intrinsics that are no ops, since they have no fixed size
COMMUTATIVE = frozenset({"add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax", "fadd", "fmul"})
_CASTS = {
    "int": "trunc zext sext uitofp sitofp inttoptr",
    "float": "fptrunc fpext fptoui fptosi",
    "any": "ptrtoint ptrtoaddr bitcast addrspacecast",
}
CASTS = frozenset(" ".join(_CASTS.values()).split())
INTEGER_PREDICATES = ("eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle")
FLOAT_PREDICATES = (
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true",
)  # fmt: skip

# The flags of an instruction, as bits. `fast` is the seven fast-math flags.
_FLAG_WORDS = "reassoc nnan ninf nsz arcp contract afn inbounds nusw nuw nsw exact disjoint nneg samesign"
FLAGS = {word: 1 << n for n, word in enumerate(_FLAG_WORDS.split())}
FAST = 127


@lru_cache(maxsize=1024)
def flag_bits(words: tuple[str, ...]) -> int:
    return sum({FLAGS.get(word, 0) for word in words}) | (FAST if "fast" in words else 0)


@lru_cache(maxsize=1024)
def flag_words(bits: int) -> tuple[str, ...]:
    if bits & FAST == FAST:
        return ("fast", *flag_words(bits & ~FAST))
    return tuple(word for word, bit in FLAGS.items() if bits & bit)


@dataclass(frozen=True)
class DxOp:
    """`call @dx.op.FAMILY.OVERLOAD(i32 opcode, operands..., constants...)`.

    The overload is the type of the first operand, or of the result if `by_result`; with no `overloads` the name has no
    suffix. `constants` are (bits, value) pairs. `struct` names the type of a result with several fields.
    """

    opcode: int
    family: str
    overloads: tuple[str, ...]
    attributes: str = "nounwind memory(none)"
    constants: tuple[tuple[int, int], ...] = ()
    by_result: bool = False
    struct: str = ""


@dataclass(frozen=True)
class Op:
    """`domain` is the kind of the first operand: int, float or any.

    `result` is `same` (as the first operand), `bool`, `i32`, `float` or `double` (with the operands' lanes), `cast`
    (given by the instruction), `lane` (the operand's lane type), `void`, or `fields` (a struct or a ballot).
    `intrinsic` follows `llvm.`, with `gpu` for `dx` or `spv`, and `mangle` lists the operands (-1 is the result)
    whose types its name ends in. A `lanewise` op acts on each lane alone; its `scalars` operands are never vectors.
    `effect` is `pure`, `traps`, `convergent` (depends on the threads that reach it) or `effect`.
    """

    name: str
    arity: int
    domain: str
    result: str = "same"
    intrinsic: str = ""
    mangle: tuple[int, ...] = (0,)
    lanewise: bool = True
    scalars: tuple[int, ...] = ()
    effect: str = "pure"
    dx: DxOp | None = None

    @property
    def pinned(self) -> bool:
        """Must it stay exactly where it is?"""
        return self.effect in ("convergent", "effect")


OPS: dict[str, Op] = {}
HF, HFD, WIL = ("f16", "f32"), ("f16", "f32", "f64"), ("i16", "i32", "i64")


def _add(names: str, row: Op) -> None:
    """One op for each name. `intrinsic` is a prefix, and `dx` gives the first of consecutive opcodes."""
    for n, name in enumerate(names.split()):
        dx = row.dx and replace(row.dx, opcode=row.dx.opcode + n)
        OPS[name] = replace(row, name=name, intrinsic=row.intrinsic and row.intrinsic.lstrip(".") + name, dx=dx)


def _instructions() -> None:
    _add("add sub mul shl lshr ashr and or xor", Op("", 2, "int"))
    _add("udiv sdiv urem srem", Op("", 2, "int", effect="traps"))
    _add(" ".join(FLOAT_BINARY), Op("", 2, "float"))
    _add("fneg", Op("", 1, "float"))
    _add("freeze", Op("", 1, "any"))
    _add("select", Op("", 3, "any", "cast"))
    for domain, names in _CASTS.items():
        _add(names, Op("", 1, domain, "cast"))
    _add(" ".join(f"icmp.{p}" for p in INTEGER_PREDICATES), Op("", 2, "int", "bool"))
    _add(" ".join(f"fcmp.{p}" for p in FLOAT_PREDICATES), Op("", 2, "float", "bool"))


def _llvm_intrinsics() -> None:
    f1, f2, f3 = (Op("", n, "float", intrinsic=".") for n in (1, 2, 3))
    i1, i2, i3 = (Op("", n, "int", intrinsic=".") for n in (1, 2, 3))
    _add("fabs", replace(f1, dx=DxOp(6, "unary", HFD)))
    _add("cos sin tan acos asin atan cosh sinh tanh exp2", replace(f1, dx=DxOp(12, "unary", HF)))
    _add("log2 sqrt", replace(f1, dx=DxOp(23, "unary", HF)))
    _add("roundeven floor ceil ftrunc", replace(f1, dx=DxOp(26, "unary", HF)))
    OPS["ftrunc"] = replace(OPS["ftrunc"], intrinsic="trunc")
    _add("exp exp10 log log10 round rint nearbyint canonicalize arithmetic.fence", f1)
    _add("maxnum minnum", replace(f2, dx=DxOp(35, "binary", HFD)))
    _add("pow atan2 copysign minimum maximum minimumnum maximumnum", f2)
    _add("powi", replace(f2, mangle=(0, 1), scalars=(1,)))
    _add("ldexp", replace(f2, mangle=(0, 1)))
    _add("is.fpclass", replace(f2, result="bool", scalars=(1,)))
    _add("fmuladd", replace(f3, dx=DxOp(46, "tertiary", HFD)))
    _add("fma", replace(f3, dx=DxOp(47, "tertiary", ("f64",))))
    _add("fptosi.sat fptoui.sat lround llround lrint llrint", replace(f1, result="cast", mangle=(-1, 0)))
    _add("frexp", replace(f1, result="fields", mangle=(0, -2)))  # -2 is the second field
    _add("modf sincos", replace(f1, result="fields"))
    _add("bitreverse", replace(i1, dx=DxOp(30, "unary", WIL)))
    _add("ctpop bswap", i1)
    _add("abs ctlz cttz", replace(i2, scalars=(1,)))
    _add("smax smin umax umin", replace(i2, dx=DxOp(37, "binary", WIL)))
    _add("uadd.sat usub.sat sadd.sat ssub.sat ushl.sat sshl.sat expect", i2)
    _add("scmp ucmp", replace(i2, result="cast", mangle=(-1, 0)))
    _add("fshl fshr", i3)
    _add("smul.fix umul.fix smul.fix.sat umul.fix.sat", replace(i3, scalars=(2,)))
    _add("sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat", replace(i3, scalars=(2,), effect="traps"))
    carry = DxOp(44, "binaryWithCarryOrBorrow", ("i32",), struct="i32c")
    _add("uadd.with.overflow", replace(i2, result="fields", dx=carry))
    _add(
        " ".join(f"{op}.with.overflow" for op in ("usub", "sadd", "ssub", "umul", "smul")), replace(i2, result="fields")
    )
    for row, names in ((i1, "add mul and or xor smax smin umax umin"), (f1, "fmax fmin fmaximum fminimum")):
        _add(" ".join(f"vector.reduce.{n}" for n in names.split()), replace(row, result="lane", lanewise=False))
    _add("vector.reduce.fadd vector.reduce.fmul", replace(f2, mangle=(1,), lanewise=False))
    _add("matrix.transpose", Op("", 3, "any", intrinsic=".", lanewise=False))
    _add("matrix.multiply", Op("", 5, "any", "cast", ".", (-1, 0, 1), lanewise=False))


def _gpu_math() -> None:
    f1, f2, f3 = (Op("", n, "float", intrinsic="gpu.") for n in (1, 2, 3))
    i1, i2, i3 = (Op("", n, "int", intrinsic="gpu.") for n in (1, 2, 3))
    _add("saturate", replace(f1, dx=DxOp(7, "unary", HFD)))
    _add("isnan isinf isfinite isnormal", replace(f1, result="bool", dx=DxOp(8, "isSpecialFloat", HF)))
    _add("frac", replace(f1, dx=DxOp(22, "unary", HF)))
    _add("rsqrt", replace(f1, dx=DxOp(25, "unary", HF)))
    _add("degrees radians", f1)
    _add("step", f2)
    _add("lerp nclamp smoothstep", f3)
    _add("sign", Op("", 1, "any", "i32", "gpu."))
    _add("sclamp uclamp", i3)
    bits = replace(i1, result="i32", dx=DxOp(31, "unaryBits", WIL))
    _add("countbits firstbitlow firstbituhigh firstbitshigh", bits)
    two = DxOp(41, "binaryWithTwoOuts", ("i32",), struct="twoi32")
    _add("imul umul", replace(i2, result="fields", dx=two))
    _add("imad umad", replace(i3, dx=DxOp(48, "tertiary", WIL)))
    for n in (2, 3, 4):
        _add(f"dot{n}", replace(f1, arity=2 * n, lanewise=False, dx=DxOp(52 + n, f"dot{n}", HF)))
    _add("asdouble", replace(i2, result="double", dx=DxOp(101, "makeDouble", ("f64",), by_result=True)))
    split = DxOp(102, "splitDouble", ("f64",), struct="splitdouble")
    _add("splitdouble", replace(f1, result="fields", mangle=(-2,), dx=split))
    _add("legacyf32tof16", replace(f1, result="i32", dx=DxOp(130, "legacyF32ToF16", ())))
    _add("legacyf16tof32", replace(i1, result="float", dx=DxOp(131, "legacyF16ToF32", ())))
    _add("dot2add", replace(f1, arity=5, mangle=(), lanewise=False, dx=DxOp(162, "dot2AddHalf", ("f32",))))
    packed = replace(i3, mangle=(), lanewise=False, dx=DxOp(163, "dot4AddPacked", ("i32",)))
    _add("dot4add.i8packed dot4add.u8packed", packed)
    _add("any all", Op("", 1, "any", "cast", "gpu.", lanewise=False))
    _add("fdot distance", replace(f2, result="lane", lanewise=False))
    _add("sdot udot", replace(i2, result="lane", lanewise=False))
    _add("length", replace(f1, result="lane", lanewise=False))
    _add("normalize", replace(f1, lanewise=False))
    _add("cross reflect", replace(f2, lanewise=False))
    OPS["countbits"] = replace(OPS["countbits"], intrinsic="")  # LLVM has only `ctpop`, whose result is as wide as x


def _gpu_threads() -> None:
    def dx(opcode: int, family: str, overloads: tuple[str, ...] = (), *constants: tuple[int, int]) -> DxOp:
        return DxOp(opcode, family, overloads, "nounwind", constants)

    query = Op("", 0, "any", "i32", "gpu.", (), lanewise=False)
    for opcode, name, family in (
        (93, "thread.id", "threadId"), (94, "group.id", "groupId"), (95, "thread.id.in.group", "threadIdInGroup"),
        (96, "flattened.thread.id.in.group", "flattenedThreadIdInGroup"),
    ):  # fmt: skip
        _add(name, replace(query, arity=int(opcode < 96), dx=DxOp(opcode, family, ("i32",), by_result=True)))
    across = Op("", 1, "any", intrinsic="gpu.", effect="convergent")
    vote = replace(query, arity=1, effect="convergent")
    numeric = HFD + WIL
    _add("ddx.coarse ddy.coarse ddx.fine ddy.fine", replace(across, domain="float", dx=DxOp(83, "unary", HF)))
    _add("ddx ddy fwidth", replace(across, domain="float"))
    _add("wave.is.first.lane", replace(vote, arity=0, result="bool", dx=dx(110, "waveIsFirstLane")))
    _add("wave.getlaneindex", replace(vote, arity=0, dx=DxOp(111, "waveGetLaneIndex", (), "nounwind memory(read)")))
    _add("wave.get.lane.count", replace(vote, arity=0, dx=DxOp(112, "waveGetLaneCount", ())))
    _add("wave.any", replace(vote, result="bool", dx=dx(113, "waveAnyTrue")))
    _add("wave.all", replace(vote, result="bool", dx=dx(114, "waveAllTrue")))
    _add("wave.all.equal", replace(across, result="bool", dx=dx(115, "waveActiveAllEqual", ("i1", *numeric))))
    _add("wave.ballot", replace(vote, result="fields", dx=replace(dx(116, "waveActiveBallot"), struct="fouri32")))
    _add("wave.readlane", replace(across, arity=2, scalars=(1,), dx=dx(117, "waveReadLaneAt", ("i1", *numeric))))
    for kind, word in enumerate(("sum", "product", "min", "max")):
        for sign, u in enumerate(("", "u")):
            name = f"wave.{u}{word}" if word == "product" else f"wave.reduce.{u}{word}"
            _add(name, replace(across, dx=dx(119, "waveActiveOp", numeric, (8, kind), (8, sign))))
            if kind < 2:
                _add(
                    f"wave.prefix.{u}{word}", replace(across, dx=dx(121, "wavePrefixOp", numeric, (8, kind), (8, sign)))
                )
    for kind, (bitwise, direction) in enumerate((("and", "x"), ("or", "y"), ("xor", "diagonal"))):
        _add(f"wave.reduce.{bitwise}", replace(across, domain="int", dx=dx(120, "waveActiveBit", WIL, (8, kind))))
        _add(f"quad.read.across.{direction}", replace(across, dx=dx(123, "quadOp", numeric, (8, kind))))
    _add("wave.active.countbits", replace(vote, dx=dx(135, "waveAllOp")))
    _add("wave.prefix.bit.count", replace(vote, dx=dx(136, "wavePrefixOp")))
    effect = replace(query, result="void", effect="effect")
    for scope, mode in (("device", 2), ("group", 8), ("all", 10)):
        for sync, words in enumerate(("", ".with.group.sync")):
            barrier = DxOp(80, "barrier", (), "nounwind noduplicate", ((32, mode + sync),))
            _add(f"{scope}.memory.barrier{words}", replace(effect, dx=barrier))
    _add("discard", replace(effect, arity=1, dx=dx(82, "discard")))


_instructions()
_llvm_intrinsics()
_gpu_math()
_gpu_threads()

_BY_INTRINSIC = {op.intrinsic: op for op in OPS.values() if op.intrinsic}
_MANGLED = re.compile(r"(\.(?:nx)?(?:v\d+)?(?:i\d+|p\d+\w*|b?f\d*))+$")


@lru_cache(maxsize=4096)
def intrinsic_stem(callee: str) -> str:
    """`llvm.dx.lerp.v3f32` is `gpu.lerp`, and `llvm.sqrt.f32` is `sqrt`. It is "" if this is no intrinsic."""
    if not callee.startswith("llvm."):
        return ""
    return re.sub(r"^(dx|spv)\.", "gpu.", _MANGLED.sub("", callee[5:]))


def op_of(instr: Instr) -> Op | None:
    """The op that an instruction or intrinsic call performs; None for anything else, `dx.op` calls included."""
    if instr.op != "call":
        return OPS.get(f"{instr.op}.{instr.detail}" if instr.detail else instr.op)
    found = intrinsic_op(instr.callee)
    return found if found and found.arity == len(instr.arguments) else None


def intrinsic_op(callee: str) -> Op | None:
    return _BY_INTRINSIC.get(intrinsic_stem(callee))


def mangled(t: Type) -> str:
    """A type as it appears in the name of an intrinsic or `dx.op`: `f32`, `v4i16`, `p3`."""
    if t.kind == "vector":
        return f"v{t.count}{mangled(t.parts[0])}"
    if t.kind == "ptr":
        return f"p{t.space}"
    return "bf16" if t.text == "bfloat" else f"{t.kind[0]}{t.bits}"


def intrinsic_name(op: Op, dialect: str, result: Type, operands: Sequence[Type]) -> str:
    """The name to call; `dialect` is `dx` or `spv`."""
    overloaded = [operands[n] if n >= 0 else result if n == -1 else result.parts[1] for n in op.mangle]
    return ".".join(["llvm", op.intrinsic.replace("gpu.", f"{dialect}."), *map(mangled, overloaded)])
