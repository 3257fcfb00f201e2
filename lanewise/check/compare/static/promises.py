"""Promises that no run checks. One that AFTER adds must be plain from its body, or the verdict is `unknown`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from lanewise.check.compare.execution.marking import is_convergent
from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.attributes import READ, WRITE
from lanewise.check.compare.modules.pairing import Pairing
from lanewise.check.compare.static.claims import (
    CHECKED,
    RESTRICTIONS,
    callee_key,
    claims,
    inherited,
    is_harmless,
    is_memory,
)
from lanewise.check.compare.static.interface import COMPARED
from lanewise.check.meaning.dx import DxKind, opcode_of, recognize
from lanewise.check.meaning.moves import scalar_types
from lanewise_frontend.ir import Argument, Function, Instr, Value, Variable
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.cfg import CFG

_KEEP = 4  # beside READ and WRITE: the pointer is stored, returned or made a number
_ACCESSES = {"load": READ, "store": WRITE, "atomicrmw": READ | WRITE, "cmpxchg": READ | WRITE}
_PARAMETER_WORDS = {"readnone": READ | WRITE, "readonly": WRITE, "writeonly": READ}
_POINTER_WORDS = ("noalias", "nonnull", "align", "dereferenceable", "dereferenceable_or_null")
_BODY_WORDS = ("nounwind", "nofree", "nosync", "norecurse", "willreturn", "mustprogress")
_DENORMAL_MODES = ("denormal-fp-math", "denormal-fp-math-f32")


class PromiseChecker:
    def __init__(self, pairing: Pairing) -> None:
        before, after = pairing.modules
        self.before, self.usage, self.resolve = before, pairing.usages[1], Addresses(after.layout)
        self.known = inherited(before, after)
        self.restrictions: dict[str, set[str]] = {}  # those that every call of a declaration has
        for call in filter(_calls_declaration, before.instructions()):
            words = set(filter(call.attributes.has, RESTRICTIONS))
            self.restrictions[callee_key(call)] = self.restrictions.get(callee_key(call), words) & words

    def added(self, old: Function, new: Function) -> str:
        """The first promise of `new` that `old` does not make, and that may be untrue; "" if there is none.

        The functions that it reaches, and that only AFTER defines, are checked too.
        """
        if found := next(self._added(old, new), ""):
            return f"AFTER {found}"
        for callee in self.usage.bodies(new):
            is_new = callee.name not in self.before.symbols
            if is_new and (found := next(self._added(self._original(callee), callee), "")):
                return f"in @{callee.name}, AFTER {found}"
        return ""

    def _original(self, new: Function) -> Function:
        """The function whose name it extends, as when a signature is split, or else one that promises nothing."""
        found = self.before.symbols.get(new.name.rpartition(".")[0])
        plain = Function(new.name, new.result, [Argument(parameter.type) for parameter in new.parameters])
        return found if isinstance(found, Function) else plain

    def _added(self, old: Function, new: Function) -> Iterator[str]:
        instrs = [instr for block in CFG(new).order for instr in block.instrs if not instr.is_debug]
        yield from (f"adds {text}" for text in self._of_function(old, new, instrs))
        for word in _unchecked(old.result_attributes, new.result_attributes):
            yield f"adds `{word}` to the result, which is not modelled"
        yield from (f"adds {text}" for text in self._parameters(old, new, instrs))
        for key in _DENORMAL_MODES:
            if old.attributes.string(key) not in (None, "ieee", "ieee,ieee") and new.attributes.string(key) is None:
                yield f'drops "{key}", which is not modelled'
        for instr in instrs:
            for claim in claims(instr):
                if claim.key not in self.known:
                    yield f"adds {claim.text} on line {instr.line}, which is not modelled"
            for word in sorted(self.restrictions.get(callee_key(instr), ())) if _calls_declaration(instr) else ():
                if not instr.attributes.has(word):
                    yield f"drops `{word}` from the call on line {instr.line}"
            if old.attributes.has("convergent") and not new.attributes.has("convergent") and is_convergent(instr):
                yield f"drops `convergent`, but line {instr.line} depends on other threads"

    def _of_function(self, old: Function, new: Function, instrs: list[Instr]) -> Iterator[str]:
        first, second = old.attributes, new.attributes
        for word in (word for word in second if word not in first and not is_harmless(word) and not is_memory(word)):
            if word.name == "noreturn":
                yield from (f"`noreturn`, but line {i.line} returns" for i in instrs if i.op == "ret")
            elif word.name in _BODY_WORDS and not word.is_string:
                yield from (f"`{word.name}`, but {text}" for text in self._against(word.name, new))
            elif word.name not in COMPARED:
                yield f"`{word.spelled()}`, which is not modelled"
        was, now = attributes.memory_modes(first), attributes.memory_modes(second)
        lost = {place: was[place] & ~now[place] for place in was}
        for instr in instrs if any(lost.values()) else ():
            for place, mode in self._places(instr):
                if mode & lost[place]:
                    yield f"a `memory` attribute, but line {instr.line} {_verb(mode & lost[place])} what it excludes"

    def _against(self, word: str, function: Function) -> Iterator[str]:
        """What may break one of `_BODY_WORDS`, in a function or in those that it calls."""
        must_end = word in ("willreturn", "mustprogress")
        for body in self.usage.bodies(function):
            cfg = CFG(body)
            if must_end and (cfg.loops or not cfg.is_reducible):
                yield f"a loop of @{body.name} may not end"
            if (must_end or word == "norecurse") and any(
                body in self.usage.reach(f) for f in self.usage.mentions[body]
            ):
                yield f"@{body.name} may call itself"
            for instr in body.instructions():
                if not instr.is_debug and not _keeps(instr, word):
                    yield f"line {instr.line} may break it"

    def _parameters(self, old: Function, new: Function, instrs: list[Instr]) -> Iterator[str]:
        """The promises added to parameters, which are paired scalar by scalar so that a split does no harm."""
        first, second = ([(p, t.text) for p in f.parameters for t in scalar_types(p.type)] for f in (old, new))
        if [t for _, t in first] != [t for _, t in second]:
            return
        for a, b in dict.fromkeys((a, b) for (a, _), (b, _) in zip(first, second, strict=True)):
            name = f"%{b.name}" if b.name else f"parameter {new.parameters.index(b) + 1}"
            uncaptured = ("nocapture", "captures") if attributes.is_uncaptured(b.attributes) else ()
            for word in _unchecked(a.attributes, b.attributes, (*_PARAMETER_WORDS, "returned", *uncaptured)):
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

    def _effects(self, call: Instr) -> attributes.CallEffects:
        """The declared effects. `attributes.effects` would take every void GPU intrinsic to write."""
        modes = attributes.memory_modes(attributes.NO_MEMORY if recognize(call) else call.attributes)
        parameters = attributes.argument_attributes(call)
        return attributes.CallEffects(modes["argmem"], modes[""], modes["inaccessiblemem"], parameters=parameters)

    def _uses(self, instr: Instr) -> Iterator[tuple[Value, int]]:
        """Pointers, each with what the instruction may do to it."""
        if instr.op in _ACCESSES:
            yield instr.operands[instr.op == "store"], _ACCESSES[instr.op]
        if instr.op in ("store", "ret", "ptrtoint"):
            yield from ((value, _KEEP) for value in instr.operands[:1] if value.type.kind == "ptr")
        if instr.op == "call":
            effects = self._effects(instr)
            for n, pointer in enumerate(instr.arguments):
                if pointer.type.scalar.kind == "ptr":
                    yield pointer, effects.through(n) | (_KEEP if effects.captures(n) else 0)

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


def _calls_declaration(instr: Instr) -> bool:
    """Does it call a declared function? An intrinsic does not count, since LLVM sets its attributes."""
    callee = instr.operands[-1] if instr.op == "call" else None
    return isinstance(callee, Function) and not callee.blocks and not callee.name.startswith("llvm.")


def _keeps(instr: Instr, word: str) -> bool:
    """Is it plain that an instruction keeps one of `_BODY_WORDS`? A callee with a body is checked separately."""
    if instr.op != "call":
        is_ordered = bool(instr.ordering) or "volatile" in instr.flags
        return not instr.is_unmodelled and not (is_ordered and word in ("nosync", "willreturn"))
    callee, row = instr.operands[-1], opcode_of(instr)
    if (isinstance(callee, Function) and callee.blocks) or instr.attributes.has(word):
        return True
    if word == "mustprogress" and instr.attributes.has("willreturn"):
        return True
    found, effects = recognize(instr), attributes.effects(instr, callee if isinstance(callee, Function) else None)
    if word == "nosync":
        return not found[0].pinned if found else instr.is_marker
    is_known = row.kind not in (DxKind.CALL, DxKind.END) if row else instr.callee.startswith("llvm.")
    return is_known and (effects.returns or word not in ("willreturn", "mustprogress"))


def _unchecked(old: Attributes, new: Attributes, judged: tuple[str, ...] = ()) -> Iterator[str]:
    """What `new` says of a value and `old` does not, but for what a run checks and what is `judged` elsewhere."""
    yield from _stronger(old, new)
    known = [*map(attributes.meaning, old)]
    for word in new:
        if attributes.meaning(word) not in known and word.name not in (*CHECKED, *_POINTER_WORDS, *judged):
            yield word.spelled()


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
