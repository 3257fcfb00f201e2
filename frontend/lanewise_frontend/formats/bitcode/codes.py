"""The numbers of LLVM 3.7's bitcode: blocks, records, and the enumerations in their operands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, TypeVar

from lanewise_frontend.errors import LegalizeError

T = TypeVar("T")

MODULE_BLOCK: Final = 8
ATTRIBUTE_LIST_BLOCK: Final = 9
ATTRIBUTE_GROUP_BLOCK: Final = 10
CONSTANT_BLOCK: Final = 11
FUNCTION_BLOCK: Final = 12
SYMBOL_BLOCK: Final = 14
METADATA_BLOCK: Final = 15
ATTACHMENT_BLOCK: Final = 16
TYPE_BLOCK: Final = 17
USE_LIST_BLOCK: Final = 18


class InModule:
    VERSION: Final = 1
    TRIPLE: Final = 2
    DATA_LAYOUT: Final = 3
    VARIABLE: Final = 7
    FUNCTION: Final = 8


class InAttributes:
    LIST: Final = 2
    GROUP: Final = 3
    # The kinds of entry in a group.
    KEYWORD: Final = 0
    KEYWORD_WITH_NUMBER: Final = 1
    KEY: Final = 3
    KEY_WITH_VALUE: Final = 4
    # What a group applies to; parameters count from 1.
    OF_RESULT: Final = 0
    OF_FUNCTION: Final = 0xFFFFFFFF


class InTypes:
    COUNT: Final = 1
    OPAQUE: Final = 6
    INTEGER: Final = 7
    POINTER: Final = 8
    ARRAY: Final = 11
    VECTOR: Final = 12
    LITERAL_STRUCT: Final = 18
    NAME: Final = 19
    NAMED_STRUCT: Final = 20
    FUNCTION: Final = 21


class InConstants:
    SET_TYPE: Final = 1
    NULL: Final = 2
    UNDEF: Final = 3
    INTEGER: Final = 4
    WIDE_INTEGER: Final = 5  # of over 64 bits: its words of 64 bits from the lowest, each as a signed number
    FLOAT: Final = 6
    AGGREGATE: Final = 7
    STRING: Final = 8
    C_STRING: Final = 9
    BINARY: Final = 10
    CAST: Final = 11
    GEP: Final = 12
    INBOUNDS_GEP: Final = 20
    DATA: Final = 22


class InMetadata:
    STRING: Final = 1
    VALUE: Final = 2
    NODE: Final = 3
    NAME: Final = 4
    DISTINCT_NODE: Final = 5
    KIND: Final = 6
    NAMED_NODE: Final = 10
    ATTACHMENT: Final = 11
    DEBUG_NODES: Final = frozenset({7, *range(12, 33)})


class InSymbols:
    VALUE: Final = 1
    BLOCK: Final = 2


class InFunction:
    DECLARE_BLOCKS: Final = 1
    BINARY: Final = 2
    CAST: Final = 3
    EXTRACT_ELEMENT: Final = 6
    INSERT_ELEMENT: Final = 7
    SHUFFLE: Final = 8
    RET: Final = 10
    BR: Final = 11
    SWITCH: Final = 12
    UNREACHABLE: Final = 15
    PHI: Final = 16
    ALLOCA: Final = 19
    LOAD: Final = 20
    EXTRACT_VALUE: Final = 26
    INSERT_VALUE: Final = 27
    COMPARE: Final = 28
    SELECT: Final = 29
    SAME_LOCATION: Final = 33
    CALL: Final = 34
    LOCATION: Final = 35
    FENCE: Final = 36
    ATOMIC_RMW: Final = 38
    ATOMIC_LOAD: Final = 41
    GEP: Final = 43
    STORE: Final = 44
    ATOMIC_STORE: Final = 45
    CMPXCHG: Final = 46


RELATIVE_IDS: Final = 1  # the module version in which operands count back from the next value id
ID_MASK: Final = 0xFFFFFFFF  # at which a forward reference wraps
# Around the convention, in bits 1 to 13.
TAIL_CALL: Final = 1
MUST_TAIL_CALL: Final = 1 << 14
CALL_STATES_TYPE: Final = 1 << 15
# The type is that of the content, not of the pointer.
VARIABLE_STATES_TYPE: Final = 2
ALLOCA_STATES_TYPE: Final = 1 << 6
ALL_THREADS: Final = 1  # the scope of an atomic access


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
