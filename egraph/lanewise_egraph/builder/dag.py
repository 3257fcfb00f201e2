"""The terms of some functions, on their way into the e-graph, with what is needed to put them back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lanewise_egraph.builder.parts import Part
from lanewise_egraph.language.codes import TypeCodes
from lanewise_egraph.language.nodes import Node, fast_node
from lanewise_frontend.ir import Block, Function, Instr, Value
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.denormals import IEEE, Denormals

Places = tuple[tuple[int, int] | None, ...]  # for each lane of a blend, an operand and its lane; see `blends.py`

KEPT = -1


class Site(NamedTuple):
    """A source instruction. Sites are numbered in reverse postorder, so a definition comes before its uses."""

    instr: Instr
    block: Block
    depth: int  # of loops


class Entry(NamedTuple):
    """A part of the skeleton: an instruction that stays, with a term for each operand, or the term of an effect.

    An operand that stays as it is has `KEPT` for its term. If all do, there may be no terms.
    """

    site: int
    terms: list[int]
    stays: bool


@dataclass
class Skeleton:
    function: Function
    cfg: CFG
    sites: range = range(0)
    entries: list[Entry] = field(default_factory=list)
    # Debug records; or, of a part, the values that only they mention. Their terms keep nothing alive.
    records: list[Entry] = field(default_factory=list)
    part: Part | None = None  # if only that is rewritten; each of its roots is then an entry
    inbounds: bool = True  # every GEP into a variable of ours was

    @property
    def rewritten(self) -> Sequence[int]:
        """The sites that the rewrite does not simply leave alone."""
        staying = {entry.site for entry in self.entries if entry.stays and self.part}
        return [site for site in self.sites if site not in staying]


class Dag:
    def __init__(self, denormals: Denormals = IEEE) -> None:
        self.denormals = denormals  # the mode of all its functions
        self.types = TypeCodes()
        self.nodes: list[Node] = []
        self.origins: dict[int, list[int]] = {}  # the sites that compute a node
        self.holds: list[tuple[int, int, int]] = []  # a node, an index, and the node of that member
        self.leaves: list[Value] = []
        self.masks: dict[tuple[tuple[int, ...], int], int] = {}  # a shuffle's mask and operand length, to its number
        self.blends: dict[Places, int] = {}
        self.sites: list[Site] = []
        self.realigned: dict[int, bool] = {}  # accesses to our variables, by site: have the cells moved?
        self.skeletons: list[Skeleton] = []
        self.goals: dict[int, int] = {}  # the cheaper node that `regrouping/` proposes for a node
        self.steps: dict[str, list[tuple[int, ...]]] = {}  # and the rows of nodes, by relation, that lead there
        self._numbers: dict[Node, int] = {}

    def add(self, op: str, t: int, mode: int, *operands: int) -> int:
        node = fast_node((op, t, mode, operands))
        number = self._numbers.get(node)
        if number is None:
            number = self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
        return number

    def reserve(self) -> int:
        """The number of a node whose operands are not known yet."""
        self.nodes.append(Node("", 0, 0, ()))
        return len(self.nodes) - 1
