"""What wave ops, derivatives, samples and barriers do in a quad, both as intrinsics and as `dx.op` calls."""

import operator
from functools import reduce

from lanewise_frontend.ir import Const, signed
from lanewise_frontend.ir.types import VOID
from tests.fuzz.quad import THREADS

# The opcodes and immediates are those of DXC's DxilConstants.h.
_BY_OPCODE = {
    60: "sample", 83: "ddx.coarse", 84: "ddy.coarse", 85: "ddx.fine", 86: "ddy.fine",
    96: "flattened.thread.id.in.group",
    110: "wave.is.first.lane", 111: "wave.getlaneindex", 113: "wave.any", 114: "wave.all", 115: "wave.all.equal",
    117: "wave.readlane", 118: "wave.readfirst", 135: "wave.active.countbits", 136: "wave.prefix.bit.count",
}  # fmt: skip
_BARRIERS = {2: "device", 8: "group", 10: "all"}
_SYNONYMS = {"ddx": "ddx.coarse", "ddy": "ddy.coarse", "wave.product": "wave.reduce.product"}
_SYNONYMS["wave.uproduct"] = "wave.reduce.uproduct"

# The lanes whose values a thread subtracts, or the one whose value it takes.
_DIFFERENCES = {
    "ddx.coarse": (lambda lane: 1, lambda lane: 0),
    "ddy.coarse": (lambda lane: 2, lambda lane: 0),
    "ddx.fine": (lambda lane: lane | 1, lambda lane: lane & 2),
    "ddy.fine": (lambda lane: lane | 2, lambda lane: lane & 1),
}
_QUAD_READS = {f"quad.read.across.{name}": n + 1 for n, name in enumerate(("x", "y", "diagonal"))}
_FOLDS = {
    "sum": operator.add, "product": operator.mul, "min": min, "max": max,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
}  # fmt: skip


def recognize(call):
    """The name of a call that involves other threads, and its operands less the immediates; or None."""
    callee, arguments = call.callee, call.arguments
    if callee.startswith("sample."):
        return "sample", arguments
    if callee.startswith(("llvm.dx.", "llvm.spv.")):
        words = callee.split(".")[2:]
        name = ".".join(words[:-1] if words[-1][-1].isdigit() else words)
        known = name.startswith(("wave.", "quad.", "dd", "fwidth", "flattened")) or "barrier" in name
        return (_SYNONYMS.get(name, name), arguments) if known else None
    if not callee.startswith("dx.op."):
        return None
    opcode, *immediates = (a.bits if isinstance(a, Const) else None for a in arguments)
    match opcode:
        case 60:
            return "sample", arguments[3:5]
        case 80:
            sync = ".with.group.sync" if immediates[0] & 1 else ""
            return f"{_BARRIERS.get(immediates[0] & ~1)}.memory.barrier{sync}", []
        case 119 | 121:
            sign, fold = ("", "u")[immediates[2]], ("sum", "product", "min", "max")[immediates[1]]
            return f"wave.{'reduce' if opcode == 119 else 'prefix'}.{sign}{fold}", arguments[1:2]
        case 120:
            return f"wave.reduce.{('and', 'or', 'xor')[immediates[1]]}", arguments[1:2]
        case 123:
            return list(_QUAD_READS)[immediates[1]], arguments[1:2]
    return (_BY_OPCODE[opcode], arguments[1:]) if opcode in _BY_OPCODE else None


def reads_neighbours(name):
    """Does it read its operands in all threads of the quad, active or not?"""
    return name in ("sample", "fwidth") or name in _DIFFERENCES or name in _QUAD_READS


def _wave(name, bits):
    """Over the active threads. Arithmetic is on integers, whose order of evaluation does not matter."""

    def across(quad, thread, active):
        values = [each.operands[0] for each in active]
        earlier = values[: active.index(thread)]
        match name.split(".")[1:]:
            case ["is", "first", "lane"]:
                return int(thread is active[0])
            case ["getlaneindex"] | ["thread", "id", "in", "group"]:
                return thread.lane
            case ["any"]:
                return max(values)
            case ["all"]:
                return min(values)
            case ["all", "equal"]:
                return int(len(set(values)) == 1)
            case ["active", "countbits"]:
                return sum(values)
            case ["prefix", "bit", "count"]:
                return sum(earlier)
            case ["readfirst"]:
                return values[0]
            case ["readlane"]:
                found = [each.operands[0] for each in active if each.lane == thread.operands[1]]
                if not found:
                    quad.faults.append(f"thread {thread.lane} reads a lane that is not active")
                return sum(found)
            case ["prefix", fold]:
                return reduce(_FOLDS[fold.removeprefix("u")], earlier, int("product" in fold))
            case ["reduce", fold]:
                numbers = values if fold[0] == "u" else [signed(value, bits) for value in values]
                return reduce(_FOLDS[fold.removeprefix("u")], numbers)
        quad.faults.append(f"the quad has no op {name}")
        return 0

    return across


def _barrier(name):
    def across(quad, thread, active):
        thread.barriers.append((name, [each.lane for each in active]))
        return 0

    return across


def _sample(registers):
    """A hash of the coordinate in all four threads. All NaNs are one."""

    def across(quad, thread, active):
        values = [quad.read(thread, lane, register) for lane in range(THREADS) for register in registers]
        return hash((thread.lane, *(-1 if value & 0x7FFFFFFF > 0x7F800000 else value for value in values)))

    return across


def lowered(w, name, result, operands, registers):
    """The result of the op, written with the function writer `w`. `registers` has one for each scalar operand."""

    def neighbour(register, lane_of):
        word = w.reach(lambda quad, thread, active: quad.read(thread, lane_of(thread.lane), register))
        return w.from_word(word, result.scalar)

    def difference(register, kind):
        return w.binary("fsub", *(neighbour(register, lane_of) for lane_of in _DIFFERENCES[kind]))

    if result is VOID:
        return w.reach(_barrier(name))
    if name == "sample":
        word = w.reach(_sample(registers))
        return w.built(result, lambda t: w.from_word(w.binary("and", word, 0x3FFFFFFF), t))
    if name in _DIFFERENCES:
        lanes = [difference(register, name) for register in registers]
    elif name == "fwidth":
        sizes = ([w.intrinsic("fabs", difference(r, kind)) for kind in ("ddx.coarse", "ddy.coarse")] for r in registers)
        lanes = [w.binary("fadd", *pair) for pair in sizes]
    elif name in _QUAD_READS:
        lanes = [neighbour(register, lambda lane: lane ^ _QUAD_READS[name]) for register in registers]
    elif operands:
        across, others = _wave(name, operands[0].type.scalar.bits), [w.word(x) for x in operands[1:]]
        lanes = [w.from_word(w.reach(across, w.word(x), *others), result.scalar) for x in w.scalars(operands[0])]
    else:
        lanes = [w.from_word(w.reach(_wave(name, 0)), result)]
    return w.composite(result, lanes) if result.lanes else lanes[0]
