"""The classes and nodes of an e-graph that has been read back, with all that choosing and placing note on them.

They point at each other, and hold their own state, since compiled code reads an attribute far faster than a dict.
"""

from __future__ import annotations

from typing import Final, final

from lanewise_egraph.language.helpers import HELPERS, Cost, HelperOp
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_frontend.ir import Value
from lanewise_frontend.ir.ops import COMMUTATIVE, OPS, Op

PHIS: Final = ("phi", "edges")


@final
class Traits:
    """What the name of a term's op says. `dx.op.sincos:1` is field 1 of the op `sincos`, lowered to its call."""

    def __init__(self, op: str) -> None:
        self.name, _, self.field = op.removeprefix("dx.op.").partition(":")
        self.is_lowered = op.startswith("dx.op.")
        self.row: Op | None = OPS.get(self.name)
        self.helper: HelperOp | None = HELPERS.get(op)
        self.is_call = self.row is not None and bool(self.row.intrinsic or self.row.dx)
        self.opcode, _, self.predicate = self.name.partition(".")  # of an instruction, such as `icmp.eq`
        self.is_phi = op in PHIS
        self.is_free = op == EDGE or (self.helper is not None and self.helper.cost is Cost.FREE)
        self.is_commutative = op in COMMUTATIVE
        self.is_pinned = op in ("load", "phi") or (self.row is not None and self.row.pinned)
        is_pure = self.row is not None and not self.is_pinned and (self.row.lanewise or op.startswith("dot"))
        self.is_foldable = is_pure and not self.is_lowered


_TRAITS: Final[dict[str, Traits]] = {}


@final
class ENode:
    """A term of the class `owner`. Terms are ordered as their `Node`s are."""

    def __init__(self, owner: EClass, op: str, t: int, mode: int, inputs: list[EClass]) -> None:
        traits = _TRAITS.get(op)
        if traits is None:
            traits = _TRAITS[op] = Traits(op)
        self.owner = owner
        self.op = op
        self.type = t  # 0 for a slice or an edge
        self.mode = mode
        self.inputs = inputs
        self.traits: Traits = traits
        self.cost = 0  # its own, once it is a candidate; the chooser then weights it by loop depth
        self.behind: ENode | None = None  # the one before it to wait for the same class; see `EClass.hold`

    def immediate(self, name: str) -> int:
        """One of those that `helpers.py` gives this op."""
        assert self.traits.helper is not None
        value: int = self.traits.helper.fields[name].of(self.mode)
        return value

    def plain(self) -> Node:
        return Node(self.op, self.type, self.mode, tuple([operand.number for operand in self.inputs]))

    def has_head(self, other: ENode) -> bool:
        """Are the two equal, apart from their operands?"""
        return self.op == other.op and self.type == other.type and self.mode == other.mode

    def precedes(self, other: ENode) -> bool:
        if self.op != other.op:
            return self.op < other.op
        if self.type != other.type:
            return self.type < other.type
        if self.mode != other.mode:
            return self.mode < other.mode
        return compare(self.inputs, other.inputs) < 0

    def __lt__(self, other: ENode) -> bool:
        return self.precedes(other)

    def is_cheaper(self, other: ENode) -> bool:
        """By its own cost. The order of terms breaks a tie."""
        return self.cost < other.cost or (self.cost == other.cost and self.precedes(other))


def compare(first: list[EClass], second: list[EClass]) -> int:
    """Negative, 0 or positive, by the numbers of the classes in turn."""
    for index in range(min(len(first), len(second))):
        if first[index] is not second[index]:
            return first[index].number - second[index].number
    return len(first) - len(second)


@final
class Origin:
    """The class `owner` is what the instruction at `site` computes, or the member of that at `path`."""

    def __init__(self, owner: EClass, site: int, path: tuple[int, ...]) -> None:
        self.owner = owner
        self.site = site
        self.path = path

    def __lt__(self, other: Origin) -> bool:
        """The order in which the classes of one site are computed."""
        return self.path < other.path if self.path != other.path else self.owner.number < other.owner.number


# Most classes have no use for some of their lists. They share these, which nothing may change.
NO_NODES: Final[list[ENode]] = []
NO_ORIGINS: Final[list[Origin]] = []


@final
class EClass:
    def __init__(self) -> None:
        # As `graph.py` reads it
        self.number = -1
        self.type = 0
        self.nodes: list[ENode] = []
        self.origins = NO_ORIGINS
        self.written: ENode | None = None  # its first source node; or, if it has a goal, the edge to that
        self.is_illegal_int = False
        self.constant: int | None = None  # what it folds to
        self.waiting: ENode | None = None  # the last of the nodes that a worklist takes up once it has done this class
        self.mark = 0  # the last walk that came by

        # For the first choice, in `choose.py`
        self.candidates = NO_NODES  # its nodes of finite cost; in the end, those that can be completed to a legal term
        self.users = 0  # how many classes have a candidate that uses it
        self.group = -1  # the same for a whole strongly connected component, and lower for those of its operands
        self.low = -1  # for Tarjan's algorithm
        self.depth = 0  # of the loops around it
        self.best: ENode | None = None
        self.flow = 0.0  # the share of the cost of `best` that each user bears
        self.start: ENode | None = None  # the candidate that the source wrote

        # In the program of one function, while that is searched or placed
        self.chosen: ENode | None = None
        self.uses = 0

        # For `improve.py`. The four after `move` hold only for the move that it numbers.
        self.move = 0
        self.lost = 0  # the uses that it loses
        self.is_freed = False  # it loses them all
        self.plan: ENode | None = None
        self.plan_cost = 0  # as a tree over the classes that stay
        self.claimant = 0  # the number of the class whose offers name it, or -1 if there are several

        # For `place.py`
        self.value: Value | None = None  # the last one made
        self.scope = 0  # where the subtree of that value's block ends

    def term(self) -> ENode:
        """The chosen node, of a class that is in use."""
        assert self.chosen is not None
        return self.chosen

    def first_site(self) -> int:
        """Of a class that has origins."""
        site = self.origins[0].site
        for origin in self.origins:
            site = min(site, origin.site)
        return site

    def add_origin(self, site: int, path: tuple[int, ...]) -> None:
        if self.origins:
            self.origins.append(Origin(self, site, path))
        else:
            self.origins = [Origin(self, site, path)]

    def hold(self, node: ENode) -> None:
        """Have a node wait for this class, and for no other."""
        node.behind = self.waiting
        self.waiting = node

    def wake(self) -> list[ENode]:
        """The nodes that were waiting, in the order that they came."""
        node = self.waiting
        if node is None:
            return NO_NODES
        self.waiting = None
        found: list[ENode] = []
        while node is not None:
            found.append(node)
            node = node.behind
        found.reverse()
        return found

    def release(self) -> None:
        """Break the cycles through this class, so that it need not wait for Python's garbage collector."""
        self.nodes = self.candidates = NO_NODES
        self.origins = NO_ORIGINS
        self.written = self.best = self.start = self.plan = None
        self.waiting = None
