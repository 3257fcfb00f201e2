"""Give each new instruction the line of the input instruction that it comes from.

An instruction starts with the line of the site at which it is placed. That is wrong for the source instructions that
have no term of their own, and are emitted only as part of a user: a GEP into a variable, and a link in a chain of
inserts.
"""

from __future__ import annotations

from typing import Final

from lanewise_egraph.builder.term_builder import is_link
from lanewise_extract.memory import Memory
from lanewise_frontend.ir import Argument, Block, Const, Instr, Value
from lanewise_frontend.ir.address import is_step

_INDEX_OPS: Final = frozenset({"zext", "sext", "trunc", "add", "sub", "mul", "shl", "or", "and"})
_INDEX_DEPTH: Final = 3  # how far into its own arithmetic rules may take an index apart
_LONGEST: Final = 64  # steps of an address; a longer chain is traced to its last ones


def retrace(source: Instr, operands: list[Value], made: list[Instr], memory: Memory) -> None:
    """`made` was emitted for `source`, which had these `operands`."""
    paths = [_steps(each) if memory.is_ours(each) else [] for each in operands if each.type.kind == "ptr"]
    if source.op == "extractelement" and isinstance(load := operands[0], Instr) and load.op == "load":
        address = load.operands[0]  # the extract may have become a load of one lane
        paths = [[*_steps(address), source]] if memory.is_ours(address) else []
    chain = source if is_link(source) else next((each for each in operands if is_link(each)), None)
    has_address = any(len(steps) > 0 for steps in paths)
    if chain is None and not has_address:
        return
    fresh = {instr for instr in made if instr is not source}
    if has_address:
        for user in made:
            if user.op != "getelementptr":
                pointers = [each for each in user.operands if each.type.kind == "ptr"]
                for pointer, steps in zip(pointers, paths, strict=False):
                    trace_address(pointer, steps, fresh)
    if source in made:
        for old, new in zip(operands, source.operands, strict=True):
            trace_inserts(old, new, fresh)
    elif chain is not None:
        for instr in reversed(made):
            trace_inserts(chain, instr, fresh)


def retrace_input(phi: Instr, block: Block, new: Value, made: list[Instr], memory: Memory) -> None:
    """`made` was emitted at the end of `block`, to compute the `new` input of what stands for the source's `phi`."""
    for instr in made:
        instr.line = phi.line
    if block in phi.blocks:
        old = phi.operands[phi.blocks.index(block)]
        trace_address(new, _steps(old) if memory.is_ours(old) else [], set(made))
        trace_inserts(old, new, set(made))


def _steps(pointer: Value) -> list[Instr]:
    """The GEPs that lead to a pointer, from its variable on. A constant expression has no line, and is left out."""
    steps: list[Instr] = []
    while isinstance(pointer, Instr) and is_step(pointer) and len(steps) < _LONGEST:
        if pointer.line and pointer.op == "getelementptr":
            steps.append(pointer)
        pointer = pointer.operands[0]
    return steps[::-1]


def _key(value: Value) -> Value | int:
    """What a value of the source shares with the one that was made of it."""
    return value.line if isinstance(value, Instr) else value


def trace_address(pointer: Value, steps: list[Instr], fresh: set[Instr]) -> None:
    """Each part of an address comes from the first of its `steps` by which all the indices in that part have occurred.

    So in `grid[i][j]`, the product `24 i` comes from the GEP that has `i`. The instructions leave `fresh`.
    """
    if not steps or not isinstance(pointer, Instr) or pointer not in fresh:
        return
    last, ranks = len(steps) - 1, dict[Value | int, int]()
    for rank, step in enumerate(steps):
        ranks.setdefault(step.line, rank)
        indices = step.operands[1:]
        for _ in range(_INDEX_DEPTH):
            for index in indices:
                ranks.setdefault(_key(index), rank)
            indices = [x for i in indices if isinstance(i, Instr) and i.op in _INDEX_OPS for x in i.operands]
    pending = [pointer]
    while pending:
        instr = pending[-1]
        if inner := [x for x in instr.operands if isinstance(x, Instr) and x in fresh]:
            pending.append(inner[0])
            continue
        variables = [x for x in instr.operands if isinstance(x, (Instr, Argument)) and x.type.kind != "ptr"]
        adds_constant = instr.op in ("add", "or") and len(variables) < 2  # the constants of all steps are gathered
        is_whole = instr is pointer or adds_constant
        instr.line = steps[last if is_whole else max((ranks.get(_key(x), last) for x in variables), default=last)].line
        fresh.remove(pending.pop())


def _place(link: Instr) -> int:
    index = link.operands[-1]
    return link.indices[0] if link.indices else index.bits if isinstance(index, Const) else -1


def trace_inserts(old: Value, new: Value, fresh: set[Instr]) -> None:
    """Each link of a new chain of inserts comes from the old link for the same member. The links leave `fresh`."""
    if old.type is not new.type or new not in fresh:
        return
    lines: dict[int, int] = {}
    while isinstance(old, Instr) and is_link(old) and len(lines) < old.type.count:
        lines.setdefault(_place(old), old.line)
        old = old.operands[0]
    while isinstance(new, Instr) and is_link(new) and new in fresh:
        new.line = lines.get(_place(new)) or new.line
        fresh.remove(new)
        new = new.operands[0]
