"""What LLVM 3.7 can express. Newer flags and attributes that only help optimizers are dropped. The rest is an error."""

from __future__ import annotations

from functools import lru_cache

from lanewise_frontend.formats.bitcode import codes
from lanewise_frontend.formats.bitcode.codes import inexpressible
from lanewise_frontend.formats.pointers.erase import OF_THE_POINTEE
from lanewise_frontend.ir import Function, Instr, Symbol, Variable
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attribute, Attributes
from lanewise_frontend.ir.ops import BINARY, flag_bits, flag_words
from lanewise_frontend.ir.types import Type

_OPS = frozenset(
    {*BINARY, *codes.CASTS.values(), "icmp", "fcmp", "select", "phi", "call", "ret", "br", "switch", "unreachable"}
    | {"extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue"}
    | {"alloca", "getelementptr", "load", "store", "atomicrmw", "cmpxchg", "fence"}
)
_FLAGS = {**codes.FLAGS, "getelementptr": ("inbounds",)}
_ACCESS_FLAGS = ("weak", "atomic", "volatile")
_KEYWORDS = frozenset(codes.ATTRIBUTES.values())
_MEMORY = ("memory", "readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly")
_DROPPABLE = frozenset(
    {"mustprogress", "nocallback", "nocreateundeforpoison", "nofree", "norecurse", "nosync", "speculatable"}
    | {"willreturn", "dead_on_return", "dead_on_unwind", "immarg", "initializes", "nofpclass", "noundef", "range"}
    | {"writable", "writeonly", "captures"}
)
_KINDS = ("int", "ptr", "vector", "array", "struct", "opaque")
_QUALIFIERS = ("hidden", "protected", "unnamed_addr", "externally_initialized")
_NEWER_QUALIFIERS = ("default", "dso_local", "dso_preemptable", "local_unnamed_addr")


def check_type(t: Type) -> None:
    """Check the type itself. The caller checks the types that it is made of."""
    is_known = t.kind in _KINDS or t.text in codes.KEYWORD_TYPES.values()
    if not (is_known or (t.kind == "function" and not t.packed)):
        raise inexpressible(f"the type {t}")


def _check_callee(call: Instr) -> None:
    """LLVM 22's verifier lets a call disagree with its callee, but the bitcode states the types only once."""
    callee = call.operands[-1]
    if not isinstance(callee, Function):
        raise inexpressible("an indirect call")
    if not callee.variadic and callee.signature != [call.type, *(argument.type for argument in call.arguments)]:
        raise inexpressible(f"a call whose types are not those of @{callee.name}")


def check_instruction(instr: Instr) -> None:
    if instr.op not in _OPS:
        raise inexpressible(f"the instruction '{instr.op}'")
    if instr.op == "atomicrmw" and instr.detail not in codes.ATOMIC_OPERATIONS.values():
        raise inexpressible(f"'atomicrmw {instr.detail}'")
    if instr.ordering and not set(instr.ordering.split()) <= set(codes.ORDERINGS.values()):
        raise inexpressible(f"the scope in '{instr.ordering}'")
    if instr.op == "alloca" and instr.type.space:
        raise inexpressible(f"an alloca in address space {instr.type.space}")
    if instr.op == "getelementptr" and instr.type.kind != "ptr":
        raise inexpressible("a vector of addresses")
    if instr.op == "call":
        _check_callee(instr)
    if instr.site and (instr.site.bundles or instr.site.convention not in codes.CONVENTIONS.values()):
        raise inexpressible("a call with an operand bundle or a calling convention")


def check_symbol(symbol: Symbol) -> None:
    if other := symbol.qualifiers.without(*_QUALIFIERS, *_NEWER_QUALIFIERS) + symbol.placement:
        raise inexpressible(f"'{other}' on @{symbol.name}")
    if isinstance(symbol, Variable) and symbol.keyword not in ("global", "constant"):
        raise inexpressible(f"the {symbol.keyword} @{symbol.name}")
    if isinstance(symbol, Function):
        if symbol.data or symbol.convention not in codes.CONVENTIONS.values():
            raise inexpressible(f"the calling convention or the data of @{symbol.name}")
        if symbol.metadata and not symbol.blocks:
            raise inexpressible(f"metadata on the declaration of @{symbol.name}")
    elif symbol.attributes or symbol.metadata:
        raise inexpressible(f"attributes or metadata on the variable @{symbol.name}")


def qualifiers(symbol: Symbol) -> Attributes:
    return symbol.qualifiers.without(*_NEWER_QUALIFIERS)


@lru_cache(maxsize=1024)
def flags(op: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """In 3.7, `reassoc`, `contract` and `afn` come only with `fast`, which takes all seven fast-math flags."""
    stated = flag_words(flag_bits(words))
    return tuple(w for w in _ACCESS_FLAGS if w in words) + tuple(w for w in _FLAGS.get(op, ()) if w in stated)


def attributes(given: Attributes) -> Attributes:
    """Translate the attributes of a parameter or a result."""
    kept = []
    for each in given:
        if each.is_string or (each.name in _KEYWORDS and (each.value is None or isinstance(each.value, int))):
            kept.append(each)
        elif each.name in OF_THE_POINTEE:
            kept.append(Attribute(each.name))
        elif each == Attribute("captures", ("none",)):
            kept.append(Attribute("nocapture"))
        elif each.name not in _DROPPABLE:
            raise inexpressible(f"the attribute '{each.spelled()}'")
    return Attributes(kept) if kept else NO_ATTRIBUTES


def function_attributes(given: Attributes) -> Attributes:
    """Translate the attributes of a function or a call. `memory(...)` becomes the older keywords that it implies."""
    if not given.has("memory", "writeonly", "inaccessiblememonly"):
        return attributes(given)
    implied = set()
    for accesses in given.memory():
        touched = [access for access in accesses if access.mode != "none"]
        if not touched:
            implied.add("readnone")
        if all(access.mode == "read" for access in touched):
            implied.add("readonly")
        if all(access.place == "argmem" for access in touched):
            implied.add("argmemonly")
    words = ["readnone"] if "readnone" in implied else sorted(implied)
    return attributes(given.without(*_MEMORY)) + Attributes.of(*words)
