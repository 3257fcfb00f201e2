"""The terms of some functions, on their way into the e-graph, with what is needed to put them back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from lanewise_egraph.builder.parts import Part
from lanewise_egraph.language.codes import TypeCodes
from lanewise_egraph.language.nodes import Node, fast_node
from lanewise_frontend.ir import Block, Function, Instr, Value
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.denormals import IEEE, Denormals

Places = tuple[tuple[int, int] | None, ...]  # for each lane of a blend, an operand and its lane; see `blends.py`

KEPT: Final = -1


@final
class Site:
    """A source instruction. Sites are numbered in reverse postorder, so a definition comes before its uses."""

    def __init__(self, instr: Instr, block: Block, depth: int) -> None:
        self.instr = instr
        self.block = block
        self.depth = depth  # of loops


@final
class Entry:
    """A part of the skeleton: an instruction that stays, with a term for each operand, or the term of an effect.

    An operand that stays as it is has `KEPT` for its term. If all do, there may be no terms.
    """

    def __init__(self, site: int, terms: list[int], stays: bool) -> None:
        self.site = site
        self.terms = terms
        self.stays = stays


@final
class Skeleton:
    def __init__(self, function: Function, cfg: CFG, part: Part | None = None) -> None:
        self.function, self.cfg = function, cfg
        self.part = part  # if only that is rewritten; each of its roots is then an entry
        self.sites = range(0)
        self.starts: dict[Block, int] = {}  # the first site of each block
        self.entries: list[Entry] = []
        # Debug records; or, of a part, the values that only they mention. Their terms keep nothing alive.
        self.records: list[Entry] = []
        self.inbounds = True  # every GEP into a variable of ours was

    @property
    def rewritten(self) -> Sequence[int]:
        """The sites that the rewrite does not simply leave alone."""
        staying = {entry.site for entry in self.entries if entry.stays and self.part}
        return [site for site in self.sites if site not in staying]


@final
class Dag:
    def __init__(self, denormals: Denormals = IEEE) -> None:
        self.denormals = denormals  # the mode of all its functions
        self.types = TypeCodes()
        self.nodes: list[Node] = []
        self.origins: dict[int, list[int]] = {}  # the sites that compute a node
        self.holds: list[tuple[int, int, int]] = []  # a node, an index, and the node of that member
        self.leaves: list[Value] = []
        self.masks: dict[tuple[tuple[int, ...], int], int] = {}  # a shuffle's mask and operand length, to its number
        self.sites: list[Site] = []
        self.realigned: dict[int, bool] = {}  # accesses to our variables, by site: have the cells moved?
        self.skeletons: list[Skeleton] = []
        self.goals: dict[int, int] = {}  # the cheaper node that `regrouping/` proposes for a node
        self.steps: dict[str, list[tuple[int, ...]]] = {}  # and the rows of nodes, by relation, that lead there
        self._numbers: dict[tuple[object, ...], int] = {}

    def add(self, op: str, t: int, mode: int, *operands: int) -> int:
        fields: tuple[object, ...] = op, t, mode, operands
        number = self._numbers.setdefault(fields, len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(fast_node(fields))
        return number

    def add_origin(self, term: int, site: int) -> None:
        sites = self.origins.get(term)
        if sites is None:
            self.origins[term] = [site]
        else:
            sites.append(site)

    def reserve(self) -> int:
        """The number of a node whose operands are not known yet."""
        self.nodes.append(Node("", 0, 0, ()))
        return len(self.nodes) - 1
