"""Join the columns into which AFTER has split a group-shared table, so that other threads see one variable.

`@t.i2` is column 2 of BEFORE's `@t`. Its element r becomes `@t[r][2]`, which has the offset that it has in BEFORE.
"""

from __future__ import annotations

import re
from collections import defaultdict

from lanewise.check.compare.modules.shapes import Shape
from lanewise.check.compare.modules.usage import Usage
from lanewise_frontend import ir
from lanewise_frontend.ir import Const, ConstExpr, Instr, Module, Special, Value, Variable, types
from lanewise_frontend.ir.address import ADDRESS_OPERAND, Addresses, is_step
from lanewise_frontend.ir.storage import GROUP_SHARED

_SUFFIX = re.compile(r"\.i(\d+)(?=\"?$)")
_ZERO = Const(types.I32, 0)
Columns = dict[Variable, int]  # the number of each


def join_columns(before: Module, after: Module) -> None:
    """Columns stay apart unless AFTER reads and writes all of them, an element at a time.

    The optimizer may drop one that is never read, or fold one that is never written, but not such a part of a variable.
    """
    tables: dict[str, Columns] = defaultdict(dict)
    for variable in after.variables:
        found = _SUFFIX.search(variable.name)
        if found and variable.type.space == GROUP_SHARED and variable.name not in before.symbols:
            tables[_SUFFIX.sub("", variable.name)][variable] = int(found[1])
    for name, columns in tables.items():
        old = before.symbols.get(name)
        table = _table(old, columns, before) if isinstance(old, Variable) and name not in after.symbols else None
        if table is None:
            continue
        users = _users(after)
        if _are_indexed_plainly(columns, users, after) and _are_live(columns, Usage(after)):
            for user in users:
                _redirect(user, columns, table)
            after.symbols = {key: symbol for key, symbol in after.symbols.items() if symbol not in columns}
            after.symbols[name] = table


def _table(old: Variable, columns: Columns, before: Module) -> Variable | None:
    """The variable of rows and columns, if these columns are alike and fill BEFORE's, but for its padding."""
    first, *others = columns
    t, start, layout = first.content, first.initializer, before.layout
    if t.kind != "array" or t.parts[0].kind not in ("int", "float") or not t.count or not isinstance(start, Special):
        return None
    if any(other.content is not t or other.initializer != start for other in others):
        return None
    width, rest = divmod(layout.size(old.content), layout.size(t))
    is_private = all(each.is_internal and each.keyword == "global" for each in columns)
    if rest or max(columns.values()) >= width or not is_private:
        return None
    shape, cell = Shape(old.content, layout), layout.size(t.parts[0])
    absent = set(range(width)) - set(columns.values())
    if any(shape.locate((row * width + number) * cell) for number in absent for row in range(t.count)):
        return None
    content = types.array(types.array(t.parts[0], width), t.count)
    made = Variable(old.name, content, Special(content, start.word), first.linkage, space=GROUP_SHARED)
    made.line = first.line
    return made


def _are_live(columns: Columns, usage: Usage) -> bool:
    return columns.keys() <= usage.read & usage.changed


def _users(module: Module) -> list[Instr]:
    instrs = [instr for instr in module.instructions() if not instr.is_debug]
    inner = ir.nested(operand for instr in instrs for operand in instr.operands)
    return [*instrs, *dict.fromkeys(value for value in inner if isinstance(value, ConstExpr))]


def _row(gep: Instr) -> Value | None:
    """The index of a GEP from a column to one of its elements."""
    column, *indices = gep.operands
    if gep.op != "getelementptr" or not isinstance(column, Variable):
        return None
    if gep.source is column.content and len(indices) == 2 and indices[0] == Const(indices[0].type, 0):
        return indices[1]
    return indices[0] if gep.source is column.content.parts[0] and len(indices) == 1 else None


def _are_indexed_plainly(columns: Columns, users: list[Instr], module: Module) -> bool:
    """Is each address one step from its column, and only used to access one element?"""
    resolve = Addresses(module.layout)
    cell = next(iter(columns)).content.parts[0]
    for user in users:
        for position, operand in enumerate(user.operands):
            if operand.type.kind != "ptr" or resolve(operand).root not in columns:
                continue
            if is_step(user):
                is_plain = operand in columns and _row(user) is not None
            else:
                moved = user.type if user.op == "load" else user.operands[0].type
                is_plain = user.op in ("load", "store") and position == ADDRESS_OPERAND[user.op] and moved is cell
            if not is_plain:
                return False
    return columns.keys().isdisjoint(ir.nested(v.initializer for v in module.variables if v.initializer))


def _redirect(user: Instr, columns: Columns, table: Variable) -> None:
    for position, operand in enumerate(user.operands):
        if isinstance(operand, Variable) and operand in columns:
            path: list[Value] = [table, _ZERO, _row(user) or _ZERO, Const(types.I32, columns[operand])]
            if is_step(user):
                user.operands, user.source = path, table.content
            else:
                user.operands[position] = ConstExpr("getelementptr", table.type, path, source=table.content)
            return
