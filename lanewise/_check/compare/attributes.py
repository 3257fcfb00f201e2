"""What attributes and metadata promise: about a value, and about the memory that an unknown callee touches."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from lanewise._check.meaning import Operation
from lanewise._check.meaning.domain import Condition, Domain, Scalar
from lanewise_frontend.attachments import attached
from lanewise_frontend.ir import Function, Instr, Module
from lanewise_frontend.ops import FLAGS, flag_bits, intrinsic_stem
from lanewise_frontend.parser import parse
from lanewise_frontend.types import I1, I32, Type

READ, WRITE = 1, 2
_MODES = {"none": 0, "read": READ, "write": WRITE, "readwrite": READ | WRITE}
_CLASSES = {"snan": 1, "qnan": 2, "ninf": 4, "nnorm": 8, "nsub": 16, "nzero": 32, "pzero": 64, "psub": 128}
_CLASSES |= {"pnorm": 256, "pinf": 512, "nan": 3, "inf": 516, "norm": 264, "sub": 144, "zero": 96, "all": 1023}
_PURE = re.compile(r"gpu\.(resource\.(\w*handle|getpointer|nonuniformindex)|load\.input)")
_READS = re.compile(r"gpu\.resource\.(load|getdimensions|sample|gather)")
_CONVENTION = re.compile(r"\b(\w+cc|cc ?\d+|(?:spir|amdgpu|ptx)_\w+)\b")

Test = Callable[[Scalar], Condition]


def number(word: str, attributes: str) -> int:
    """The argument of `align 16` or `dereferenceable(8)`; 0 if there is none."""
    found = re.search(rf"\b{word}[ (](\d+)", attributes)
    return int(found[1]) if found else 0


def has(word: str, attributes: str) -> bool:
    return re.search(rf'(?<![-"\w]){word}(?![-"\w])', attributes) is not None


def by_value(attributes: str, module: Module) -> int:
    """The size of what a `byval` parameter copies; 0 for any other."""
    found = re.search(r"\bbyval\(((?:[^()]|\([^()]*\))*)\)", attributes)
    if not found:
        return 0
    named = "".join(f"{text} = type {t.body}\n" for text, t in module.types.items() if t.kind == "struct")
    return module.layout.size(parse(f"{named}@v = external global {found[1]}").variables[0].content)


def extent(attributes: str, module: Module) -> tuple[int, int]:
    """The size and alignment that a pointer parameter is promised."""
    return max(number("dereferenceable", attributes), by_value(attributes, module)), number("align", attributes) or 1


def is_exclusive(attributes: str) -> bool:
    return has("(noalias|byval|sret)", attributes)


def is_nonnull(attributes: str) -> bool:
    return has("(nonnull|dereferenceable|byval|sret)", attributes)


def load_attributes(load: Instr, module: Module) -> str:
    """A load's `!range` and `!noundef`, spelled as attributes."""
    words = "noundef " * bool(attached(load, "noundef"))
    if node := attached(load, "range").removeprefix(", !range").strip():
        node = next((m.text for m in module.metadata if m.text.partition("=")[0].strip() == node), node)
        bounds = re.findall(r"i\d+\s+(-?\d+)", node.replace("true", "1").replace("false", "0"))
        words += "".join(f"range(i {low}, {high})" for low, high in zip(bounds[::2], bounds[1::2], strict=False))
    return words


def of_flags(instr: Instr) -> str:
    """The `nnan` and `ninf` of a phi or a call, spelled as an attribute of its result."""
    bits = flag_bits(instr.flags)
    classes = " ".join(word for word in ("nan", "inf") if bits & FLAGS[f"n{word}"])
    return classes and f" nofpclass({classes})"


def convention(prefix: str) -> str:
    """The calling convention of a function or a call."""
    return next(iter(_CONVENTION.findall(prefix)), "ccc")


