"""The numbers of LLVM 3.7's bitcode: blocks, records, and the enumerations in their operands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, TypeVar

from lanewise_frontend.errors import LegalizeError

T = TypeVar("T")

MODULE_BLOCK, ATTRIBUTE_LIST_BLOCK, ATTRIBUTE_GROUP_BLOCK, CONSTANT_BLOCK, FUNCTION_BLOCK = range(8, 13)
SYMBOL_BLOCK, METADATA_BLOCK, ATTACHMENT_BLOCK, TYPE_BLOCK, USE_LIST_BLOCK = range(14, 19)


class InModule:
    VERSION, TRIPLE, DATA_LAYOUT, VARIABLE, FUNCTION = 1, 2, 3, 7, 8


class InAttributes:
    LIST, GROUP = 2, 3
    KEYWORD, KEYWORD_WITH_NUMBER, KEY, KEY_WITH_VALUE = 0, 1, 3, 4  # the kinds of entry in a group
    OF_RESULT, OF_FUNCTION = 0, 0xFFFFFFFF  # what a group applies to; parameters count from 1


class InTypes:
    COUNT, OPAQUE, INTEGER, POINTER, ARRAY, VECTOR = 1, 6, 7, 8, 11, 12
    LITERAL_STRUCT, NAME, NAMED_STRUCT, FUNCTION = 18, 19, 20, 21


class InConstants:
    SET_TYPE, NULL, UNDEF, INTEGER, FLOAT, AGGREGATE, STRING, C_STRING = 1, 2, 3, 4, 6, 7, 8, 9
    BINARY, CAST, GEP, INBOUNDS_GEP, DATA = 10, 11, 12, 20, 22


class InMetadata:
    STRING, VALUE, NODE, NAME, DISTINCT_NODE, KIND, NAMED_NODE, ATTACHMENT = 1, 2, 3, 4, 5, 6, 10, 11
    DEBUG_NODES: Final = frozenset({7, *range(12, 33)})


class InSymbols:
    VALUE, BLOCK = 1, 2


class InFunction:
    DECLARE_BLOCKS, BINARY, CAST, EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE = 1, 2, 3, 6, 7, 8
    RET, BR, SWITCH, UNREACHABLE, PHI, ALLOCA, LOAD = 10, 11, 12, 15, 16, 19, 20
    EXTRACT_VALUE, INSERT_VALUE, COMPARE, SELECT, SAME_LOCATION, CALL, LOCATION = 26, 27, 28, 29, 33, 34, 35
    FENCE, ATOMIC_RMW, ATOMIC_LOAD, GEP, STORE, ATOMIC_STORE, CMPXCHG = 36, 38, 41, 43, 44, 45, 46


RELATIVE_IDS = 1  # the module version in which operands count back from the next value id
ID_MASK = 0xFFFFFFFF  # at which a forward reference wraps
TAIL_CALL, MUST_TAIL_CALL, CALL_STATES_TYPE = 1, 1 << 14, 1 << 15  # around the convention, in bits 1 to 13
VARIABLE_STATES_TYPE, ALLOCA_STATES_TYPE = 2, 1 << 6  # the type is that of the content, not of the pointer
ALL_THREADS = 1  # the scope of an atomic access


def _numbered(words: str, first: int = 0) -> dict[int, str]:
    return dict(enumerate(words.split(), first))


def numbers_of(table: Mapping[int, T]) -> dict[T, int]:
    return {name: number for number, name in table.items()}


KEYWORD_TYPES = {2: "void", 3: "float", 4: "double", 5: "label", 10: "half", 16: "metadata"}
CASTS = _numbered("trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast addrspacecast")
INTEGER_BINARY = _numbered("add sub mul udiv sdiv urem srem shl lshr ashr and or xor")
FLOAT_BINARY = {0: "fadd", 1: "fsub", 2: "fmul", 4: "fdiv", 6: "frem"}
FLOAT_PREDICATES = _numbered("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true")
INTEGER_PREDICATES = _numbered("eq ne ugt uge ult ule sgt sge slt sle", 32)
ATOMIC_OPERATIONS = _numbered("xchg add sub and nand or xor max min umax umin")
ORDERINGS = _numbered("unordered monotonic acquire release acq_rel seq_cst", 1)
CONVENTIONS = {0: "", 8: "fastcc", 9: "coldcc"}
VISIBILITIES = {0: "", 1: "hidden", 2: "protected"}
LINKAGES = {
    0: "", 2: "appending", 3: "internal", 7: "extern_weak", 8: "common", 9: "private", 12: "available_externally",
    16: "weak", 17: "weak_odr", 18: "linkonce", 19: "linkonce_odr",
}  # fmt: skip
ATTRIBUTES = _numbered(
    "align alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin nocapture noduplicate "
    "noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize readnone readonly returned returns_twice "
    "signext alignstack ssp sspreq sspstrong sret sanitize_address sanitize_thread sanitize_memory uwtable zeroext "
    "builtin cold optnone inalloca nonnull jumptable dereferenceable dereferenceable_or_null convergent safestack "
    "argmemonly",
    1,
)

# The flags that an operation may have, from bit 0 up.
_FAST_MATH = ("fast", "nnan", "ninf", "nsz", "arcp")
FLAGS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("add", "sub", "mul", "shl"), ("nuw", "nsw")),
    **dict.fromkeys(("udiv", "sdiv", "lshr", "ashr"), ("exact",)),
    **dict.fromkeys((*FLOAT_BINARY.values(), "fcmp"), _FAST_MATH),
}


def decode_flags(op: str, bits: int) -> tuple[str, ...]:
    """DXC writes `fast` as 31, or as 29 without `nnan`. Its reader, like LLVM's, lets bit 0 imply all the others."""
    flags = tuple(flag for bit, flag in enumerate(FLAGS.get(op, ())) if bits >> bit & 1)
    return ("fast",) if "fast" in flags else flags


def encode_flags(op: str, flags: tuple[str, ...]) -> int:
    return sum(1 << bit for bit, flag in enumerate(FLAGS.get(op, ())) if flag in flags or "fast" in flags)


def inexpressible(what: str, line: int = 0) -> LegalizeError:
    return LegalizeError(f"DXIL, which is LLVM 3.7, cannot express {what}", line)
