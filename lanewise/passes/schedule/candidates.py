"""Candidate orders for a block's instructions. No heuristic is best everywhere, so the caller measures each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from heapq import heapify, heappop, heappush

from lanewise.passes.schedule.dependence import Dependences
from lanewise_frontend.ir import Instr, Value

Children = Callable[[Instr], list[Instr]]
_INSERTS = ("insertelement", "insertvalue")


class CandidateOrders:
    """`live_out` holds the values that outlive the instructions being ordered."""

    def __init__(self, graph: Dependences, weights: Mapping[Value, int], live_out: set[Value]) -> None:
        self.graph, self.weights, self.live_out = graph, weights, live_out
        self.position = {instr: n for n, instr in enumerate(graph.instrs)}
        self.inputs = {
            instr: [value for value in dict.fromkeys(instr.operands) if value in weights] for instr in graph.instrs
        }
        self.users: dict[Value, list[Instr]] = {}
        for instr, inputs in self.inputs.items():
            for value in inputs:
                self.users.setdefault(value, []).append(instr)

    def __iter__(self) -> Iterator[list[Instr]]:
        graph, position = self.graph, self.position
        ordered, need = set(graph.ordered), self._sethi_ullman()
        roots = [instr for instr in graph.instrs if instr in ordered or not graph.after[instr]]
        yield self._depth_first(roots, self._awaited)
        yield self._depth_first(roots, lambda instr: sorted(self._awaited(instr), key=need.__getitem__, reverse=True))
        yield self._depth_first(roots, lambda instr: sorted(self._awaited(instr), key=position.__getitem__))
        yield self._depth_first(
            [i for i in graph.instrs if self._combines_values(i) or not graph.after[i]], self._awaited
        )
        yield self._bottom_up(position)
        yield self._bottom_up({instr: n for n, instr in enumerate(self._depth_first(roots, self._awaited))})

    def _combines_values(self, instr: Instr) -> bool:
        """Does it compute with several live values, other than by inserting one into another?"""
        return len(self.inputs[instr]) > 1 and instr.op not in _INSERTS

    def _awaited(self, instr: Instr) -> list[Instr]:
        """What must come first. For the last insert of a chain, that is all lanes and then the chain itself."""
        before, after = self.graph.before, self.graph.after
        if instr.op not in _INSERTS or (len(after[instr]) == 1 and after[instr][0].op in _INSERTS):
            return before[instr]
        lanes, link = list[Instr](), instr
        while True:
            base = link.operands[0]
            lanes += [part for part in before[link] if part is not base]
            if not (isinstance(base, Instr) and base.op in _INSERTS and len(after.get(base, ())) == 1):
                return [*reversed(lanes), *before[instr]]
            link = base

    def _sethi_ullman(self) -> dict[Instr, int]:
        """The registers that computing each value needs, beyond those of its result."""
        spare: dict[Instr, int] = {}
        for instr in self.graph.instrs:
            held = need = 0
            for part in sorted(self.graph.before[instr], key=spare.__getitem__, reverse=True):
                held += self.weights.get(part, 0)
                need = max(need, held + spare[part])
            spare[instr] = max(0, need - self.weights.get(instr, 0)) if instr.op not in _INSERTS else -1
        return spare

    def _depth_first(self, roots: list[Instr], children: Children) -> list[Instr]:
        """Depth first from each root, but an instruction that adds no pressure goes as soon as it is ready."""
        weights, inputs, users, after = self.weights, self.inputs, self.users, self.graph.after
        waiting = {instr: len(before) for instr, before in self.graph.before.items()}
        left = {value: len(found) + (value in self.live_out) for value, found in users.items()}
        done: dict[Instr, None] = {}

        def is_free(instr: Instr) -> bool:
            freed = sum(weights[value] for value in inputs[instr] if left[value] == 1)
            return freed >= weights.get(instr, 0) and freed > 0

        def emit(first: Instr) -> None:
            pending = [first]
            while pending:
                instr = pending.pop()
                if instr in done or (instr is not first and (waiting[instr] or not is_free(instr))):
                    continue
                done[instr] = None
                for later in reversed(after[instr]):
                    waiting[later] -= 1
                    if not waiting[later]:
                        pending.append(later)
                for value in inputs[instr]:
                    left[value] -= 1
                    if left[value] == 1:
                        pending += users[value]

        for instr in self.graph.instrs:
            if instr not in done and not waiting[instr] and is_free(instr):
                emit(instr)
        stack = roots[::-1]
        while stack:
            instr = stack[-1]
            if instr in done:
                stack.pop()
            elif waiting[instr]:
                stack += reversed(children(instr))
            else:
                emit(instr)
        return list(done)

    def _bottom_up(self, rank: Mapping[Instr, int]) -> list[Instr]:
        """List scheduling from the end: take the instruction that adds least pressure, then the last in `rank`."""
        weights, live, done = self.weights, set(self.live_out), dict[Instr, None]()
        waiting = {instr: len(after) for instr, after in self.graph.after.items()}

        def entry(instr: Instr) -> tuple[int, int, int]:
            added = sum(weights[value] for value in self.inputs[instr] if value not in live)
            return max(0, added - weights.get(instr, 0) + 1), -rank[instr], self.position[instr]

        ready = [entry(instr) for instr, count in waiting.items() if not count]
        heapify(ready)
        while ready:
            instr = self.graph.instrs[heappop(ready)[2]]
            if instr in done:
                continue
            done[instr] = None
            fresh = [value for value in self.inputs[instr] if value not in live]
            live.update(fresh)
            for earlier in self.graph.before[instr]:
                waiting[earlier] -= 1
            for other in (*self.graph.before[instr], *(user for value in fresh for user in self.users[value])):
                if not waiting[other] and other not in done:
                    heappush(ready, entry(other))
        return list(reversed(done))
