"""What a call does: an op of the table, an intrinsic on memory, a function of the module, or something unknown."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from lanewise.check.compare.execution import instructions, vectors
from lanewise.check.compare.execution.dxil import operations
from lanewise.check.compare.execution.machine import Action, Exhausted, Halt, Machine, Prepared, Undefined
from lanewise.check.compare.execution.marking import NON_UNIFORM
from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.shapes import is_undef
from lanewise.check.meaning.domain import Unsupported
from lanewise.check.meaning.dx import is_dx_op, opcode_of, recognize
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Const, Function, Instr, Value, Verbatim, handles
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attributes
from lanewise_frontend.ir.handles import TYPED_HANDLES, VULKAN_BUFFER
from lanewise_frontend.ir.images import image_of, texel_type, with_basic_format
from lanewise_frontend.ir.metadata import MDString
from lanewise_frontend.ir.ops import BULK, Op, intrinsic_stem
from lanewise_frontend.ir.types import I8, I32, I64, PTR, Type, target

Enter = Callable[[Function, Sequence[Lanes]], Lanes]  # runs a function of the module
_INDEX = 3  # the operand of `handlefrombinding` that picks from an array of resources
_HINTS = ("donothing", "sideeffect", "fake.use")
_HINT_FAMILIES = ("experimental.convergence.", "experimental.noalias.", "invariant.")
_UNCHANGED = (
    "ssa.copy", "launder.invariant.group", "strip.invariant.group", "threadlocal.address", "expect.with.probability",
)  # fmt: skip
_WRITABLE = {"dx.RawBuffer": -2, "dx.TypedBuffer": -3, "spirv.VulkanBuffer": -1}  # the parameter that says so
_BINDS = ("gpu.resource.handlefrombinding", "gpu.resource.handlefromimplicitbinding")


def prepare(m: Machine, instr: Instr, enter: Enter) -> Prepared:
    """The action of any instruction, and the operands that it takes."""
    if instr.op != "call":
        return instructions.action(m, instr), instr.operands
    stem = intrinsic_stem(instr.callee)
    operands: Sequence[Value] = instr.arguments
    if stem in _HINTS or stem.startswith(_HINT_FAMILIES):
        nothing = [(m.d.number(64, 0), False)] * len(scalar_types(instr.type))
        return (lambda: nothing), []
    words, row = attributes.argument_attributes(instr), opcode_of(instr)
    if found := recognize(instr):
        op, operands = found
        words = words[is_dx_op(instr) :][: len(operands)]
        if op.effect == "effect":
            action = _effect(m, instr, op)
        else:
            bounded = row and operations.thread_in_group(m, instr, row)
            action = bounded or instructions.operation(m, instr, *found)
    elif row:
        action, operands = operations.prepare(m, instr, row)
        stated = dict(zip(instr.arguments, words, strict=True))
        words = [stated.get(operand, NO_ATTRIBUTES) for operand in operands]
    elif instr.callee.strip('"').startswith(("dx.op.hitObject", "dx.op.maybeReorderThread")):
        raise Unsupported(f"line {instr.line} calls @{instr.callee}, and hit objects are not modelled")
    elif not instr.callee:
        return _indirect(m, instr, enter), [*operands, instr.operands[-1]]
    else:
        callee = instr.operands[-1]
        assert isinstance(callee, Function)
        action = _intrinsic(m, instr, stem) or _direct(m, instr, callee, enter)
    return _screened(m, instr, action, words, operands), operands


def _screened(m: Machine, call: Instr, action: Action, words: list[Attributes], operands: Sequence[Value]) -> Action:
    callee = call.operands[-1]
    assert isinstance(callee, Function)
    screens = [instructions.screen(m, text, operand.type, call) for text, operand in zip(words, operands, strict=True)]
    promised = (call.site.result if call.site else NO_ATTRIBUTES) + callee.result_attributes
    promised += NO_ATTRIBUTES if recognize(call) else attributes.of_flags(call)
    last = instructions.screen(m, promised, call.type, call)

    def screened(*values: Lanes) -> Lanes:
        lanes = action(*[screen(a) if screen else a for screen, a in zip(screens, values, strict=True)])
        return last(lanes) if last else lanes

    return screened if last or any(screens) else action


def _effect(m: Machine, call: Instr, op: Op) -> Action:
    """A barrier, or a `discard`, after which the thread goes on as a helper lane."""

    def effect(condition: Lanes = ()) -> Lanes:
        for lane in condition:
            m.undefined_if(lane[1], "discards on poison", call, lane)
        if not condition:
            m.event(op.name, call, [], [], attributes.BARRIER)
        elif not m.is_helper and m.decide(m.d.truth(condition[0][0])):
            m.event(op.name, call, [], [], attributes.ORDERED)
            m.is_helper = True
        return []

    return effect


def _intrinsic(m: Machine, call: Instr, stem: str) -> Action | None:
    def assume(condition: Lanes) -> Lanes:
        value, poison = condition[0]
        m.undefined_if(m.d.either(poison, m.d.negate(m.d.truth(value))), "assumes what is false", call)
        return []

    def lifetime(*values: Lanes) -> Lanes:
        region = values[-1][0][0].region
        if region.size and not region.variable:
            m.initialize(region)
            region.dormant = stem == "lifetime.end"
        return []

    def non_uniform(index: Lanes) -> Lanes:
        lane = index[0][0], index[0][1]
        m.marks.non_uniform[id(lane)] = lane
        return [lane]

    if stem == NON_UNIFORM:
        return non_uniform
    if stem == "assume":
        return assume
    if stem.startswith("lifetime."):
        return lifetime
    if stem in _UNCHANGED:
        return lambda a, *_: a
    if stem.removesuffix(".inline") in BULK:
        return _bulk(m, call, stem)
    if stem.startswith("gpu.resource.getpointer"):
        return _element(m, call)
    if vectors.is_typed_access(call):
        return vectors.typed_access(m, call, _element(m, call))
    return vectors.intrinsic(m, call, stem)


def _bulk(m: Machine, call: Instr, stem: str) -> Action:
    aligns = [words.number("align") or 1 for words in attributes.argument_attributes(call)]

    def bulk(target: Lanes, source: Lanes, length: Lanes, *volatile: Lanes) -> Lanes:
        m.undefined_if(length[0][1], "has a length that is poison", call, length[0])
        size = m.fixed(length[0][0])
        m.fuel -= size // 4
        if m.fuel < 0:
            raise Exhausted
        if not size:
            return []
        if volatile and m.fixed(volatile[-1][0][0]):
            m.unmodelled(f"a volatile {stem}")
            m.event(f"volatile {stem}", call, [], [], attributes.ORDERED)
        to = m.access(target[0], size, aligns[0], call, True)
        to.region.shared |= instructions.is_shared(call.arguments[0].type)
        if stem.startswith("memset"):
            for offset in range(size):
                m.write(to, offset, I8, 1, source[0], call)
            return []
        origin = m.access(source[0], size, aligns[1], call, False)
        if stem.startswith("memcpy") and to.region is origin.region:
            gap = m.d.integer("sub", 64, m.offset(to), m.offset(origin))
            near = m.d.compare(
                "ult", 64, m.d.integer("add", 64, gap, m.d.number(64, size - 1)), m.d.number(64, 2 * size - 1)
            )
            apart = m.d.negate(m.d.compare("eq", 64, gap, m.d.number(64, 0)))
            m.undefined_if(m.d.both(near, apart), "copies between bytes that overlap", call)
        m.copy(to, origin, size, call)
        return []

    return bulk


def _element(m: Machine, call: Instr) -> Action | None:
    if len(call.arguments) < 2 or not call.arguments[0].type.parts or call.arguments[1].type.scalar.kind != "int":
        return None
    t, result = call.arguments[0].type.parts[0], call.site.result if call.site else NO_ATTRIBUTES
    size = m.layout.size(t.parts[0] if t.kind == "array" and not t.count else t)
    if (vector := handles.element(call.arguments[0].type)) and vector.lanes == 3:
        size = m.layout.store_size(vector)  # LLVM's SPIR-V backend packs these, as HLSL does
    if not size or "Buffer" not in call.arguments[0].type.text or "CBuffer" in call.arguments[0].type.text:
        size = 1 << 16  # the index is no array index: keep its results apart
    given, align = call.arguments[1].type, result.number("align") or 1
    whole = m.layout.store_size(t) if call.arguments[0].type.text.startswith(TYPED_HANDLES) else 0
    if image_of(call) and (texel := texel_type(call)):
        whole = m.layout.store_size(texel)

    is_read_only, padding = _is_read_only(call.arguments[0].type), m.pairing.padding.get(t)

    def element(handle: Lanes, index: Lanes) -> Lanes:
        number = m.outside(("texel",), I32, scalar_types(given), index) if given.lanes else index[0]
        lane = m.element(handle[0], number, given.bits or 32, size, align)
        region = lane[0].region
        region.shared, region.element, region.stride = True, whole, size
        region.is_read_only = is_read_only
        if whole:
            m.note_typed(lane[0], whole)
        if padding:
            m.disregard(lane[0], padding)
        return [lane]

    return element


def _is_read_only(handle: Type) -> bool:
    """Does the type of a handle say that its buffer is not writable?"""
    flags = (handle.numbers[n:][:1] for name, n in _WRITABLE.items() if handle.text.startswith(f'target("{name}"'))
    return (0,) in flags


def _indirect(m: Machine, call: Instr, enter: Enter) -> Action:
    if isinstance(call.operands[-1], Verbatim):
        raise Unsupported("inline assembly is not modelled")
    actions = dict[Function, Action]()
    unknown = _unknown(m, call, None, [*(a.type for a in call.arguments), PTR])

    def indirect(*values: Lanes) -> Lanes:
        pointer, poison = values[-1][0]
        m.undefined_if(poison, "calls poison", call, values[-1][0])
        if (callee := pointer.region.function) is None:
            return unknown(*values)
        return (actions.get(callee) or actions.setdefault(callee, _direct(m, call, callee, enter)))(*values[:-1])

    return indirect


def _direct(m: Machine, call: Instr, callee: Function, enter: Enter) -> Action:
    types = [argument.type for argument in call.arguments]
    if not callee.blocks:
        return _unknown(m, call, callee, types)
    agrees = call.type is callee.result and types[: len(callee.parameters)] == [p.type for p in callee.parameters]
    copied = {n: size for n, p in enumerate(callee.parameters) if (size := attributes.by_value(p.attributes, m.module))}

    def direct(*values: Lanes) -> Lanes:
        if not agrees:
            raise Undefined(f"calls @{callee.name} with the wrong types", call)
        arguments = list(values)
        for n, size in copied.items():
            align = callee.parameters[n].attributes.number("align") or 16
            copy = instructions.allocate(m, f"%{callee.parameters[n].name}", size, align)
            m.copy(copy, m.access(values[n][0], size, 1, call, False), size, call)
            arguments[n] = [(copy, False)]
        m.stack.append(call)
        lanes = enter(callee, arguments)
        m.stack.pop()
        return lanes

    return direct


def _untyped(name: str) -> str:
    """The name of a resource intrinsic, less the types of its handles."""
    words = name.split(".")
    handle = next((n for n, word in enumerate(words) if word in ("tdx", "tspirv")), 0)
    if not handle or not name.startswith(("llvm.dx.resource.", "llvm.spv.resource.")):
        return name
    returns_pointer = words[handle - 1].startswith("p") and words[handle - 1][1:].isdigit()
    return ".".join(words[: handle - 1 if returns_pointer else handle])


def _handle(t: Type) -> Type:
    """A Vulkan buffer is the same under any element type: its accesses are compared by their byte offsets.

    So is a typed buffer whose format is left to the host.
    """
    is_buffer = t.text.startswith(f"target({VULKAN_BUFFER}")
    return target(VULKAN_BUFFER, [I8, *t.numbers]) if is_buffer else with_basic_format(t)


def _is_non_uniform(m: Machine, call: Instr, values: Sequence[Lanes]) -> bool:
    """Is the handle's index marked as non-uniform? The mark makes it a different handle."""
    handle, index = tuple(value[0][0] for value in values[: _INDEX + 1]), values[_INDEX][0]
    is_literal = isinstance(call.arguments[_INDEX], Const)
    return m.marks.is_non_uniform(handle, id(index) in m.marks.non_uniform, is_literal, call)


