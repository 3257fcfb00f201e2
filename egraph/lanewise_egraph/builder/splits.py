"""Choose how to split each length of long vector: with the widest subvectors first (6 = 4 + 2), or balanced (3 + 3).

Both give as many subvectors, so lane-wise ops cost the same. They differ in the moves that shuffles need, and in
whether a subvector is one element of a variable, whose type is always split with the widest first.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from lanewise_frontend.ir import Const, Function, Instr, Module
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target


def balanced_lengths(module: Module, function: Function, target: Target) -> frozenset[int]:
    """The lane counts for which a balanced split needs fewer moves in this function."""
    if not target.has_vectors:
        return frozenset()
    resolve, saved = Addresses(module.layout), Counter[int]()
    for instr in function.instructions():
        vectors = [value.type for value in (instr, *instr.operands) if value.type.lanes]
        for t in {t for t in vectors if target.cut(t) != target.cut(t, balanced=True)}:
            if instr.op == "shufflevector":
                saved[t.count] += _moves(instr, target, None) - _moves(instr, target, t)
            elif instr.op in ("insertelement", "extractelement"):
                saved[t.count] += _lane_moves(instr, target.cut(t)) - _lane_moves(instr, target.cut(t, balanced=True))
            elif instr.op == "ret":
                saved[t.count] += _widenings(target.cut(t)) - _widenings(target.cut(t, balanced=True))
            elif target.exact_accesses and instr.op in ("load", "store") and content(resolve(instr.operands[-1]).root):
                saved[t.count] -= t.count
    return frozenset(count for count, moves in saved.items() if moves > 0)


def _moves(shuffle: Instr, target: Target, balanced: Type | None) -> int:
    """The instructions that a shuffle takes, if vectors of this one type are balanced."""
    given, made = shuffle.operands[0].type, shuffle.type
    homes = [piece for piece in target.cut(given, given is balanced) for _ in range(piece[1])]
    moves = {}  # by the lanes of each subvector that has to be made: equal ones, as of a splat, are made once
    for start, count in target.cut(made, made is balanced):
        lanes = [lane for lane in shuffle.indices[start : start + count] if lane >= 0]
        sources = {(lane // given.count, homes[lane % given.count]) for lane in lanes}
        if not _is_one_piece([lane % given.count for lane in lanes], count, [piece for _, piece in sources]):
            moves[tuple(lanes)] = max(1, len(sources) - 1)
    return sum(moves.values())


def _lane_moves(instr: Instr, pieces: list[tuple[int, int]]) -> int:
    """To insert or extract a lane takes an instruction, unless that lane is a scalar of its own."""
    lane = instr.operands[-1]
    return 0 if isinstance(lane, Const) and (lane.bits, 1) in pieces else 1


def _widenings(pieces: list[tuple[int, int]]) -> int:
    """A shuffle joins only vectors of one length, so a shorter subvector is widened first. A scalar is inserted."""
    return sum(1 < count < pieces[0][1] for _, count in pieces)


def _is_one_piece(lanes: list[int], count: int, pieces: Iterable[tuple[int, int]]) -> bool:
    """Are these lanes, if any, just those of one subvector, in order?"""
    return not lanes or (list(pieces) == [(lanes[0], count)] and lanes == list(range(lanes[0], lanes[0] + count)))
