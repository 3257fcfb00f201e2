"""Candidate orders for a block's instructions. No heuristic is best everywhere, so the caller measures each."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import Final

from lanewise.passes.schedule.dependence import Dependences, Node
from lanewise_frontend.ir import Const, Instr, Value

_INSERTS: Final = ("insertelement", "insertvalue")


class _Register:
    """A value that takes registers, and that the instructions use."""

    def __init__(self, weight: int, is_live_out: bool) -> None:
        self.weight, self.is_live_out = weight, is_live_out
        self.users: list[Node] = []
        self.uses_left = 0  # in a search from the top
        self.is_live = False  # in a search from the bottom


class CandidateOrders:
    """`live_out` holds the values that outlive the instructions being ordered. Lists are by a node's position."""

    def __init__(self, graph: Dependences, weights: dict[Value, int], live_out: set[Value]) -> None:
        self.nodes, self.node_of = graph.nodes, graph.node_of
        self.weights = [weights.get(node.instr, 0) for node in self.nodes]
        self.inputs: list[list[_Register]] = []
        registers: dict[Value, _Register] = {}
        for node in self.nodes:
            inputs: list[_Register] = []
            for value in node.instr.operands:
                if type(value) is Const or value not in weights:
                    continue
                register = registers.get(value)
                if register is None:
                    register = registers[value] = _Register(weights[value], value in live_out)
                if not register.users or register.users[-1] is not node:
                    register.users.append(node)
                    inputs.append(register)
            self.inputs.append(inputs)
        self.registers = list(registers.values())
        self.awaited = [self._awaited(node) for node in self.nodes]
        self.waiting: list[int] = []  # in a search: how many nodes must be placed before each. Below 0 once it is

    def orders(self) -> Iterator[list[Instr]]:
        nodes = self.nodes
        roots = [node for node in nodes if node.is_ordered or not node.after]
        first = self._depth_first(roots, None)
        yield _instrs(first)
        yield _instrs(self._depth_first(roots, [-spare for spare in self._sethi_ullman()]))
        in_source = list(range(len(nodes)))
        yield _instrs(self._depth_first(roots, in_source))
        yield _instrs(
            self._depth_first([node for node in nodes if self._combines_values(node) or not node.after], None)
        )
        yield _instrs(self._bottom_up(nodes))
        yield _instrs(self._bottom_up(first))

    def _combines_values(self, node: Node) -> bool:
        """Does it compute with several live values, other than by inserting one into another?"""
        return len(self.inputs[node.position]) > 1 and node.instr.op not in _INSERTS

    def _awaited(self, node: Node) -> list[Node]:
        """What must come first. For the last insert of a chain, that is all lanes and then the chain itself."""
        if node.instr.op not in _INSERTS or (len(node.after) == 1 and node.after[0].instr.op in _INSERTS):
            return node.before
        lanes, link = list[Node](), node
        while True:
            base = self.node_of.get(link.instr.operands[0])
            lanes += [part for part in link.before if part is not base]
            if base is None or base.instr.op not in _INSERTS or len(base.after) != 1:
                return [*reversed(lanes), *node.before]
            link = base

    def _sethi_ullman(self) -> list[int]:
        """The registers that computing each value needs, beyond those of its result."""
        spare: list[int] = []
        for node in self.nodes:
            held = need = 0
            for part in sorted([earlier.position for earlier in node.before], key=spare.__getitem__, reverse=True):
                held += self.weights[part]
                need = max(need, held + spare[part])
            spare.append(max(0, need - self.weights[node.position]) if node.instr.op not in _INSERTS else -1)
        return spare

    def _depth_first(self, roots: list[Node], ranks: list[int] | None) -> list[Node]:
        """Depth first from each root, but an instruction that adds no pressure goes as soon as it is ready.

        Of those that an instruction awaits, the lowest in `ranks` goes first.
        """
        nodes = self.nodes
        waiting = self.waiting = [len(node.before) for node in nodes]
        for register in self.registers:
            register.uses_left = len(register.users) + register.is_live_out
        order: list[Node] = []
        for node in nodes:
            if not waiting[node.position] and self._is_free(node.position):
                self._emit(node, order)
        stack = roots[::-1]
        while stack:
            node = stack[-1]
            count = waiting[node.position]
            if count <= 0:
                stack.pop()
                if count == 0:
                    self._emit(node, order)
            elif ranks is None or len(node.before) == 1 == len(self.awaited[node.position]):
                stack += self.awaited[node.position][::-1]
            else:
                positions = sorted([each.position for each in self.awaited[node.position]], key=ranks.__getitem__)
                stack += [nodes[position] for position in reversed(positions)]
        return order

    def _is_free(self, position: int) -> bool:
        freed = 0
        for register in self.inputs[position]:
            if register.uses_left == 1:
                freed += register.weight
        return freed > 0 and freed >= self.weights[position]

    def _emit(self, first: Node, order: list[Node]) -> None:
        waiting, pending = self.waiting, [first]
        while pending:
            node = pending.pop()
            position = node.position
            if waiting[position] or (node is not first and not self._is_free(position)):
                continue
            waiting[position] = -1
            order.append(node)
            for later in reversed(node.after):
                waiting[later.position] -= 1
                if not waiting[later.position]:
                    pending.append(later)
            for register in self.inputs[position]:
                register.uses_left -= 1
                if register.uses_left == 1 and not register.is_live_out:
                    pending += register.users

    def _bottom_up(self, ranked: list[Node]) -> list[Node]:
        """List scheduling from the end: take the instruction that adds least pressure, then the last in `ranked`."""
        count = len(ranked)
        waiting = [len(node.after) for node in self.nodes]
        from_end = [0] * count
        for rank, node in enumerate(reversed(ranked)):
            from_end[node.position] = rank
        for register in self.registers:
            register.is_live = register.is_live_out
        # An entry of the heap is the added pressure and the rank from the end, as the digits of one number.
        ready = [self._added(n) * count + from_end[n] for n in range(count) if not waiting[n]]
        heapify(ready)
        order: list[Node] = []
        while ready:
            node = ranked[count - 1 - heappop(ready) % count]
            if waiting[node.position]:
                continue
            waiting[node.position] = -1
            order.append(node)
            affected = list(node.before)
            for earlier in affected:
                waiting[earlier.position] -= 1
            for register in self.inputs[node.position]:
                if not register.is_live:
                    register.is_live = True
                    affected += register.users
            for other in affected:
                if not waiting[other.position]:
                    heappush(ready, self._added(other.position) * count + from_end[other.position])
        return order[::-1]

    def _added(self, position: int) -> int:
        added = 1 - self.weights[position]
        for register in self.inputs[position]:
            if not register.is_live:
                added += register.weight
        return added if added > 0 else 0


def _instrs(order: list[Node]) -> list[Instr]:
    return [node.instr for node in order]
