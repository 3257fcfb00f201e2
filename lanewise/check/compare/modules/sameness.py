"""Are two functions the same text, but for the names of their values and for what no run acts on?"""

from __future__ import annotations

from lanewise.check.compare.modules.attributes import meaning
from lanewise.check.compare.modules.nodes import content
from lanewise.check.compare.modules.pairing import Pairing
from lanewise_frontend.ir import Function, Instr, Symbol, Value, Variable, nested
from lanewise_frontend.ir.metadata import MDNode


def is_same(pairing: Pairing, old: Function, new: Function) -> bool:
    """The variables that they name must also have equal initializers. Their callees are not compared."""
    named = (symbol for symbol in pairing.usages[0].mentions[old] if isinstance(symbol, Variable))
    links = [pairing.links.get(variable) for variable in named]
    are_alike = all(link and not link.moved and link.changed_initializer is None for link in links)
    return are_alike and _listing(old) == _listing(new)


def _listing(function: Function) -> list[object]:
    instrs = [instr for instr in function.instructions() if not instr.is_debug]
    numbers: dict[Value, int] = {v: n for n, v in enumerate([*function.parameters, *function.blocks, *instrs])}

    def operand(value: Value) -> object:
        if value in numbers:
            return numbers[value]
        steps = [_head(part) for part in nested([value]) if isinstance(part, Instr)]
        return value.type.text, content(value), steps, value.name if isinstance(value, Symbol) else ""

    return [
        [(p.type.text, *map(meaning, p.attributes)) for p in function.parameters],
        *((_head(i), [*map(operand, (*i.operands, *i.blocks))], _attached(i)) for i in instrs),
    ]


def _head(instr: Instr) -> tuple[object, ...]:
    shapes = [[part.text for part in t.walk()] for t in (instr.type, instr.source) if t]
    site = instr.site and [
        [*map(meaning, w)] for w in (instr.site.result, *instr.site.arguments, instr.site.attributes)
    ]
    return instr.op, shapes, instr.flags, instr.detail, instr.indices, instr.align, instr.ordering, site


def _attached(instr: Instr) -> list[object]:
    kept: list[tuple[str, MDNode]] = [*instr.metadata.without("dbg", "llvm.loop")]
    return [(kind, content(node)) for kind, node in kept]
