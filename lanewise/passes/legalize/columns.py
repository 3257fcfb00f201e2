"""Store a private array by columns: `[N x <3 x float>]` as three `[N x float]`.

Where only the row of each access is variable, every column takes that row as its index, and the multiplication and the
additions of a flat index go. `as_table` gives the variable the type `[rows x [columns x T]]`, and `columns_of` declares
its columns. The rule `split-columns` leads each address to its column, and `split_tables` then swaps the declarations.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import gcd

from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.storage import MOST_COLUMNS, Storage, innermost
from lanewise_frontend.ir.types import Type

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
    if row % size or not 2 <= row // size <= MOST_COLUMNS or row >= layout.size(t):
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


def columns_of(table: Variable | Instr, t: Type, layout: Layout) -> tuple[Variable | Instr, ...]:
    """The columns of a variable that has the table's type `t`. They are not yet part of the module."""
    row = t.parts[0]
    return tuple(_column(table, index, types.array(row.parts[0], t.count), layout) for index in range(row.count))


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


def split_tables(module: Module, storages: Mapping[Value, Storage]) -> None:
    """Replace each table by those of its columns that are used. The markers of its lifetime go."""
    if not any(storage.columns for storage in storages.values()):
        return
    used = set(ir.nested(v for f in module.definitions for instr in f.instructions() for v in instr.operands))
    columns: dict[Value, list] = {
        table: [column for column in storage.columns if column in used]
        for table, storage in storages.items()
        if storage.columns
    }
    for block in (block for function in module.definitions for block in function.blocks):
        kept = (instr for instr in block.instrs if not (instr.is_marker and instr.arguments[-1] in columns))
        block.instrs = [made for instr in kept for made in columns.get(instr, [instr])]
    old, module.symbols = module.symbols, {}
    for symbol in old.values():
        for made in columns.get(symbol, [symbol]):
            while made is not symbol and (made.name in old or made.name in module.symbols):
                made.name = ir.suffixed(made.name, ".1") if not made.name.isdecimal() else f"column.{made.name}"
            module.symbols[made.name] = made
