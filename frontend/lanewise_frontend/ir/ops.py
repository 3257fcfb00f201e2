"""The op table: every operation on values that lanewise understands, with its facts written once.

Whether an op is legal, and what it costs, belongs to the target. An op is named after its instruction (`fadd`,
`icmp.ult`) or its intrinsic less `llvm.`, `dx.` and `spv.` (`sqrt`, `lerp`); `llvm.trunc` is `ftrunc`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from lanewise_frontend.ir import Instr, Module
from lanewise_frontend.ir.dxil_ops import BY_NAME
from lanewise_frontend.ir.types import Type

INTEGER_BINARY: Final = ("add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor")
FLOAT_BINARY: Final = ("fadd", "fsub", "fmul", "fdiv", "frem")
BINARY: Final = frozenset(INTEGER_BINARY + FLOAT_BINARY)
BULK: Final = ("memcpy", "memmove", "memset")  # memory intrinsics, which are not in the op table
COMMUTATIVE: Final = frozenset({"add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax", "fadd", "fmul"})
_CASTS: Final = {
    "int": "trunc zext sext uitofp sitofp inttoptr",
    "float": "fptrunc fpext fptoui fptosi",
    "any": "ptrtoint ptrtoaddr bitcast addrspacecast",
}
CASTS: Final = frozenset(" ".join(_CASTS.values()).split())
INTEGER_PREDICATES: Final = ("eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle")
FLOAT_PREDICATES: Final = (
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true",
)  # fmt: skip

# The flags of an instruction, as bits. `fast` is the seven fast-math flags.
_FLAG_WORDS: Final = "reassoc nnan ninf nsz arcp contract afn inbounds nusw nuw nsw exact disjoint nneg samesign"
FLAGS: Final = {word: 1 << n for n, word in enumerate(_FLAG_WORDS.split())}
FAST: Final = 127


@lru_cache(maxsize=1024)
def flag_bits(words: tuple[str, ...]) -> int:
    return sum({FLAGS.get(word, 0) for word in words}) | (FAST if "fast" in words else 0)


@lru_cache(maxsize=1024)
def flag_words(bits: int) -> tuple[str, ...]:
    if bits & FAST == FAST:
        return ("fast", *flag_words(bits & ~FAST))
    return tuple(word for word, bit in FLAGS.items() if bits & bit)


class DxOp:
    """The DXIL op that computes an op: `call @dx.op.FAMILY.OVERLOAD(i32 opcode, operands..., constants...)`.

    `name` names a row of the DXIL table, which holds the facts. `selectors` are constant last arguments, which choose
    among the ops that share an opcode. `excluded` lists overloads of the row that do not compute the op: DXIL
    has no i8 values.
    """

    def __init__(self, name: str, selectors: tuple[int, ...] = (), excluded: tuple[str, ...] = ("i8",)) -> None:
        self.name, self.selectors, self.excluded = name, selectors, excluded
        self.row = row = BY_NAME[name]
        self.overloads = tuple(each for each in row.overloads if each not in excluded)  # none if the name has no suffix
        last = row.operands[len(row.operands) - len(selectors) :]
        # The selectors, as (bits, value) pairs.
        self.constants = tuple((int(operand.type[1:]), value) for operand, value in zip(last, selectors, strict=True))
        # Is the overload the type of the result, and not that of the first operand?
        self.by_result = bool(self.overloads) and all(operand.type != "T" for operand in row.operands)

    @property
    def opcode(self) -> int:
        return self.row.opcode

    @property
    def family(self) -> str:
        return self.row.family


@dataclass(frozen=True, eq=False)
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


OPS: Final[dict[str, Op]] = {}
# In a row for `_add`: the intrinsic is `llvm.NAME`, or `llvm.dx.NAME` and `llvm.spv.NAME`.
_LLVM, _GPU = "llvm.", "gpu."


def _add(names: str, row: Op) -> None:
    """Add a copy of `row` under each name. A name such as `fabs=FAbs` also gives the DXIL op that computes it."""
    for word in names.split():
        name, _, dx_name = word.partition("=")
        dx = DxOp(dx_name) if dx_name else row.dx
        OPS[name] = replace(row, name=name, intrinsic=row.intrinsic and row.intrinsic.removeprefix(_LLVM) + name, dx=dx)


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
    f1, f2, f3 = (Op("", n, "float", intrinsic=_LLVM) for n in (1, 2, 3))
    i1, i2, i3 = (Op("", n, "int", intrinsic=_LLVM) for n in (1, 2, 3))
    _add("fabs=FAbs cos=Cos sin=Sin tan=Tan acos=Acos asin=Asin atan=Atan cosh=Hcos sinh=Hsin tanh=Htan", f1)
    _add("exp2=Exp log2=Log sqrt=Sqrt roundeven=Round_ne floor=Round_ni ceil=Round_pi ftrunc=Round_z", f1)
    OPS["ftrunc"] = replace(OPS["ftrunc"], intrinsic="trunc")
    _add("exp exp10 log log10 round rint nearbyint canonicalize arithmetic.fence", f1)
    _add("maxnum=FMax minnum=FMin", f2)
    _add("pow atan2 copysign minimum maximum minimumnum maximumnum", f2)
    _add("powi", replace(f2, mangle=(0, 1), scalars=(1,)))
    _add("ldexp", replace(f2, mangle=(0, 1)))
    _add("is.fpclass", replace(f2, result="bool", scalars=(1,)))
    _add("fmuladd=FMad fma=Fma", f3)
    _add("fptosi.sat fptoui.sat lround llround lrint llrint", replace(f1, result="cast", mangle=(-1, 0)))
    _add("frexp", replace(f1, result="fields", mangle=(0, -2)))  # -2 is the second field
    _add("modf sincos", replace(f1, result="fields"))
    _add("bitreverse=Bfrev", i1)
    _add("ctpop bswap", i1)
    _add("abs ctlz cttz", replace(i2, scalars=(1,)))
    _add("smax=IMax smin=IMin umax=UMax umin=UMin", i2)
    _add("uadd.sat usub.sat sadd.sat ssub.sat ushl.sat sshl.sat expect", i2)
    _add("scmp ucmp", replace(i2, result="cast", mangle=(-1, 0)))
    _add("fshl fshr", i3)
    _add("smul.fix umul.fix smul.fix.sat umul.fix.sat", replace(i3, scalars=(2,)))
    _add("sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat", replace(i3, scalars=(2,), effect="traps"))
    _add("uadd.with.overflow=UAddc", replace(i2, result="fields"))
    for name in ("usub", "sadd", "ssub", "umul", "smul"):
        _add(f"{name}.with.overflow", replace(i2, result="fields"))
    for row, names in ((i1, "add mul and or xor smax smin umax umin"), (f1, "fmax fmin fmaximum fminimum")):
        _add(" ".join(f"vector.reduce.{n}" for n in names.split()), replace(row, result="lane", lanewise=False))
    for name, dx_name in (("vector.reduce.and", "VectorReduceAnd"), ("vector.reduce.or", "VectorReduceOr")):
        OPS[name] = replace(OPS[name], dx=DxOp(dx_name))
    _add("vector.reduce.fadd vector.reduce.fmul", replace(f2, mangle=(1,), lanewise=False))
    _add("matrix.transpose", Op("", 3, "any", intrinsic=_LLVM, lanewise=False))
    _add("matrix.multiply", Op("", 5, "any", "cast", _LLVM, (-1, 0, 1), lanewise=False))


def _gpu_math() -> None:
    f1, f2, f3 = (Op("", n, "float", intrinsic=_GPU) for n in (1, 2, 3))
    i1, i2, i3 = (Op("", n, "int", intrinsic=_GPU) for n in (1, 2, 3))
    _add("saturate=Saturate", f1)
    _add("isnan=IsNaN isinf=IsInf isfinite=IsFinite isnormal=IsNormal", replace(f1, result="bool"))
    _add("frac=Frc rsqrt=Rsqrt", f1)
    _add("degrees radians", f1)
    _add("step", f2)
    _add("lerp nclamp smoothstep", f3)
    _add("sign", Op("", 1, "any", "i32", _GPU))
    _add("sclamp uclamp", i3)
    bits = replace(i1, result="i32")
    _add("countbits=Countbits firstbitlow=FirstbitLo firstbituhigh=FirstbitHi firstbitshigh=FirstbitSHi", bits)
    _add("findumsb findsmsb", bits)
    _add("imul=IMul umul=UMul", replace(i2, result="fields"))
    _add("imad=IMad umad=UMad", i3)
    for n in (2, 3, 4):
        _add(f"dot{n}=Dot{n}", replace(f1, arity=2 * n, lanewise=False))
    _add("asdouble=MakeDouble", replace(i2, result="double"))
    _add("splitdouble=SplitDouble", replace(f1, result="fields", mangle=(-2,)))
    _add("legacyf32tof16=LegacyF32ToF16", replace(f1, result="i32"))
    _add("legacyf16tof32=LegacyF16ToF32", replace(i1, result="float"))
    _add("dot2add=Dot2AddHalf", replace(f1, arity=5, mangle=(), lanewise=False))
    _add("dot4add.i8packed=Dot4AddI8Packed dot4add.u8packed=Dot4AddU8Packed", replace(i3, mangle=(), lanewise=False))
    for name in ("Ibfe", "Ubfe"):  # of a length, an offset and a word. LLVM has no such intrinsic: only rules make them
        _add(name.lower(), replace(i3, mangle=(), lanewise=False, dx=DxOp(name, excluded=("i64",))))
    _add("any all", Op("", 1, "any", "cast", _GPU, lanewise=False))
    _add("fdot=FDot distance", replace(f2, result="lane", lanewise=False))
    _add("sdot udot", replace(i2, result="lane", lanewise=False))
    _add("length", replace(f1, result="lane", lanewise=False))
    _add("normalize", replace(f1, lanewise=False))
    _add("cross reflect", replace(f2, lanewise=False))
    OPS["countbits"] = replace(OPS["countbits"], intrinsic="")  # LLVM has only `ctpop`, whose result is as wide as x


def _gpu_threads() -> None:
    query = Op("", 0, "any", "i32", _GPU, (), lanewise=False)
    _add("thread.id=ThreadId group.id=GroupId thread.id.in.group=ThreadIdInGroup", replace(query, arity=1))
    _add("flattened.thread.id.in.group=FlattenedThreadIdInGroup", query)
    across = Op("", 1, "any", intrinsic=_GPU, effect="convergent")
    vote = replace(query, arity=1, effect="convergent")
    derivative = replace(across, domain="float")
    _add("ddx.coarse=DerivCoarseX ddy.coarse=DerivCoarseY ddx.fine=DerivFineX ddy.fine=DerivFineY", derivative)
    _add("ddx ddy fwidth", derivative)
    _add("wave.is.first.lane=WaveIsFirstLane", replace(vote, arity=0, result="bool"))
    _add("wave.getlaneindex=WaveGetLaneIndex wave.get.lane.count=WaveGetLaneCount", replace(vote, arity=0))
    _add("wave.any=WaveAnyTrue wave.all=WaveAllTrue", replace(vote, result="bool"))
    _add("wave.all.equal=WaveActiveAllEqual", replace(across, result="bool"))
    _add("wave.ballot=WaveActiveBallot", replace(vote, result="fields"))
    _add("wave.readlane=WaveReadLaneAt", replace(across, arity=2, scalars=(1,)))
    for kind, word in enumerate(("sum", "product", "min", "max")):
        for sign, u in enumerate(("", "u")):
            name = f"wave.{u}{word}" if word == "product" else f"wave.reduce.{u}{word}"
            _add(name, replace(across, dx=DxOp("WaveActiveOp", (kind, sign), excluded=("i1", "i8"))))
            if kind < 2:
                _add(f"wave.prefix.{u}{word}", replace(across, dx=DxOp("WavePrefixOp", (kind, sign))))
    for kind, (bitwise, direction) in enumerate((("and", "x"), ("or", "y"), ("xor", "diagonal"))):
        _add(f"wave.reduce.{bitwise}", replace(across, domain="int", dx=DxOp("WaveActiveBit", (kind,))))
        _add(f"quad.read.across.{direction}", replace(across, dx=DxOp("QuadOp", (kind,))))
    _add("wave.active.countbits=WaveAllBitCount wave.prefix.bit.count=WavePrefixBitCount", vote)
    effect = replace(query, result="void", effect="effect")
    for scope, mode in (("device", 2), ("group", 8), ("all", 10)):
        for sync, words in enumerate(("", ".with.group.sync")):
            _add(f"{scope}.memory.barrier{words}", replace(effect, dx=DxOp("Barrier", (mode + sync,))))
    _add("discard=Discard", replace(effect, arity=1))


_instructions()
_llvm_intrinsics()
_gpu_math()
_gpu_threads()

DX_NAMES: Final = {op.dx.row: op.name for op in OPS.values() if op.dx}  # by the row of the DXIL table
_BY_INTRINSIC: Final = {op.intrinsic: op for op in OPS.values() if op.intrinsic}
# The dialects give one name to two ops: DXIL counts the highest bit's position from the top, and SPIR-V from bit 0.
_SPELLINGS: Final = {
    "gpu.firstbituhigh": "dx.firstbituhigh",
    "gpu.firstbitshigh": "dx.firstbitshigh",
    "gpu.findumsb": "spv.firstbituhigh",
    "gpu.findsmsb": "spv.firstbitshigh",
}
_STEMS: Final = {spelling: stem for stem, spelling in _SPELLINGS.items()}
_MANGLED: Final = re.compile(r"(\.(?:nx)?(?:v\d+)?(?:i\d+|p\d+\w*|b?f\d*))+$")


def intrinsic_stem(callee: str) -> str:
    """`llvm.dx.lerp.v3f32` is `gpu.lerp`, and `llvm.sqrt.f32` is `sqrt`. It is "" if this is no intrinsic."""
    return _stem(callee) if callee.startswith("llvm.") else ""


@lru_cache(maxsize=4096)
def _stem(callee: str) -> str:
    name = _MANGLED.sub("", callee[5:])
    return _STEMS.get(name) or re.sub(r"^(dx|spv)\.", "gpu.", name)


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


def mangled_type(t: Type) -> str:
    """LLVM's spelling of any type in the name of an intrinsic."""
    if t.kind == "target":
        return "t" + "_".join([t.text.split('"')[1], *map(mangled_type, t.parts), *map(str, t.numbers)]) + "t"
    if t.kind == "array":
        return f"a{t.count}{mangled_type(t.parts[0])}"
    if t.kind == "struct":
        return f"s_{t.text[1:].strip(chr(34))}s" if t.text[0] == "%" else f"sl_{''.join(map(mangled_type, t.parts))}s"
    return mangled(t)


def gpu_prefix(module: Module) -> str:
    """`spv` or `dx`, as the module's own intrinsics have it."""
    return "spv" if any(function.name.startswith("llvm.spv.") for function in module.functions) else "dx"


def intrinsic_name(op: Op, dialect: str, result: Type, operands: Sequence[Type]) -> str:
    """The name to call; `dialect` is `dx` or `spv`."""
    overloaded = [operands[n] if n >= 0 else result if n == -1 else result.parts[1] for n in op.mangle]
    spelling = _SPELLINGS.get(op.intrinsic) or op.intrinsic.replace("gpu.", f"{dialect}.")
    return ".".join(["llvm", spelling, *map(mangled, overloaded)])
