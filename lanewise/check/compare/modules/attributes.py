"""What attributes and metadata promise: about a value, and about the memory that an unknown callee touches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from lanewise.check.meaning import Operation
from lanewise.check.meaning.domain import Condition, Domain, Scalar
from lanewise.check.meaning.dx import is_dx_op
from lanewise_frontend.formats.text.parse_attributes import keywords
from lanewise_frontend.ir import CallSite, Const, Function, Instr, Module
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attribute, Attributes, Range
from lanewise_frontend.ir.ops import FLAGS, flag_bits, intrinsic_stem
from lanewise_frontend.ir.types import I1, I32, Type

READ, WRITE = 1, 2
_MODES = {"none": 0, "read": READ, "write": WRITE, "readwrite": READ | WRITE}
_CLASSES = {"snan": 1, "qnan": 2, "ninf": 4, "nnorm": 8, "nsub": 16, "nzero": 32, "pzero": 64, "psub": 128}
_CLASSES |= {"pnorm": 256, "pinf": 512, "nan": 3, "inf": 516, "norm": 264, "sub": 144, "zero": 96, "all": 1023}
_PURE = ("gpu.resource.handle", "gpu.resource.counterhandle", "gpu.resource.casthandle", "gpu.resource.getpointer")
_PURE_INPUTS = ("gpu.resource.nonuniformindex", "gpu.load.input")
_READS = tuple(f"gpu.resource.{name}" for name in ("load", "getdimensions", "sample", "gather"))
NO_MEMORY, READS_MEMORY = keywords("memory(none)"), keywords("memory(read)")

Test = Callable[[Scalar], Condition]


def by_value(attributes: Attributes, module: Module) -> int:
    """The size of what a `byval` parameter copies; 0 for any other."""
    copied = attributes.get("byval")
    return module.layout.size(copied) if isinstance(copied, Type) else 0


def extent(attributes: Attributes, module: Module) -> tuple[int, int]:
    """The size and alignment that a pointer parameter is promised."""
    return max(attributes.number("dereferenceable"), by_value(attributes, module)), attributes.number("align") or 1


def meaning(word: Attribute) -> object:
    """A key that is equal for the same attribute in two modules, though each has its own named structs."""
    return (word.name, *(part.text for part in word.value.walk())) if isinstance(word.value, Type) else word


def is_exclusive(attributes: Attributes) -> bool:
    return attributes.has("noalias", "byval", "sret")


def is_nonnull(attributes: Attributes) -> bool:
    return attributes.has("nonnull", "dereferenceable", "byval", "sret")


def is_uncaptured(attributes: Attributes) -> bool:
    return attributes.has("nocapture") or attributes.get("captures") == ("none",)


def load_attributes(load: Instr) -> Attributes:
    """A load's `!noundef` and `!range` as attributes. Each `!range` attribute is one of the alternatives."""
    words = [Attribute("noundef")] if load.metadata.has("noundef") else []
    if node := load.metadata.get("range"):
        bounds = [bound.bits for bound in node.operands if isinstance(bound, Const)]
        pairs = zip(bounds[::2], bounds[1::2], strict=False)
        words += [Attribute("!range", Range(load.type.scalar, low, high)) for low, high in pairs]
    return Attributes(words)


def of_flags(instr: Instr) -> Attributes:
    """The `nnan` and `ninf` of a phi or a call, as an attribute of its result."""
    bits = flag_bits(instr.flags)
    classes = tuple(word for word in ("nan", "inf") if bits & FLAGS[f"n{word}"])
    return Attributes([Attribute("nofpclass", classes)]) if classes else NO_ATTRIBUTES


def convention(called: Function | CallSite | None) -> str:
    return (called.convention if called else "") or "ccc"