def _unknown(m: Machine, call: Instr, callee: Function | None, given: list[Type]) -> Action:
    """A call of a declaration. If it may write, it is an event; else its result is a function of what it reads."""
    name = callee.name if callee else "a pointer"
    effects, results = attributes.effects(call, callee), scalar_types(call.type)
    types = [scalar for t in given if t.text != "metadata" for scalar in scalar_types(t)]
    idle = [is_undef(v) for v in call.arguments]  # as in `load.input`
    passed = (t for t, is_idle in zip(given, idle, strict=False) if not is_idle and t.text != "metadata")
    steering = [scalar for t in passed for scalar in scalar_types(t)]
    has_meaning = name.startswith(("llvm.", "dx.op."))
    name, results, known = _untyped(name), [_handle(t) for t in results], m.pairing.modules[0].symbols
    is_new = has_meaning and call.callee not in known and name not in map(_untyped, known)
    is_open = effects.returns and (is_new or (has_meaning and not name.startswith(("llvm.dx.", "llvm.spv.", "dx.op."))))
    words = "".join(f' !"{v.text}"' for v in call.arguments if isinstance(v, MDString))
    label = f"@{name}{words}"  # with its metadata strings, such as a rounding mode
    binds = intrinsic_stem(call.callee).startswith(_BINDS) and len(call.arguments) > _INDEX
    is_unbounded = binds and tuple(call.operands[:2]) in m.pairing.unbounded_arrays

    def unknown(*values: Lanes) -> Lanes:
        if is_unbounded:  # its length does not tell one handle from another
            values = (*values[: handles.ARRAY_SIZE], [(m.d.number(32, 0), False)], *values[_INDEX:])
        if is_open:
            m.unmodelled(f"@{name}")
        if effects.writes or not effects.returns:
            m.event(f"call of {label}" if callee else "indirect call", call, values, types, effects)
            if not effects.returns:
                raise Halt
            return [m.outside((label, m.timeline.now, n), t) for n, t in enumerate(results)]
        lanes = [lane for value, is_idle in zip(values, idle, strict=False) if not is_idle for lane in value]
        seen, extra = m.readable(lanes, effects) if effects.reads_memory else ([], [])
        when = m.timeline.read(label) if (effects.other | effects.hidden) & attributes.READ else 0
        if effects.convergent:
            seen, extra = [*seen, I64], [*extra, (m.threads(call), False)]
        if binds and _is_non_uniform(m, call, values):
            seen, extra = [*seen, I8], [*extra, (m.d.number(8, 1), False)]
        return [m.outside((label, when, n), t, steering + seen, lanes + extra) for n, t in enumerate(results)]

    return unknown
