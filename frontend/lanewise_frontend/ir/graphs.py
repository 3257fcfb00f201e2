"""Searches of any directed graph: of blocks, values or symbols."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def reachable(starts: Iterable[T], successors: Callable[[T], Iterable[T]]) -> Iterator[T]:
    """The starts and all that they lead to, each once. The search goes only as far as the result is read."""
    pending = list(dict.fromkeys(starts))
    seen = set(pending)
    yield from pending
    while pending:
        for node in successors(pending.pop()):
            if node not in seen:
                seen.add(node)
                pending.append(node)
                yield node


def postorder(starts: Iterable[T], successors: Callable[[T], Iterable[T]]) -> list[T]:
    """The nodes in the order that a depth-first search from each start leaves them. No search enters another start."""
    roots = list(starts)
    order, seen = list[T](), set(roots)
    for root in roots:
        stack = [(root, iter(successors(root)))]
        while stack:
            following = next((node for node in stack[-1][1] if node not in seen), None)
            if following is None:
                order.append(stack.pop()[0])
            else:
                seen.add(following)
                stack.append((following, iter(successors(following))))
    return order
