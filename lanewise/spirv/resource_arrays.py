"""Give an unbounded array of resources the length that the shader can reach, since `llc-22` cannot declare one."""

from __future__ import annotations

import math
import operator
from collections import defaultdict
from itertools import product

from lanewise.passes.analysis.loops import Condition, Counter, counters, exit_tests, simple_loops
from lanewise_frontend.ir import Const, Function, Instr, Module, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.handles import ARRAY_INDEX, ARRAY_SIZE, is_unbounded_array, resource_call

_LONGEST = 1 << 16  # a bound above this says more about the index's type than about the host's array
_DEPTH = 12  # how far into an index's arithmetic to look
_GROWING = {"add": operator.add, "or": operator.add, "xor": operator.add, "mul": operator.mul}


def bound_arrays(module: Module) -> None:
    """A pipeline may bind more resources than its shader declares. An array with an index of no known bound stays."""
    arrays = defaultdict[tuple[str, Value, Value], list[tuple[Instr, float]]](list)
    for function in module.definitions:
        if calls := list(filter(is_unbounded_array, function.instructions())):
            bounds = _Bounds(function)
            for call in calls:
                binding = resource_call(call), call.operands[0], call.operands[1]
                arrays[binding].append((call, bounds.most(call.operands[ARRAY_INDEX])))
    for uses in arrays.values():
        if (length := max(most for _, most in uses) + 1) <= _LONGEST:
            for call, _ in uses:
                call.operands[ARRAY_SIZE] = Const(types.I32, int(length))


class _Bounds:
    def __init__(self, function: Function) -> None:
        counts = (function.attributes.string("hlsl.numthreads") or "").split(",")
        self.threads = [int(count) if count.isdecimal() else math.inf for count in counts]
        self.known: dict[Value, float] = {}
        self.counters: dict[Value, tuple[Counter, Condition]] = {}  # those that rise while they are below a limit
        cfg = CFG(function)
        for loop in simple_loops(cfg):
            tests = [each for test in exit_tests(cfg, loop) for each in (test, test.swapped())]
            for counter, test in product(counters(loop), tests):
                is_tested = test.left in (counter.phi, counter.following) and test.test.op == "icmp"
                if is_tested and counter.step > 0 and test.predicate in ("ult", "slt", "ule", "sle"):
                    self.counters[counter.phi] = counter, test

    def most(self, value: Value, depth: int = _DEPTH) -> float:
        """The greatest that an integer can be, unsigned. A finite one is below the sign bit, so nothing has wrapped."""
        if value not in self.known and depth and value.type.kind == "int":
            self.known[value] = math.inf  # for a phi that leads back to itself
            if (most := self._of(value, depth - 1)) < 1 << value.type.bits - 1:
                self.known[value] = most
        return self.known.get(value, math.inf)

    def _of(self, value: Value, depth: int) -> float:
        if not isinstance(value, Instr):
            return value.bits if isinstance(value, Const) else math.inf
        if value.callee == "llvm.spv.flattened.thread.id.in.group":
            return math.prod(self.threads) - 1
        if value in self.counters:
            return self._last_count(*self.counters[value], depth)
        if value.op == "extractelement" and (lane := _inserted(*value.operands)):
            return self.most(lane, depth)
        op, each = value.op, [self.most(operand, depth) for operand in value.operands]
        if value.callee.startswith("llvm.spv.thread.id.in.group.") and isinstance(axis := value.operands[0], Const):
            return self.threads[axis.bits] - 1 if axis.bits < len(self.threads) else math.inf
        if op == "zext":
            return min(each[0], (1 << value.operands[0].type.bits) - 1)
        if op in ("trunc", "sext") or resource_call(value) == "nonuniformindex":
            return each[0]
        if op in ("phi", "select"):
            return max(each[op == "select" :])
        if op == "and" or value.callee.startswith("llvm.umin."):
            return min(each[:2])
        if op == "urem":
            return min(each[0], max(each[1] - 1, 0))
        if op in ("lshr", "udiv") and isinstance(by := value.operands[1], Const) and by.bits:
            whole = int(min(each[0], (1 << value.type.bits) - 1))
            return whole >> by.bits if op == "lshr" else whole // by.bits
        if op == "shl" and each[1] < value.type.bits:
            return each[0] * 2 ** each[1]
        return _GROWING[op](*each) if op in _GROWING else math.inf

    def _last_count(self, counter: Counter, test: Condition, depth: int) -> float:
        last_tested = self.most(test.right, depth) - (1 if test.predicate in ("ult", "slt") else 0)
        most = max(self.most(counter.start, depth), last_tested + (counter.step if test.left is counter.phi else 0))
        return most if most + counter.step < 1 << counter.phi.type.bits - 1 else math.inf


def _inserted(vector: Value, lane: Value) -> Value | None:
    """What a chain of inserts has put in a lane. That is how clang passes a thread's id."""
    while isinstance(vector, Instr) and vector.op == "insertelement":
        vector, scalar, at = vector.operands
        if not (isinstance(at, Const) and isinstance(lane, Const)):
            break
        if at.bits == lane.bits:
            return scalar
    return None