def poison_test(d: Domain, attributes: Attributes, t: Type) -> Test | None:
    """Does a lane of type `t` break `nofpclass` or `range`? None if nothing can."""
    classes = [
        str(word) for a in attributes if a.name == "nofpclass" and isinstance(a.value, tuple) for word in a.value
    ]
    if t.kind == "float" and classes:
        mask = reduce(int.__or__, (_CLASSES.get(word) or int(word) for word in classes))
        if kind := {3: "nan", 516: "inf", 519: "special"}.get(mask):
            return lambda x: d.classify(kind, t, x)
        test = Operation(d, "is.fpclass", 0, I1, [t, I32])
        return lambda x: d.truth(test([[(x, False)], [(d.number(32, mask), False)]])[0][0][0])
    ranges = [a.value for a in attributes if isinstance(a.value, Range)] if t.kind == "int" else []
    if not ranges:
        return None

    def outside(x: Scalar, low: int, high: int) -> Condition:
        past_low = d.integer("sub", t.bits, x, d.number(t.bits, low))
        return d.negate(d.compare("ult", t.bits, past_low, d.number(t.bits, high - low)))

    combine = d.both if attributes.has("!range") else d.either  # metadata lists alternatives
    return lambda x: reduce(combine, (outside(x, low, high) for _, low, high in ranges))


@dataclass(frozen=True)
class CallEffects:
    """READ and WRITE, for memory behind arguments, for other memory, and for state that the module cannot address."""

    arguments: int = READ | WRITE
    other: int = READ | WRITE
    hidden: int = READ | WRITE
    private: bool = True  # it touches one thread's own variables too; a barrier does not
    calls_back: bool = False  # it may run the module's functions, and so touch internal variables
    convergent: bool = False
    returns: bool = True
    parameters: Sequence[Attributes] = ()

    @property
    def writes(self) -> bool:
        return bool((self.arguments | self.other | self.hidden) & WRITE)

    @property
    def reads_memory(self) -> bool:
        """Does it read addressable memory? What a GPU intrinsic reads from a resource does not count."""
        return bool((self.arguments | (self.other if self.private else 0)) & READ)

    def through(self, index: int) -> int:
        """The READ and WRITE bits for the memory behind one argument."""
        words = self.parameters[index] if index < len(self.parameters) else NO_ATTRIBUTES
        may_read = 0 if words.has("writeonly", "readnone") else READ
        may_write = 0 if words.has("readonly", "readnone", "byval") else WRITE
        return self.arguments & (may_read | may_write)

    def captures(self, index: int) -> bool:
        words = self.parameters[index] if index < len(self.parameters) else NO_ATTRIBUTES
        return not (is_uncaptured(words) or words.has("byval"))


ANY_BARRIER = CallEffects(private=False, convergent=True)  # of DXIL, which may also hand on what an argument points to
BARRIER = CallEffects(arguments=0, private=False, convergent=True)
FENCE = CallEffects(arguments=0, private=False)
ORDERED = CallEffects(0, 0, 0)  # an event that only has its place in the order


def argument_attributes(call: Instr) -> list[Attributes]:
    """The attributes of each argument, from the call and the callee together."""
    return [call.argument_attributes(n) for n in range(len(call.arguments))]


def memory_modes(words: Attributes) -> dict[str, int]:
    """What function attributes allow in each place, where "" stands for all other memory."""
    modes = dict.fromkeys(("argmem", "", "inaccessiblemem"), READ | WRITE)
    for accesses in words.memory():
        given = {place: _MODES[mode] for place, mode in accesses}
        modes = {place: mode & given.get(place, given.get("", 0)) for place, mode in modes.items()}
    return modes


def effects(call: Instr, callee: Function | None) -> CallEffects:
    words = (call.site.attributes if call.site else NO_ATTRIBUTES) + (callee.attributes if callee else NO_ATTRIBUTES)
    stem = intrinsic_stem(call.callee)
    if stem.startswith(_PURE + _PURE_INPUTS):
        words += NO_MEMORY
    elif stem.startswith(_READS):
        words += READS_MEMORY
    modes = memory_modes(words)
    is_gpu = stem.startswith("gpu.") or is_dx_op(call)
    if is_gpu and call.type.text == "void":  # `store.output` is declared to touch no memory
        modes["inaccessiblemem"] |= WRITE
    return CallEffects(
        modes["argmem"],
        modes[""],
        modes["inaccessiblemem"],
        private=not is_gpu,
        calls_back=not (stem or is_gpu or words.has("nocallback")),
        convergent=is_gpu and words.has("convergent"),
        returns=not (words.has("noreturn") or stem in ("trap", "ubsantrap")),
        parameters=argument_attributes(call),
    )
