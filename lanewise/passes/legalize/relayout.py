"""Give each variable of ours a type that the target can store. Rules then turn its addresses into typed GEPs.

Keeping every byte in place is always right, whatever happens to the address. Packing `<3 x T>` rows and widening
illegal integers moves scalars, so it needs a proof: the address goes only to loads and stores, and each lane of each
of them is one scalar, or padding that is never both written and read, in a variable with no volatile access. A variable
that another module defines never moves, and an exported one only if it gets a new name, so that nothing links against
the old layout.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from math import gcd

from lanewise.passes.edit import may_take_address
from lanewise.passes.legalize.columns import as_table, columns_of
from lanewise.passes.legalize.field_steps import FieldSteps
from lanewise.passes.legalize.resources import hosted, retype_handles
from lanewise.passes.legalize.retype import Retyper, Storable, converted, flattened
from lanewise_frontend import ir
from lanewise_frontend.errors import LanewiseError
from lanewise_frontend.ir import Const, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.address import Address, Addresses, alignment, is_step, may_wrap
from lanewise_frontend.ir.debug import forget_places
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.storage import GROUP_SHARED, Storage, content, holds_only_an_array, innermost, is_defined_here
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target


def _may_move(variable: Value, t: Type, renamed: bool) -> bool:
    if not isinstance(variable, Variable) or variable.is_internal or variable.type.space == GROUP_SHARED:
        return True
    return is_defined_here(variable) and innermost(t).kind == "vector" and renamed


class _Uses:
    """The accesses to each root, and the roots whose address goes anywhere else."""

    def __init__(self, module: Module) -> None:
        self.accesses: dict[Value, list[tuple[Address, Type, bool]]] = defaultdict(list)
        self.stores: dict[Value, list[tuple[Address, Type, int]]] = defaultdict(list)  # each with its alignment
        self.escaped: set[Value] = set(ir.nested(v.initializer for v in module.variables if v.initializer))
        self.fixed: set[Value] = set(module.metadata_symbols())  # what must stay one variable
        self.volatile: set[Value] = set()
        resolve = Addresses(module.layout)
        unoptimized = {f for f in module.definitions if f.attributes.has("optnone")}
        for function, instr in [(f, i) for f in module.definitions for i in f.instructions() if may_take_address(i)]:
            operands = instr.operands
            if instr.op in ("load", "store") and "atomic" not in instr.flags:
                address, writes = resolve(operands[-1]), instr.op == "store"
                self.accesses[address.root].append((address, operands[0].type if writes else instr.type, writes))
                if writes:
                    self.stores[address.root].append((address, operands[0].type, instr.align or 1))
                if "volatile" in instr.flags:
                    self.volatile.add(address.root)
                if instr.flags or function in unoptimized:
                    self.fixed.add(address.root)
                operands = [*operands[:-1], *(index for index, _ in address.terms)]
                operands += address.root.operands if isinstance(address.root, ir.ConstExpr) else ()
            elif is_step(instr):
                operands = operands[1:]
            elif instr.is_debug or instr.is_marker:
                self.fixed.update(value for value in ir.nested(operands) if isinstance(value, Variable))
                continue
            for value in ir.nested(operands):
                if value.type.kind == "ptr":
                    self.escaped.add(resolve(value).root)

    def understood(self, variable: Value, storage: Storage, storable: Storable, layout: Layout) -> bool:
        assert storage.cell is not None
        size, padding, widened = layout.size(storage.cell), set(), storage.cell is not innermost(storage.type)
        nested = storable.logical and sum(t.kind == "array" for t in storage.type.walk()) > 2
        for address, t, writes in self.accesses[variable]:
            if nested and may_wrap(address, layout):  # `wrap-index` counts all rows in one index, past its own array
                return False
            if not storage.type.is_composite and (address.terms or address.offset or t.scalar_count > 1):
                return False
            strides = (stride * (min(alignment(index), 16) if widened else 1) for index, stride in address.terms)
            if any(stride % storage.row for stride in strides) or t.scalar_count > 1 << 16:
                return False
            for offset, leaf in layout.leaves(t, address.offset):
                if offset % size or layout.store_size(leaf) != layout.store_size(storage.cell):
                    return False
                if leaf is not storage.cell and (widened or leaf.kind == "vector"):
                    return False
                if offset % storage.row >= storage.lanes * size:
                    padding.add(writes)
        if padding and variable in self.volatile:  # every lane of a volatile access must happen
            return False
        return variable not in self.escaped and len(padding) < 2

    def table(self, variable: Value, t: Type, storable: Storable, layout: Layout) -> Type | None:
        cell = innermost(t).scalar
        if variable in self.escaped or variable in self.fixed or storable.is_illegal_int(cell):
            return None
        return (
            None
            if storable.widths is None or storable.widths(cell)
            else as_table(variable, t, self.accesses[variable], layout)
        )

    def step_over(self, variable: Value, t: Type, layout: Layout) -> bool:
        """Does an index step over the whole of a `t` that is no array? A typed path needs an array to put it in."""
        steps = [stride * alignment(i) for address, _, _ in self.accesses[variable] for i, stride in address.terms]
        if t.kind == "struct" and not holds_only_an_array(t) and (size := layout.size(t)):
            return any(step % size == 0 for step in steps)
        return bool(steps) and not t.is_composite

    def reach_padding(self, variable: Value, t: Type, layout: Layout) -> bool:
        """Does an access reach a byte of a `t` that lies in no cell, as a copy of the whole does?"""
        if not any(_has_padding(part, layout) for part in t.walk()):
            return False
        shapes = {(address.offset, held) for address, held, _ in self.accesses[variable]}
        spans = {(at, layout.store_size(leaf)) for start, held in shapes for at, leaf in layout.leaves(held, start)}
        places = (_locate(t, at + n, (), layout) for at, size in spans for n in range(size))
        return any(inside >= layout.store_size(cell) for cell, inside, _ in places)

    def fit(self, variable: Value, t: Type, layout: Layout) -> bool:
        """Can each access be made from the cells of a `t`?

        One that is not a cell needs cells without spare bits, and at a variable offset, a flat array of them.
        """
        cells = [part for part in t.walk() if not part.is_composite or is_bit_packed(part)]
        plain = all(layout.bits(cell) == 8 * layout.size(cell) for cell in cells)
        if plain and (not t.is_composite or (t.kind != "struct" and not t.parts[0].is_composite)):
            return True
        shapes = {
            (a.offset, tuple(s * alignment(i) for i, s in a.terms), held) for a, held, _ in self.accesses[variable]
        }
        for start, strides, held in shapes:
            for offset, leaf in layout.leaves(held, start) if strides or not plain else ():
                cell, inside, left = _locate(t, offset, strides, layout)
                if left or not (plain or (cell is leaf and not inside)):
                    return False
        return True

    def narrower_cell(self, variable: Value, t: Type, layout: Layout) -> Type | None:
        """If a store writes part of a cell of a `t`: the widest integer, up to a word, that all write whole."""
        unit, splits = 4, False
        for address, held, align in self.stores[variable]:
            strides = tuple(stride * alignment(index) for index, stride in address.terms)
            parts = layout.leaves(held) if held.is_aggregate else [(0, held)]
            for at, part in parts:
                start, size = address.offset + at, layout.store_size(part)
                own = gcd(size, max(gcd(8, start, *strides), gcd(align, at)))
                first, inside, left = _locate(t, start, strides, layout)
                last, end, _ = _locate(t, start + size - 1, strides, layout)
                splits |= own < layout.size(first) if left else inside > 0 or end + 1 < layout.store_size(last)
                unit = gcd(unit, own)
        return types.integer(8 * unit) if splits and variable not in self.escaped else None


def _has_padding(t: Type, layout: Layout) -> bool:
    if t.kind == "struct":
        return layout.size(t) > sum(map(layout.size, t.parts))
    return t.kind == "vector" and layout.size(t) > layout.store_size(t)


def _locate(t: Type, offset: int, strides: tuple[int, ...], layout: Layout) -> tuple[Type, int, tuple[int, ...]]:
    """The cell at an offset, the bytes into it, and the strides that no array on the way accounts for."""
    strides = tuple(stride for stride in strides if stride % (layout.size(t) or 1))
    offset %= layout.size(t) or 1
    while t.is_composite and not is_bit_packed(t) and layout.size(t):
        if t.kind == "struct":
            field = max(k for k in range(t.count) if layout.offset(t, k) <= offset)
            t, offset = t.parts[field], offset - layout.offset(t, field)
        else:
            t, step, last = t.parts[0], layout.offset(t, 1), t.count - 1
            offset -= min(offset // step, last) * step
            strides = tuple(stride for stride in strides if stride % step)
    return t, offset, strides


def _with_innermost(t: Type, inner: Type) -> Type:
    return types.array(_with_innermost(t.parts[0], inner), t.count) if t.kind == "array" else inner


def _moved(t: Type, retyper: Retyper) -> Storage | None:
    """The packed or widened form of a type, if it has one."""
    layout, storable, row = retyper.layout, retyper.storable, innermost(t)
    cell, lanes = row.scalar, row.lanes or 1
    if row.kind == "vector":
        if is_bit_packed(row) or storable.widths is None or storable.widths(cell) or layout.size(cell) * 8 != cell.bits:
            return None
    elif not storable.is_illegal_int(cell):
        return None
    new = cell
    if storable.is_illegal_int(cell):
        new = types.I32 if cell.bits < 32 else types.I64
        if cell.bits > 64 or storable.is_illegal_int(new) or not storable.exact:
            return None
    elif layout.size(row) == lanes * layout.size(cell):
        return None
    made = _with_innermost(t, types.array(new, lanes) if row.lanes else new)
    return Storage(flattened(made) if storable.flat else made, cell, layout.size(row), lanes)


def _is_name(variable: Value, uses: _Uses) -> bool:
    """A constant string that the module only hands on, as it does with the name of a resource."""
    if not isinstance(variable, Variable) or variable.keyword != "constant" or uses.accesses[variable]:
        return False
    return variable.content.kind == "array" and variable.content.parts[0] is types.I8


def storable_on(target: Target) -> Storable:
    def widths(lane: Type) -> tuple[int, ...]:
        """DXIL has vectors of booleans only as values."""
        return () if target.has_dxil_vectors and lane is types.I1 else target.widths(lane)

    return Storable(
        widths=widths if target.splits_variables else None,
        is_illegal_int=target.is_illegal_int if target.splits_variables and target.splits_values else lambda t: False,
        flat=not target.nested_arrays,
        exact=target.exact_accesses,
        logical=target.logical,
    )


def relayout(module: Module, target: Target, by_columns: bool, kept: Collection[Value] = ()) -> dict[Value, Storage]:
    """Retype all variables and allocas but the `kept`, in place. Rules must then rewrite their addresses."""
    if not target.splits_variables and target.nested_arrays:
        return {}
    storable = storable_on(target)
    by_columns = by_columns and not target.is_partial and not target.logical
    storages = _retype_variables(module, storable, target.constant_buffers, target.splits_values, by_columns, kept)
    if target.logical and target.exact_accesses:
        retype_handles(module, storable)
        storages |= hosted(module, target.has_type, target.constant_buffers)
    return storages


def _retype_variables(
    module: Module,
    storable: Storable,
    foreign_spaces: tuple[int, ...],
    may_move: bool,
    by_columns: bool,
    kept: Collection[Value],
) -> dict[Value, Storage]:
    retyper, uses, layout = Retyper(module, storable), _Uses(module), module.layout
    allocas = [i for function in module.definitions for i in function.instructions() if i.op == "alloca"]
    variables: list[Variable | Instr] = [*(v for v in module.variables if v.type.space not in foreign_spaces), *allocas]
    storages, taken = dict[Value, Storage](), set(module.symbols)
    steps = FieldSteps(module) if storable.logical else None
    for variable in variables:
        old = content(variable)
        if old is None or variable in kept or _is_name(variable, uses):
            continue
        counted = isinstance(variable, Instr) and bool(variable.operands)
        if isinstance(variable, Instr) and counted and isinstance(count := variable.operands[0], Const):
            old, variable.operands, counted = types.array(old, count.bits), [], False
            variable.source = old
        name = _new_name(variable, old, retyper, taken)
        moves = may_move and not counted and _may_move(variable, old, name != variable.name)
        storage = _moved(old, retyper) if moves else None
        table = uses.table(variable, old, storable, layout) if by_columns and not counted else None
        if table:
            storage = Storage(table)
        elif storage is None or not uses.understood(variable, storage, storable, layout):
            storage = Storage(retyper.convert(old) if counted else retyper.variable(old))
            if storable.exact and not counted:
                astray = storable.logical and uses.reach_padding(variable, storage.type, layout)
                astray = astray or (steps is not None and steps.may_leave(variable, old))
                if astray or not uses.fit(variable, storage.type, layout):
                    storage = Storage(retyper.words(old))
                if storable.logical and variable.type.space == GROUP_SHARED:  # where to merge a part would be a race
                    cell = uses.narrower_cell(variable, storage.type, layout)
                    if cell and not storable.is_illegal_int(cell):
                        storage = Storage(types.array(cell, -(-layout.size(old) // layout.size(cell))))
                if storable.logical and uses.step_over(variable, storage.type, layout):
                    storage = Storage(types.array(storage.type, 1))
        if storage.type is not old:
            _retype(variable, old, storage, retyper)
            if not table:
                variable.name = name
                if isinstance(variable, Variable):
                    taken.add(name)
        storages[variable] = Storage(table, columns=columns_of(variable, table, layout)) if table else storage
    module.symbols = {symbol.name: symbol for symbol in module.symbols.values()}
    forget_places(module, {variable for variable, storage in storages.items() if storage.moved})
    return storages


def _new_name(variable: Variable | Instr, old: Type, retyper: Retyper, taken: set[str]) -> str:
    """As LLVM's passes name it. A global keeps its name if a comdat may depend on that, or the new one is taken."""
    had_vectors = any(map(retyper.is_illegal_vector, old.walk()))
    nested = old.kind == "array" and (old.parts[0].kind == "array" or retyper.is_illegal_vector(old.parts[0]))
    suffix = (".scalarized" if had_vectors else "") + (".1dim" if nested and retyper.storable.flat else "")
    name = ir.suffixed(variable.name, suffix)
    return (
        variable.name
        if isinstance(variable, Variable) and (name in taken or variable.placement.has("comdat"))
        else name
    )


def _retype(variable: Variable | Instr, old: Type, storage: Storage, retyper: Retyper) -> None:
    layout, new = retyper.layout, storage.type
    variable.align = variable.align or layout.align(old)
    if storage.moved or not any(map(retyper.is_illegal_vector, old.walk())):
        variable.align = max(variable.align, layout.align(new))
    if isinstance(variable, Instr):
        variable.source = new
        return
    if variable.initializer is not None:
        try:
            variable.initializer = converted(variable.initializer, new, layout, storage.moved)
        except LanewiseError as error:
            raise type(error)(error.diagnostic.message, variable.line) from None
    variable.content = new
