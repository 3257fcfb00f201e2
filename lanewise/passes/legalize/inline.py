"""Inline the calls that pass or return a pointer, for targets without pointer arithmetic.

There an access must name its variable, so a callee cannot reach the pieces of a caller's vector, and a pointer into the
middle of a variable cannot be passed at all. A call stays if it hands over whole variables, which the callee only loads
and stores as the legal types that they have. It also stays if the callee computes with floats in another denormal mode.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace

from lanewise.passes.analysis.effects import is_token
from lanewise.passes.builder import is_static_alloca
from lanewise.passes.edit import derived, splice
from lanewise.passes.optimize.symbols import References
from lanewise_frontend.errors import LegalizeError, LimitError
from lanewise_frontend.ir import Block, CallSite, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.denormals import DYNAMIC, denormals_of, is_arithmetic
from lanewise_frontend.ir.handles import holds_pointer
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.metadata import Attachments, MDNode
from lanewise_frontend.ir.ops import op_of
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_EXPANDED

_ENTRY_TOKEN = "llvm.experimental.convergence.entry"
_FLOAT_PROMISES = [f"{word}-fp-math" for word in ("no-nans", "no-infs", "no-signed-zeros", "approx-func", "unsafe")]


def inline_pointer_calls(module: Module, is_legal: Callable[[Type], bool], forced: Collection[Function] = ()) -> None:
    """Callees go first, so each body is copied in its final form. Recursion, which no shader may have, is left.

    The `forced` functions are inlined whatever they take.
    """
    candidates = {
        f: _accesses(f)
        for f in module.definitions
        if (f in forced or any(map(holds_pointer, f.signature))) and _can_be_copied(f)
    }

    def is_plain(t: Type | None) -> bool:
        """Will a variable of this type keep it, and be accessed whole?"""
        return t is not None and is_legal(t) and not t.is_aggregate and not holds_pointer(t)

    def wanted(call: Instr, caller: Function) -> Function | None:
        callee = _called(call)
        if callee not in candidates or not callee or not _fits(call, callee) or not _computes_alike(callee, caller):
            return None
        accessed = candidates[callee]
        pairs = [(a, p) for a, p in zip(call.arguments, callee.parameters, strict=True) if holds_pointer(a.type)]
        whole = all(
            is_plain(content(a)) and accessed[p] <= {content(a)} and not p.attributes.has("byval") for a, p in pairs
        )
        return None if whole and not holds_pointer(callee.result) and callee not in forced else callee

    _inline_bottom_up(module, candidates, wanted)


def inline_functions(module: Module, functions: Collection[Function]) -> None:
    """Inline these functions wherever their calls allow it."""
    candidates = set(filter(_can_be_copied, functions))

    def wanted(call: Instr, caller: Function) -> Function | None:
        callee = _called(call)
        fits = callee and callee in candidates and _fits(call, callee) and _computes_alike(callee, caller)
        return callee if fits else None

    _inline_bottom_up(module, candidates, wanted)


def _inline_bottom_up(
    module: Module, candidates: Collection[Function], wanted: Callable[[Instr, Function], Function | None]
) -> None:
    """`wanted` gives the callee of each call to inline. An internal function goes with its last call."""
    if not candidates:
        return
    callers, waiting = defaultdict[Function, list[Function]](list), dict[Function, int]()
    for function in module.definitions:
        callees = dict.fromkeys(f for i in function.instructions() if (f := _called(i)) and f in candidates)
        waiting[function] = len(callees)
        for callee in callees:
            callers[callee].append(function)
    inlined = set[Function]()
    ready = [function for function, count in waiting.items() if not count]
    has_tokens = any(map(is_token, module.instructions()))
    for function in ready:
        calls = {i: body for i in function.instructions() if (body := wanted(i, function))}
        if calls := _converging_alike(function, calls) if has_tokens else calls:
            for call in calls:
                _copy_value_arguments(function, call, module.layout)
            _Inliner(module, function).run(calls)
            _drop_float_promises(module, function, set(calls.values()))
            inlined.update(calls.values())
        for caller in callers[function]:
            waiting[caller] -= 1
            if not waiting[caller]:
                ready.append(caller)
    references = References(module)
    uses = Counter(symbol for symbols in (references.roots, *references.of.values()) for symbol in symbols)
    for function in reversed(ready):
        if function in inlined and not uses[function] and function.is_internal and not function.placement.has("comdat"):
            uses.subtract(references.of[function])
            del module.symbols[function.name]


def _converging_alike(caller: Function, calls: dict[Instr, Function]) -> dict[Instr, Function]:
    """The calls that can be inlined together. In one function, all convergent calls have a token or none has."""
    styles, found = _token_styles(caller), dict[Instr, Function]()
    for call, callee in calls.items():
        if len(joined := styles | _token_styles(callee)) < 2:
            styles, found[call] = joined, callee
    return found


def _token_styles(function: Function) -> set[bool]:
    """Whether its convergent calls are controlled by tokens. Empty if it has none."""
    if any(map(is_token, function.instructions())):
        return {True}
    return {False for instr in function.instructions() if instr.op == "call" and _needs_token(instr)}


def _needs_token(call: Instr) -> bool:
    """LLVM takes some intrinsics as `convergent` even if their declaration does not say so."""
    name = op.name if (op := op_of(call)) else ""
    return call.attributes.has("convergent") or name.startswith(("wave.", "quad.")) or "barrier" in name


def inline_all_calls(module: Module, function: Function) -> None:
    """Leave no call of a defined function in `function`. Convergence tokens must be gone."""
    for _ in range(len(module.definitions) + 1):
        calls = {i: callee for i in function.instructions() if (callee := _called(i)) and callee.blocks}
        if not calls:
            return
        for call, callee in calls.items():
            if not (_can_be_copied(callee) and _fits(call, callee) and _computes_alike(callee, function)):
                message = f"@{callee.name} cannot be inlined: its types, stack or denormal mode do not fit this call"
                raise LegalizeError(message, call.line)
        if function in calls.values() or function.size > MAX_EXPANDED:
            break
        for call in calls:
            _copy_value_arguments(function, call, module.layout)
        _Inliner(module, function).run(calls)
        _drop_float_promises(module, function, set(calls.values()))
    if function.size > MAX_EXPANDED:
        raise LimitError(f"inlining takes @{function.name} past {MAX_EXPANDED} instructions", function.line)
    call, callee = next(iter(calls.items()))
    raise LegalizeError(f"a shader has no recursion, and the call of @{callee.name} leads to some", call.line)


def _copy_value_arguments(function: Function, call: Instr, layout: Layout) -> None:
    """Give each `byval` parameter the copy that the call would have made."""
    made = []
    for position, pointer in enumerate(call.arguments):
        attributes = call.argument_attributes(position)
        if isinstance(t := attributes.get("byval"), Type):
            align = max(layout.align(t), attributes.number("align"))
            call.operands[position] = copy = Instr("alloca", pointer.type, [], source=t, align=align)
            function.blocks[0].instrs.insert(0, copy)
            made.append(value := Instr("load", t, [pointer], align=1, line=call.line))
            made.append(Instr("store", types.VOID, [value, copy], align=1, line=call.line))
    splice(function, {call: [*made, call]} if made else {})


def _called(instr: Instr) -> Function | None:
    callee = instr.operands[-1] if instr.op == "call" else None
    return callee if isinstance(callee, Function) else None


def _can_be_copied(f: Function) -> bool:
    if f.variadic or f.is_replaceable:
        return False
    dynamic = (
        i for n, b in enumerate(f.blocks) for i in b.instrs if i.op == "alloca" and (n or not is_static_alloca(i))
    )
    special = (i for i in f.instructions() if i.is_unmodelled or (i.site and i.site.tail == "musttail"))
    return not any(dynamic) and not any(special)


def _fits(call: Instr, callee: Function) -> bool:
    """Do the types agree, and do both sides or neither control convergence with tokens?"""
    if [call.type, *(argument.type for argument in call.arguments)] != callee.signature:
        return False
    tags = [tag for tag, _ in (call.site or CallSite()).bundles]
    takes_token = any(i.callee == _ENTRY_TOKEN for i in callee.blocks[0].instrs)
    return tags == (["convergencectrl"] if takes_token else [])


def _computes_alike(callee: Function, caller: Function) -> bool:
    """Would the callee's arithmetic treat subnormals the same in the caller? A dynamic mode is the caller's."""
    modes = zip(denormals_of(callee), denormals_of(caller), strict=True)
    if all(own in (DYNAMIC, outer) for pair in modes for own, outer in zip(*pair, strict=True)):
        return True
    return not any((op := op_of(instr)) and is_arithmetic(op.name) for instr in callee.instructions())


def _drop_float_promises(module: Module, caller: Function, callees: set[Function]) -> None:
    """The caller keeps a fast-math attribute only if all that was inlined into it has it too, as in LLVM."""
    stated = (key for key in _FLOAT_PROMISES if caller.attributes.string(key) == "true")
    if broken := [key for key in stated if any(callee.attributes.string(key) != "true" for callee in callees)]:
        caller.attributes = module.group(Attributes(each for each in caller.attributes if each.name not in broken))


def _accesses(function: Function) -> dict[Value, set[Type | None]]:
    """The types as which each parameter is loaded and stored, and None for any other use."""
    found: dict[Value, set[Type | None]] = {parameter: set() for parameter in function.parameters}
    for instr in function.instructions():
        for n, operand in enumerate(instr.operands):
            if operand in found:
                stored = instr.operands[0].type if (instr.op, n) == ("store", 1) else None
                found[operand].add(instr.type if instr.op == "load" else stored)
    return found


class _Inliner:
    def __init__(self, module: Module, function: Function) -> None:
        self.module, self.function = module, function
        self.loops: dict[MDNode, MDNode] = {}  # the copy of each loop's node
        self.blocks, self.allocas, self.results = list[Block](), list[Instr](), dict[Value, Value]()

    def run(self, calls: dict[Instr, Function]) -> None:
        function = self.function
        if sum(len(block.instrs) for callee in calls.values() for block in callee.blocks) > MAX_EXPANDED:
            message = f"inlining takes @{function.name} past {MAX_EXPANDED} instructions"
            raise LimitError(message, function.line)
        ends = {}
        for block in function.blocks:
            instrs, block.instrs = block.instrs, []
            self.blocks.append(block)
            for instr in instrs:
                if instr in calls:
                    self._expand(instr, calls[instr])
                else:
                    self.blocks[-1].instrs.append(instr)
            ends[block] = self.blocks[-1]
        for phi in (phi for block in function.blocks for phi in block.phis):
            phi.blocks = [ends.get(block, block) for block in phi.blocks]
        function.blocks = self.blocks
        function.blocks[0].instrs[:0] = self.allocas
        function.replace(self.results)
        if self.loops:
            self.module.add_nodes(self.loops.values())

    def _expand(self, call: Instr, callee: Function) -> None:
        """The callee's entry continues the current block, and with a single block there is no branch at all."""
        values: dict[Value, Value] = dict(zip(callee.parameters, call.arguments, strict=True))
        blocks = {block: Block(block.name) for block in callee.blocks[1:]}
        current = self.blocks[-1]
        self.blocks += blocks.values()
        if blocks or callee.blocks[0].instrs[-1].op != "ret":
            self.blocks.append(Block("returned"))
        blocks[callee.blocks[0]], after = current, self.blocks[-1]
        returns, copies = list[tuple[Value, Block]](), list[Instr]()
        for block in callee.blocks:
            for old in block.instrs:
                if old.callee == _ENTRY_TOKEN:
                    values[old] = call.operands[-2]
                elif old.op == "ret":
                    returns += [(value, blocks[block]) for value in old.operands]
                    if after is not blocks[block]:
                        blocks[block].instrs.append(derived(call, "br", types.VOID, []))
                        blocks[block].instrs[-1].blocks = [after]
                elif not old.is_debug and old.callee != "llvm.experimental.noalias.scope.decl":
                    values[old] = new = _copy(old, call, blocks)
                    self._keep_loop_hints(new)
                    copies.append(new)
                    (self.allocas if new.op == "alloca" else blocks[block].instrs).append(new)
        for new in copies:
            new.operands = [values.get(operand, operand) for operand in new.operands]
        results = [values.get(value, value) for value, _ in returns]
        self.results[call] = results[0] if results else Special(call.type, "poison")
        if len(results) > 1:
            self.results[call] = phi = derived(call, "phi", call.type, results)
            phi.blocks = [block for _, block in returns]
            after.instrs.append(phi)

    def _keep_loop_hints(self, copy: Instr) -> None:
        """A loop's node loses its source positions, which are in the callee's scope, and keeps hints like `[loop]`."""
        old = copy.metadata.get("llvm.loop")
        if old is None:
            return
        hints = [each for each in old.operands[1:] if not (isinstance(each, MDNode) and each.kind)]
        if len(hints) < len(old.operands) - 1:
            if hints and old not in self.loops:
                self.loops[old] = new = MDNode(hints, distinct=True)
                new.operands.insert(0, new)
            kept = Attachments([("llvm.loop", self.loops[old])] if hints else [])
            copy.metadata = copy.metadata.without("llvm.loop") + kept


def _copy(old: Instr, call: Instr, blocks: dict[Block, Block]) -> Instr:
    """The copy takes the call's source position, and loses the metadata that speaks of one call or of the callee."""
    new = old.copy()
    new.blocks = [blocks[block] for block in old.blocks]
    new.metadata = new.metadata.without("dbg", "alias.scope", "noalias", "DIAssignID")
    new.metadata = call.metadata.only("dbg") + new.metadata
    new.site = old.site and replace(old.site, tail="")
    return new
