"""Store a private array by columns: `[N x <3 x float>]` as three `[N x float]`.

Where only the row of each access is variable, every column takes that row as its index, and the multiplication and the
additions of a flat index go. `as_table` gives the variable the type `[rows x [columns x T]]`, with every byte in place;
once rules have made each address a GEP of row and column, `split_tables` gives each column a variable of its own.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from math import gcd

from lanewise.passes.legalize.retype import innermost
from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Const, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import Type

_MOST_COLUMNS = 16

Access = tuple[Address, Type, bool]


def as_table(variable: Value, t: Type, accesses: Sequence[Access], layout: Layout) -> Type | None:
    """The type of rows and columns, if that saves arithmetic. Requires that these are all the variable's uses."""
    cell = innermost(t).scalar
    if cell.kind not in ("int", "float") or layout.size(cell) * 8 != cell.bits:
        return None
    if isinstance(variable, Variable) and (not variable.is_internal or variable.is_externally_initialized):
        return None
    size = layout.size(cell)
    row = gcd(layout.size(t), *(stride for address, _, _ in accesses for _, stride in address.terms))
    if row % size or not 2 <= row // size <= _MOST_COLUMNS or row >= layout.size(t):
        return None
    sums = set()
    for address, held, _ in accesses:
        if (address.terms and not address.inbounds) or held.scalar_count > 1 << 16:  # a row number must not wrap
            return None
        for offset, leaf in layout.leaves(held, address.offset):
            if leaf is not cell or offset % size:
                return None
            sums |= {(address.terms, offset)} if address.terms else set()
    pays = len(sums) >= (row // size if isinstance(variable, Instr) else 1)
    return types.array(types.array(cell, row // size), layout.size(t) // row) if pays else None


def _column(table: Variable | Instr, index: int, t: Type, layout: Layout) -> Variable | Instr:
    name = ir.suffixed(table.name, f".i{index}")
    made: Variable | Instr
    if isinstance(table, Instr):
        made = Instr("alloca", table.type, [], name=name, source=t, line=table.line)
    else:
        made = Variable(name, t, _initializer(table, index, t), table.linkage, table.keyword, table.type.space)
        made.line, made.qualifiers = table.line, table.qualifiers
    made.align = layout.align(t)
    return made


def _initializer(table: Variable, index: int, t: Type) -> Value | None:
    if not isinstance(table.initializer, Aggregate):
        return ir.Special(t, table.initializer.word) if isinstance(table.initializer, ir.Special) else None
    return Aggregate(t, filter(None, (ir.member(row, index) for row in table.initializer.operands)))


def split_tables(module: Module, tables: Collection[Value]) -> None:
    columns: dict[Value, dict[int, Variable | Instr]] = {table: {} for table in tables}
    instrs = [instr for function in module.definitions for instr in function.instructions()] if tables else []
    for gep in (found for instr in instrs for found in _geps(instr) if found.operands[0] in columns):
        table, zero, row, column = gep.operands
        assert isinstance(table, Variable | Instr) and isinstance(column, Const) and gep.source
        t = types.array(gep.source.parts[0].parts[0], gep.source.count)
        if column.bits not in columns[table]:
            columns[table][column.bits] = _column(table, column.bits, t, module.layout)
        gep.source, gep.operands, gep.flags = t, [columns[table][column.bits], zero, row], ("inbounds",)
    for function in module.definitions if tables else ():
        for block in function.blocks:
            block.instrs = [made for instr in block.instrs for made in _replaced(instr, columns)]
    old, module.symbols = module.symbols, {}
    for symbol in old.values():
        for made in _in_order(columns[symbol]) if symbol in columns else [symbol]:
            while made is not symbol and (made.name in old or made.name in module.symbols):
                made.name = ir.suffixed(made.name, ".1") if not made.name.isdecimal() else f"column.{made.name}"
            module.symbols[made.name] = made


def _geps(instr: Instr) -> Iterator[Instr]:
    return (each for each in (instr, *instr.operands[-1:]) if isinstance(each, Instr) and each.op == "getelementptr")


def _in_order(columns: dict[int, Variable | Instr]) -> list:
    return [columns[index] for index in sorted(columns)]


def _replaced(instr: Instr, columns: dict[Value, dict[int, Variable | Instr]]) -> list[Instr]:
    """An alloca gives way to its columns, and the markers of its lifetime go."""
    if instr in columns:
        return _in_order(columns[instr])
    return [] if instr.is_marker and instr.arguments[-1] in columns else [instr]
