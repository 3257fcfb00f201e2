"""A term as Python holds it, on its way into the e-graph or out of it."""

from __future__ import annotations

from functools import partial
from typing import Final, NamedTuple

from lanewise_egraph.language import codes
from lanewise_egraph.language.helpers import HELPERS, slice_

EDGE: Final = ""  # the op of a node that only says that its one operand refines its class
LANE_BITS: Final = slice_.fields["start"].shift  # a slice's mode is its start, above so many bits for its lanes


class Node(NamedTuple):
    """The type and mode are as in `codes.py`. Operands are numbers: of nodes on the way in, of classes afterwards."""

    op: str
    type: int
    mode: int
    operands: tuple[int, ...]

    def immediate(self, name: str) -> int:
        """One of those that `helpers.py` gives this op."""
        return HELPERS[self.op].fields[name].of(self.mode)

    @property
    def site(self) -> int:
        return codes.SITE.of(self.mode)

    @property
    def flags(self) -> int:
        return codes.FLAGS.of(self.mode)


fast_node: Final = partial(tuple.__new__, Node)  # as `Node._make`, in half the time


def slice_mode(start: int, lanes: int) -> int:
    return start << LANE_BITS | lanes


def slice_span(mode: int) -> tuple[int, int]:
    """The start and the lanes that `slice_mode` packed."""
    return mode >> LANE_BITS, mode & (1 << LANE_BITS) - 1