def poison_test(d: Domain, attributes: str, t: Type) -> Test | None:
    """Does a lane of type `t` break `nofpclass` or `range`? None if nothing can."""
    if t.kind == "float" and (found := re.findall(r"nofpclass\(([^)]*)\)", attributes)):
        mask = reduce(int.__or__, (_CLASSES.get(word) or int(word) for word in " ".join(found).split()))
        if kind := {3: "nan", 516: "inf", 519: "special"}.get(mask):
            return lambda x: d.classify(kind, t, x)
        test = Operation(d, "is.fpclass", 0, I1, [t, I32])
        return lambda x: d.truth(test([[(x, False)], [(d.number(32, mask), False)]])[0][0][0])
    ranges = re.findall(r"range\(i(\d*) (-?\d+), (-?\d+)\)", attributes) if t.kind == "int" else []
    if not ranges:
        return None

    def outside(x: Scalar, low: int, high: int) -> Condition:
        past_low = d.integer("sub", t.bits, x, d.number(t.bits, low))
        return d.negate(d.compare("ult", t.bits, past_low, d.number(t.bits, high - low)))

    combine = d.either if ranges[0][0] else d.both  # metadata lists alternatives
    return lambda x: reduce(combine, (outside(x, int(low), int(high)) for _, low, high in ranges))


@dataclass(frozen=True)
class Effects:
    """READ and WRITE, for memory behind arguments, for other memory, and for state that the module cannot address."""

    arguments: int = READ | WRITE
    other: int = READ | WRITE
    hidden: int = READ | WRITE
    private: bool = True  # it touches one thread's own variables too; a barrier does not
    calls_back: bool = False  # it may run the module's functions, and so touch internal variables
    convergent: bool = False
    returns: bool = True
    parameters: Sequence[str] = ()

    @property
    def writes(self) -> bool:
        return bool((self.arguments | self.other | self.hidden) & WRITE)

    @property
    def reads_memory(self) -> bool:
        """Other than a resource, for a call of the GPU's own."""
        return bool((self.arguments | self.other * self.private) & READ)

    def through(self, index: int) -> int:
        """What it does through one argument."""
        words = self.parameters[index] if index < len(self.parameters) else ""
        lost = WRITE * has("(readonly|readnone|byval)", words) | READ * has("(writeonly|readnone)", words)
        return self.arguments & ~lost

    def captures(self, index: int) -> bool:
        return index >= len(self.parameters) or not has(r"(nocapture|captures\(none\)|byval)", self.parameters[index])


BARRIER = Effects(arguments=0, private=False, convergent=True)
FENCE = Effects(arguments=0, private=False)
ORDERED = Effects(0, 0, 0)  # an event that only has its place in the order


def argument_attributes(call: Instr) -> list[str]:
    """Those of the call and of the callee together, for each argument."""
    callee, listed = call.operands[-1], [""] * len(call.arguments)
    declared = [p.attributes for p in callee.parameters] if isinstance(callee, Function) else []
    for words in (call.site.attributes if call.site else (), declared):
        for n, text in enumerate(words[: len(listed)]):
            listed[n] += f" {text}"
    return listed


def memory_modes(words: str) -> dict[str, int]:
    """What function attributes allow in each place, where "" stands for all other memory."""
    modes = dict.fromkeys(("argmem", "", "inaccessiblemem"), READ | WRITE)
    legacy = {"readnone": "none", "readonly": "read", "writeonly": "write", "argmemonly": "argmem: readwrite"}
    legacy["inaccessiblememonly"] = "inaccessiblemem: readwrite"
    listed = re.findall(r"\bmemory\(([^)]*)\)", words) + [text for word, text in legacy.items() if has(word, words)]
    for text in listed:
        given = {place.strip(): _MODES[mode.strip()] for place, _, mode in (p.rpartition(":") for p in text.split(","))}
        modes = {place: mode & given.get(place, given.get("", 0)) for place, mode in modes.items()}
    return modes


def effects(call: Instr, callee: Function | None, module: Module) -> Effects:
    words = module.attributes(f"{call.site.suffix if call.site else ''} {callee.suffix if callee else ''}")
    stem = intrinsic_stem(call.callee)
    modes = memory_modes(words + " memory(none)" * bool(_PURE.match(stem)) + " memory(read)" * bool(_READS.match(stem)))
    is_gpu = stem.startswith("gpu.") or call.callee.startswith("dx.op.")
    if is_gpu and call.type.text == "void":  # `store.output` is declared to touch no memory
        modes["inaccessiblemem"] |= WRITE
    return Effects(
        modes["argmem"],
        modes[""],
        modes["inaccessiblemem"],
        private=not is_gpu,
        calls_back=not (stem or is_gpu or has("nocallback", words)),
        convergent=is_gpu and has("convergent", words),
        returns=not (has("noreturn", words) or stem in ("trap", "ubsantrap")),
        parameters=argument_attributes(call),
    )
