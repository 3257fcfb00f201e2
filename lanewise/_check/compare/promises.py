"""Attributes that no run checks. One that AFTER adds must be plain from its body, or the verdict is `unknown`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from lanewise._check.compare import attributes
from lanewise._check.compare.attributes import READ, WRITE
from lanewise._check.meaning.dx import recognize
from lanewise._check.meaning.moves import scalar_types
from lanewise_frontend.address import Addresses
from lanewise_frontend.attributes import Attributes
from lanewise_frontend.cfg import CFG
from lanewise_frontend.ir import Argument, Function, Instr, Module, Value, Variable

_KEEP = 4  # beside READ and WRITE: the pointer is stored, returned or made a number
_ACCESSES = {"load": READ, "store": WRITE, "atomicrmw": READ | WRITE, "cmpxchg": READ | WRITE}
_PARAMETER_WORDS = {"readnone": READ | WRITE, "readonly": WRITE, "writeonly": READ}
_FLOAT_MODES = ("denormal-fp-math", "unsafe-fp-math", "approx-func-fp-math", "no-")
_LOAD_METADATA = ("invariant.load", "align", "dereferenceable", "dereferenceable_or_null")


class Promises:
    def __init__(self, before: Module, after: Module) -> None:
        self.before, self.after, self.resolve = before, after, Addresses(after.layout)
        self.known = {word for function in before.definitions for word, _ in _claims(function)}

    def added(self, old: Function, new: Function) -> str:
        """The first promise of `new` that `old` does not make, and that may be untrue; "" if there is none."""
        instrs = [instr for block in CFG(new).order for instr in block.instrs if not instr.is_debug]
        found = next(self._added(old, new, instrs), "")
        return found and f"AFTER adds {found}"

    def _added(self, old: Function, new: Function, instrs: list[Instr]) -> Iterator[str]:
        first, second = old.attributes, new.attributes
        if second.has("noreturn") and not first.has("noreturn"):
            yield from (f"`noreturn`, but line {i.line} returns" for i in instrs if i.op == "ret")
        if second.has("speculatable") and not first.has("speculatable"):
            yield "`speculatable`, which is not modelled"
        for word in sorted(_float_modes(second) - _float_modes(first)):
            yield f"`{word}`, which is not modelled"
        was, now = attributes.memory_modes(first), attributes.memory_modes(second)
        lost = {place: was[place] & ~now[place] for place in was}
        for instr in instrs if any(lost.values()) else ():
            for place, mode in self._places(instr):
                if mode & lost[place]:
                    yield f"a `memory` attribute, but line {instr.line} {_verb(mode & lost[place])} what it excludes"
        yield from (
            f"`{word}` to the result, which is not modelled"
            for word in _stronger(old.result_attributes, new.result_attributes)
        )
        yield from self._parameters(old, new, instrs)
        for word, line in _claims(new):
            if word not in self.known:
                yield f"{word} on line {line}, which is not modelled"

    def _parameters(self, old: Function, new: Function, instrs: list[Instr]) -> Iterator[str]:
        """They go together scalar by scalar, as after a split."""
        first, second = ([(p, t.text) for p in f.parameters for t in scalar_types(p.type)] for f in (old, new))
        if [t for _, t in first] != [t for _, t in second]:
            return
        for a, b in dict.fromkeys((a, b) for (a, _), (b, _) in zip(first, second, strict=True)):
            name = f"%{b.name}" if b.name else f"parameter {new.parameters.index(b) + 1}"
            for word in _stronger(a.attributes, b.attributes):
                yield f"`{word}` to {name}, which is not modelled"
            if b.attributes.has("returned") and not a.attributes.has("returned"):
                others = (i for i in instrs if i.op == "ret" and i.operands[0] is not b)
                yield from (f"`returned` to {name}, but line {i.line} may return something else" for i in others)
            allowed = ~reduce(int.__or__, (mode for _, mode in _forbidden(a)), 0)
            for word, lost in _forbidden(b):
                for instr in instrs if lost & allowed else ():
                    for pointer, mode in self._uses(instr):
                        if (broken := mode & lost & allowed) and b in self._roots(pointer):
                            yield f"`{word}` to {name}, but line {instr.line} {_verb(broken)} it"

    def _effects(self, call: Instr) -> attributes.Effects:
        """As declared, unlike `attributes.effects`, which takes every void call of the GPU's for an event."""
        modes = attributes.memory_modes(attributes.NO_MEMORY if recognize(call) else call.attributes)
        parameters = attributes.argument_attributes(call)
        return attributes.Effects(modes["argmem"], modes[""], modes["inaccessiblemem"], parameters=parameters)

    def _uses(self, instr: Instr) -> Iterator[tuple[Value, int]]:
        """Pointers, each with what the instruction may do to it."""
        if instr.op in _ACCESSES:
            yield instr.operands[instr.op == "store"], _ACCESSES[instr.op]
        if instr.op in ("store", "ret", "ptrtoint"):
            yield from ((value, _KEEP) for value in instr.operands[:1] if value.type.kind == "ptr")
        if instr.op == "call":
            effects = self._effects(instr)
            yield from ((a, effects.through(n)) for n, a in enumerate(instr.arguments) if a.type.scalar.kind == "ptr")

    def _places(self, instr: Instr) -> Iterator[tuple[str, int]]:
        """The places of a `memory` attribute that it may read or write."""
        for pointer, mode in self._uses(instr):
            for root in self._roots(pointer):
                if isinstance(root, Argument):
                    yield "argmem", 0 if root.attributes.has("byval") else mode
                elif isinstance(root, Variable):
                    yield "", 0 if root.keyword == "constant" else mode
                elif isinstance(root, Instr) and root.op != "alloca":
                    yield "", mode
        if instr.op == "call":
            effects = self._effects(instr)
            yield from (("", effects.other), ("inaccessiblemem", effects.hidden))

    def _roots(self, pointer: Value) -> list[Value]:
        roots, seen, pending = list[Value](), set[Value](), [pointer]
        while pending:
            if (root := self.resolve(pending.pop()).root) in seen:
                continue
            seen.add(root)
            if isinstance(root, Instr) and root.op in ("phi", "select", "addrspacecast", "bitcast", "freeze"):
                pending += root.operands[root.op == "select" :]
            elif isinstance(root, Instr) and root.op == "getelementptr":
                pending.append(root.operands[0])
            else:
                roots.append(root)
        return roots


