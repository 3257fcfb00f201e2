"""What a run shows besides its values, and what AFTER may not lose or add of it.

One thread's results stay the same if `precise` is dropped, if a typed element is stored in pieces, or if the operand of
a derivative is computed by fewer threads. So each run marks these things, by the values that they concern, and the
marks of the two runs are compared.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from lanewise.check.compare.verdicts import DIFFERS, UNKNOWN
from lanewise.check.meaning.domain import Lane, Scalar
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.types import Type

EVERY_THREAD = -1  # a set of threads is a bit mask


class Breach(NamedTuple):
    reason: str
    status: str = DIFFERS


class Shared(NamedTuple):
    """A value that a convergent call lets other threads read, with the threads that have computed it."""

    type: Type
    value: Scalar
    threads: int
    is_result: bool  # it stands for the call itself


Nearness = Callable[[Type, Scalar, Scalar], bool]


class Marks:
    """The marks of one run. AFTER's have BEFORE's as their `source`."""

    def __init__(self, source: Marks | None = None) -> None:
        self.source = source
        self.precise: dict[Hashable, Instr] = {}  # what float ops without leeway took and gave
        self.fast: dict[Hashable, Instr] = {}
        self.non_uniform: dict[int, Lane] = {}  # by identity: the lanes that come from `nonuniformindex`
        self.handles: dict[Hashable, set[bool]] = {}  # whether each was marked as non-uniform, in BEFORE
        self.unmarked: Instr | None = None  # where AFTER makes one without the mark
        self.computed: dict[int, tuple[Lane, int]] = {}  # by identity: lanes, with the threads that computed them
        self.shared: dict[Shared, Instr] = {}
        self.pieces: dict[Hashable, Instr] = {}  # the typed elements of which a store wrote only a part
        self.claims: dict[Hashable, dict[frozenset[tuple[str, object]], Instr]] = {}  # of the accesses to each place

    def is_non_uniform(self, handle: Hashable, is_marked: bool, is_literal: bool, call: Instr) -> bool:
        """Does a handle count as marked? AFTER may add the mark, and may drop it from an index that is a literal."""
        if self.source is None:
            self.handles.setdefault(handle, set()).add(is_marked)
            return is_marked
        if is_marked in self.source.handles.get(handle, {is_marked}):
            return is_marked
        if is_marked or is_literal:
            return not is_marked
        self.unmarked = call
        return False

    def threads_of(self, lane: Lane) -> int:
        return self.computed.get(id(lane), (lane, EVERY_THREAD))[1]

    def computed_by(self, lane: Lane, threads: int) -> Lane:
        """The same value as a lane of its own, which these threads have computed."""
        made = lane[0], lane[1]
        self.computed[id(made)] = made, threads
        if id(lane) in self.non_uniform:
            self.non_uniform[id(made)] = made
        return made

    def breaches(self, is_near: Nearness) -> Iterator[Breach]:
        """Where AFTER's marks do not refine BEFORE's. `is_near` says whether two scalars count as equal."""
        before = self.source
        assert before
        for key, instr in self.fast.items() if before.precise else ():
            if key in before.precise and key not in self.precise:
                source = before.precise[key]
                may_be_unused = source.type.lanes and key in before.fast  # a precise lane, beside an equal fast one
                reason = f"line {instr.line} of AFTER is not `precise`, as line {source.line} of BEFORE is"
                yield Breach(reason, UNKNOWN if may_be_unused else DIFFERS)
        for key, instr in self.pieces.items():
            if key not in before.pieces:
                yield Breach(f"line {instr.line} of AFTER stores a part of a typed element, which BEFORE does not")
        for shared, instr in self.shared.items():
            if shared not in before.shared and _is_sunk(shared, before, is_near):
                what = "is run" if shared.is_result else "reads a value in other threads, which is computed"
                yield Breach(f"line {instr.line} of AFTER {what} by fewer threads than in BEFORE")
        for place, found in self.claims.items():
            for claims, instr in found.items() if place in before.claims else ():
                for kind, _ in sorted(claims.difference(*before.claims[place]), key=repr):
                    yield Breach(f"AFTER adds `!{kind}` on line {instr.line}, which is not modelled", UNKNOWN)


def _is_sunk(new: Shared, before: Marks, is_near: Nearness) -> bool:
    """Does AFTER compute this value in fewer threads than every call of BEFORE that shared it had it in?"""
    alike = (old for old in before.shared if old.type is new.type and old.is_result == new.is_result)
    lost = [old.threads & ~new.threads for old in alike if is_near(new.type, old.value, new.value)]
    return bool(lost) and all(lost)
