"""Remove trivial phis, which have one value either alone or in a cycle, and duplicate phis."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import resolve, splice
from lanewise_frontend.ir import Argument, Block, Const, Instr, Special, Value

_WEB_LIMIT = 16  # the phis that are followed in search of a single value


def simplify_phis(ctx: FunctionContext) -> bool:
    groups = [(block, block.phis) for block in ctx.cfg.order if block.instrs[0].op == "phi"]
    replacements = _Trivial(ctx, {phi: block for block, phis in groups for phi in phis}).find()
    for _, phis in groups:
        if len(phis) > 1:
            _merge_duplicates(phis, replacements)
    if replacements:
        splice(ctx.function, {phi: () for _, phis in groups for phi in phis if phi in replacements}, replacements)
    return bool(replacements)


def _merge_duplicates(phis: list[Instr], replacements: dict[Value, Value]) -> None:
    """Of the phis of one block. Each is keyed by its values in the order of the first one's edges."""
    seen: dict[object, Instr] = {}
    order = phis[0].blocks
    for phi in phis:
        if phi in replacements:
            continue
        values = phi.operands
        if phi.blocks != order:
            entries = dict(zip(phi.blocks, values, strict=True))
            values = [entries[block] for block in order]
        if replacements:
            values = [resolve(replacements, value) for value in values]
        first = seen.setdefault((phi.type, tuple([None if value is phi else value for value in values])), phi)
        if first is not phi:
            replacements[phi] = first
            first.flags = first.flags if first.flags == phi.flags else ()


class _Trivial:
    """Finds the phis that have a single value. `phis` has the block of each."""

    def __init__(self, ctx: FunctionContext, phis: dict[Instr, Block]) -> None:
        self.ctx, self.phis = ctx, phis
        self.known: dict[Value, Value] = {}
        self._users: dict[Value, list[Instr]] = {}  # among the phis
        self._block_of: dict[Value, Block] = {}

    def find(self) -> dict[Value, Value]:
        pending = list(reversed(self.phis))
        while pending:
            phi = pending.pop()
            value = None if phi in self.known else self._single_value(phi)
            if value is not None:
                if not self.known:
                    self._index()
                self.known[phi] = value
                pending += self._users.get(phi, [])
        return self.known

    def _index(self) -> None:
        for phi in self.phis:
            for operand in phi.operands:
                if operand in self.phis:
                    self._users.setdefault(operand, []).append(phi)

    def _single_value(self, phi: Instr) -> Value | None:
        if self.known:
            phi.operands = [resolve(self.known, operand) for operand in phi.operands]
        defined: Value | None = None
        undef: Value | None = None
        poison: Value | None = None
        for value in phi.operands:
            if isinstance(value, Special) and value.word == "undef":
                undef = value
            elif isinstance(value, Special) and value.word == "poison":
                poison = value
            elif value is not phi:
                if defined is not None and value != defined:
                    return self._through_phis(phi)
                defined = value
        if defined is None:
            return undef or poison
        if undef is not None:  # it may not become poison
            is_noundef = isinstance(defined, Argument) and defined.attributes.has("noundef")
            return defined if is_noundef or isinstance(defined, Const) else None
        return defined if poison is None or self._is_available(defined, self.phis[phi]) else None

    def _is_available(self, value: Value, block: Block) -> bool:
        """Is it computed on every path to the start of the block?"""
        if not self._block_of:
            self._block_of = {instr: home for home in self.ctx.function.blocks for instr in home.instrs}
        home = self._block_of.get(value)
        return home is None or (home is not block and self.ctx.cfg.dominates(home, block))

    def _through_phis(self, phi: Instr) -> Value | None:
        """The one value that enters a web of phis, if there is only one."""
        web = [phi]
        entering: Value | None = None
        for member in web:
            for operand in member.operands:
                value = resolve(self.known, operand) if self.known else operand
                if not (isinstance(value, Instr) and value.op == "phi"):
                    if entering is not None and value != entering:
                        return None
                    entering = value
                elif value not in web:
                    if len(web) == _WEB_LIMIT:
                        return None
                    web.append(value)
        return entering
