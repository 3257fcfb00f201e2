"""The meaning of a newer op in terms of older ones, for a comparison with a shader of an older model."""

from __future__ import annotations

from lanewise.check.compare.execution.machine import Machine, Prepared
from lanewise.check.compare.modules import attributes, described
from lanewise.check.meaning.domain import Unsupported
from lanewise.check.meaning.dx import barrier_name
from lanewise.check.meaning.moves import Lanes
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.types import I1, I32

QUAD_VOTE, BARRIER_BY_TYPE, BARRIER_BY_HANDLE = 222, 244, 245
FIRST_MODELS = {QUAD_VOTE: 7, BARRIER_BY_TYPE: 8, BARRIER_BY_HANDLE: 8}
_UAV, _SHARED, _ALL_MEMORY = 1, 2, 15  # the kinds of memory of a newer barrier
_SYNC, _GROUP_SCOPE, _DEVICE_SCOPE = 1, 2, 4  # its semantics
_DEVICE_FENCE, _GROUP_FENCE, _SHARED_FENCE = 2, 4, 8  # the mode of the older barrier, whose bit for a sync is the same


def prepare(m: Machine, call: Instr, opcode: int) -> Prepared:
    return _quad_vote(m, call) if opcode == QUAD_VOTE else _barrier(m, call, opcode)


def _quad_vote(m: Machine, call: Instr) -> Prepared:
    """The `or` or the `and` of the condition in this thread and in the three others."""
    reads = [m.operation(f"quad.read.across.{axis}", 0, I32, [I32], []) for axis in ("x", "y", "diagonal")]
    combine = "and" if described.number(call.arguments[2]) else "or"

    def vote(condition: Lanes) -> Lanes:
        ((bit, poison),) = condition
        own = result = m.d.resize(1, 32, False, bit)
        threads = m.threads(call)
        for read in reads:
            (other,), _ = read([[(own, poison)]], threads)
            result = m.d.integer(combine, 32, result, other[0])
        is_set = m.d.compare("ult", 32, m.d.number(32, 0), result)
        return [(m.d.choose(is_set, I1, m.d.number(1, 1), m.d.number(1, 0)), poison)]

    return vote, call.arguments[1:2]


def _barrier(m: Machine, call: Instr, opcode: int) -> Prepared:
    """The weakest older barrier that orders as much. That one must fence some memory if it synchronizes."""
    kinds = described.number(call.arguments[1]) if opcode == BARRIER_BY_TYPE else _UAV
    semantics, profile = described.number(call.arguments[2]), described.profile(m.module)
    has_older_form = semantics <= _SYNC | _GROUP_SCOPE | _DEVICE_SCOPE and (
        kinds == _ALL_MEMORY or kinds <= _UAV | _SHARED
    )
    if not has_older_form or (kinds & _SHARED and profile == "lib" and not semantics & _SYNC):
        raise Unsupported(f"line {call.line} calls @{call.callee}, which is not matched with an older barrier")
    mode = _SHARED_FENCE if kinds & _SHARED and profile in ("cs", "ms", "as", "lib") else 0
    if kinds & _UAV and semantics & (_DEVICE_SCOPE | _GROUP_SCOPE):
        mode |= _DEVICE_FENCE if semantics & _DEVICE_SCOPE else _GROUP_FENCE
    if semantics & _SYNC:
        mode = (mode or _SHARED_FENCE) | _SYNC

    def barrier() -> Lanes:
        if name := barrier_name(mode):
            m.event(name, call, [], [], attributes.BARRIER)
        elif mode:
            m.event("barrier", call, [[(m.d.number(32, mode), False)]], [I32], attributes.ANY_BARRIER)
        return []

    return barrier, []
