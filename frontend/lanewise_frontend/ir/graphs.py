"""Reachability in any directed graph: of blocks, values or symbols."""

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