def _verb(mode: int) -> str:
    return "may write" if mode & WRITE else "may read" if mode & READ else "may capture"


def _forbidden(parameter: Argument) -> list[tuple[str, int]]:
    found = [(word, mode) for word, mode in _PARAMETER_WORDS.items() if parameter.attributes.has(word)]
    if attributes.is_uncaptured(parameter.attributes):
        found.append(("nocapture" if parameter.attributes.has("nocapture") else "captures(none)", _KEEP))
    return found


def _float_modes(words: Attributes) -> set[str]:
    """The string attributes that loosen floating-point arithmetic."""
    modes = (
        word for word in words if word.is_string and word.name.startswith(_FLOAT_MODES) and "-fp-math" in word.name
    )
    return {word.spelled() for word in modes if word.value not in ("false", "ieee", "ieee,ieee")}


def _stronger(old: Attributes, new: Attributes) -> Iterator[str]:
    """What `new` says of a pointer, and `old` does not."""
    size = old.number("dereferenceable")
    if new.has("noalias") and not attributes.is_exclusive(old):
        yield "noalias"
    if new.has("nonnull") and not attributes.is_nonnull(old):
        yield "nonnull"
    for word, least in (("align", 1), ("dereferenceable", 0), ("dereferenceable_or_null", size)):
        if new.number(word) > max(least, old.number(word)):
            yield word


def _claims(function: Function) -> Iterator[tuple[str, int]]:
    """What its instructions say that no run acts on, each with its line."""
    for instr in function.instructions():
        if instr.op == "load":
            yield from ((f"`!{word}`", instr.line) for word, _ in instr.metadata.only(*_LOAD_METADATA))
        elif instr.op == "cmpxchg" and "weak" in instr.flags:
            yield "`weak`", instr.line
        elif instr.op == "call" and isinstance(callee := instr.operands[-1], Function):
            used = attributes.convention(instr.site)
            if used != attributes.convention(callee):
                yield "a calling convention that is not the callee's", instr.line
