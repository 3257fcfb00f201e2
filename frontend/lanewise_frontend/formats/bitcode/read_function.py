"""Read the block of one function: its constants, instructions, local names and attachments."""

from __future__ import annotations

from lanewise_frontend import ir
from lanewise_frontend.formats.bitcode import codes, records
from lanewise_frontend.formats.bitcode.bitstream import BitBlock, Record, damaged
from lanewise_frontend.formats.bitcode.codes import InFunction, InSymbols
from lanewise_frontend.formats.bitcode.read_constants import read_constants, require_type
from lanewise_frontend.formats.bitcode.read_instructions import READERS, Forward, InstructionReader, Tables
from lanewise_frontend.ir import Argument, Block, Function, Instr, types

_INNER_BLOCKS = {
    codes.CONSTANT_BLOCK, codes.SYMBOL_BLOCK, codes.METADATA_BLOCK, codes.ATTACHMENT_BLOCK, codes.USE_LIST_BLOCK,
}  # fmt: skip


def read_body(function: Function, body: BitBlock, tables: Tables) -> None:
    values, metadata = tables.values, tables.metadata
    module_values, module_metadata = len(values), len(metadata.table)
    values += function.parameters
    _read_instructions(function, body, tables)
    instrs = list(function.instructions())
    for instr in instrs:
        for position, operand in enumerate(instr.operands):
            if isinstance(operand, Forward):
                instr.operands[position] = require_type(records.entry(values, operand.id, "value"), operand.type)
        if instr.op == "ret" and instr.operands:
            (returned,) = instr.operands
            require_type(returned, function.result)
    for record in body.records_of(codes.SYMBOL_BLOCK):
        _name_local(record, function, tables)
    metadata.read(body.records_of(codes.METADATA_BLOCK), values)
    for _, *operands in body.records_of(codes.ATTACHMENT_BLOCK):
        holder = records.entry(instrs, operands.pop(0), "instruction") if len(operands) % 2 else function
        holder.metadata = metadata.attachments(operands)
    del values[module_values:], metadata.table[module_metadata:]


def _read_instructions(function: Function, body: BitBlock, tables: Tables) -> None:
    blocks, finished = function.blocks, 0
    reader = InstructionReader(tables, blocks)
    for item in body.items:
        if isinstance(item, BitBlock):
            if item.id not in _INNER_BLOCKS:
                raise records.unsupported(f"a block with the id {item.id} in a function")
            if item.id == codes.CONSTANT_BLOCK:
                read_constants(item.records, tables.types, tables.values, tables.budget)
            continue
        operands = iter(item)
        code = next(operands)
        if code in READERS:
            instr = READERS[code](reader, operands)
            tables.budget.spend(len(instr.type.text))
            if finished == len(blocks):
                raise damaged(f"@{function.name[:80]} has instructions after the last of its {finished} blocks")
            blocks[finished].instrs.append(instr)
            if instr.type is not types.VOID:
                tables.values.append(instr)
            elif instr.op in ir.TERMINATORS:
                finished += 1
            elif instr.op not in ("call", "store", "fence"):
                raise damaged(f"the result of a {instr.op} has the type void")
        elif code == InFunction.DECLARE_BLOCKS and not blocks:
            if (count := next(operands)) > len(body.items):
                raise damaged(f"@{function.name[:80]} counts {count} blocks, but has fewer instructions than that")
            blocks += [Block() for _ in range(count)]
        elif code not in (InFunction.LOCATION, InFunction.SAME_LOCATION):
            raise records.unsupported(f"an instruction with the code {code}")
    if not blocks or finished < len(blocks):
        raise damaged(f"@{function.name[:80]} counts {len(blocks)} blocks, but ends after {finished}")


def _name_local(record: Record, function: Function, tables: Tables) -> None:
    code, id, *letters = record
    if code == InSymbols.BLOCK:
        records.entry(function.blocks, id, "block").name = records.name(letters)
        return
    value = records.entry(tables.values, id, "value")
    if not isinstance(value, (Argument, Instr)) or isinstance(value, ir.ConstExpr):
        raise damaged("a function gives a name to a value that is not its own")
    value.name = records.name(letters)
