"""Four threads that run machine code in step, as a quad does on a GPU.

The code stops at numbered points: the start of each block, and each op that looks across threads. The threads that are
furthest behind go on together, so they meet again as early as they can, and always before the next turn of a loop.
A derivative reads its operand from the registers of all four threads, active or not. A register that its thread never
wrote is a fault.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from greenlet import getcurrent, greenlet

THREADS = 4
_STEPS = 100_000


class Point(NamedTuple):
    """The code before point `n` comes before that of point `n + 1`, and each loop has consecutive points.

    `across(quad, thread, active)` gives a thread's result, from the `operands` of those that are active.
    A loop's header has the `last` point of the loop. A call says which registers its parameters are `passed` in.
    """

    across: Callable | None = None
    last: int = 0
    passed: dict | None = None


@dataclass
class Thread:
    lane: int
    memory: int  # the address of its own variables
    place: tuple = (-1,)  # a point for each function that it is in, after one for the runner
    operands: tuple = ()
    registers: dict = field(default_factory=dict)
    barriers: list = field(default_factory=list)  # each kind, with the lanes that reached it together


class Quad:
    running = None  # which the machine code calls back

    def __init__(self, points, memories):
        self.points, self.faults = points, []
        self.threads = [Thread(lane, memory) for lane, memory in enumerate(memories)]

    def run(self, function, arguments):
        """Call the function once in each thread, with that thread's arguments."""
        Quad.running, self._scheduler = self, getcurrent()
        fibers = [greenlet(lambda _, each=each: function(*each)) for each in arguments]
        active, results = self.threads, [0] * THREADS
        for thread in active:
            thread.place, thread.registers = (-1,), {}
        for _ in range(_STEPS):
            for thread, result in zip(active, results, strict=True):
                self.current = thread
                fibers[thread.lane].switch(result)
            waiting = [thread for thread in self.threads if fibers[thread.lane]]
            if not waiting:
                return
            place = min(thread.place for thread in waiting)
            active = [thread for thread in waiting if thread.place == place]
            across = self.points[place[-1]].across
            results = [across(self, thread, active) if across else 0 for thread in active]
        print("a loop does not end", file=sys.stderr, flush=True)
        os._exit(1)  # machine code cannot be unwound

    def wait(self, point, *operands):
        thread = self.current
        thread.place, thread.operands = (*thread.place[:-1], point), operands
        return self._scheduler.switch()

    def read(self, reader, lane, register):
        """A parameter is whatever the reader's caller passed, in the neighbour too."""
        for call in reversed(reader.place[1:-1]):
            register = self.points[call].passed.get(register, register)
        registers = self.threads[lane].registers
        if register not in registers:
            self.faults.append(f"thread {reader.lane} reads a value that thread {lane} never computed")
        return registers.get(register, 0)


def _reach(point, a, b):
    quad = Quad.running
    if quad.current.place[-1] >= point and (last := quad.points[point].last):
        quad.wait(last)  # until all have finished this turn of the loop
    return quad.wait(point, a, b) % 2**64


def _enter(*_):
    thread = Quad.running.current
    thread.place += (-1,)
    return thread.memory


def _leave(*_):
    thread = Quad.running.current
    thread.place = thread.place[:-1]
    return 0


def _define(register, bits, _):
    Quad.running.current.registers[register] = bits
    return 0


# The functions that the machine code calls. Each takes three words and gives one.
_CALLBACK = ctypes.PYFUNCTYPE(ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint64)
CALLBACKS = {f"quad.{function.__name__[1:]}": _CALLBACK(function) for function in (_reach, _enter, _leave, _define)}
