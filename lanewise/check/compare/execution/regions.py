"""A piece of memory that a run can point into."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from lanewise.check.compare.modules.attributes import CallEffects
from lanewise.check.compare.modules.pairing import Link
from lanewise.check.compare.modules.shapes import Shape
from lanewise_frontend.ir import Function, Variable

THREAD_SPACES = (0, 5, 10)  # the address spaces of which each thread has its own


@dataclass(eq=False)
class Region:
    """A variable, an alloca, or foreign memory, whose size is None. `key` is its name on both sides, if it has one."""

    label: str
    size: int | None
    align: int = 1
    key: str = ""
    variable: Variable | None = None
    function: Function | None = None
    link: Link | None = None
    shape: Shape | None = None
    constant: bool = False
    exclusive: bool = False  # behind a `noalias` or `byval` argument
    copied: bool = False  # behind a `byval` argument, so that the caller sees no store
    space: int = 0
    shared: bool = False  # other threads may write it too
    element: int = 0  # in a typed buffer: the bytes of an element, which is written at once
    stride: int = 0  # in any resource: the distance from one element to the next
    is_read_only: bool = False  # it is a resource that no handle writes
    padding: set[int] = field(default_factory=set)  # in a resource: the offsets that only clang has room for
    typed: set[range] = field(default_factory=set)  # in a trial: the offsets of each typed element that was named
    escaped: bool = False
    alive: bool = True
    dormant: bool = False  # after `llvm.lifetime.end`, when it may not be written
    state: Any = None  # its contents

    def is_visible(self, effects: CallEffects) -> bool:
        """Can other threads or an unknown callee reach it without being given its address?"""
        if self.variable is None:
            return not self.exclusive if self.size is None else self.escaped and effects.private
        if self.link is None or not (self.link.arbitrary and self.link.observed):
            return self.escaped and effects.private
        if self.space not in THREAD_SPACES:
            return True
        return effects.private and (self.escaped or effects.calls_back or not self.link.variables[0].is_internal)
