"""Strip debug info as DXC does: it describes the code that was compiled, and LLVM 22 cannot read its old form."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend.errors import InputError
from lanewise_frontend.ir import Instr, Module, Symbol
from lanewise_frontend.ir.metadata import MDNode, MDString

_NAMED = ("llvm.dbg.", "dx.source.", "dx.binding.table")  # how the names of such metadata start
_MODULE_FLAGS = "llvm.module.flags"
_DEBUG_FLAGS = (MDString("Dwarf Version"), MDString("Debug Info Version"))
_KINDS = ("dbg", "dx.dbg.varlayout")


def _holders(module: Module) -> Iterator[Symbol | Instr]:
    """Everything that metadata can be attached to."""
    yield from module.variables
    for function in module.functions:
        yield function
        yield from function.instructions()


def strip_debug_info(module: Module) -> bool:
    """Returns whether there was any. The nodes stay in `module.nodes` until `number_nodes` runs."""
    named = module.named_metadata
    names = [name for name in named if name.startswith(_NAMED)]
    for name in names:
        del named[name]
    flags = named.get(_MODULE_FLAGS, [])
    kept = [flag for flag in flags if not any(key in _DEBUG_FLAGS for key in flag.operands[1:2])]
    if kept:
        named[_MODULE_FLAGS] = kept
    elif flags:
        del named[_MODULE_FLAGS]
    intrinsics = [function.name for function in module.functions if function.name.startswith("llvm.dbg.")]
    for function in module.definitions:
        for block in function.blocks:
            block.instrs = [instr for instr in block.instrs if not instr.is_debug]
    for name in intrinsics:
        del module.symbols[name]
    located = [holder for holder in _holders(module) if holder.metadata.has(*_KINDS)]
    for holder in located:
        holder.metadata = holder.metadata.without(*_KINDS)
    return bool(names or intrinsics or located or kept != flags)


def reachable_nodes(module: Module) -> list[MDNode]:
    """The nodes that named metadata and attachments lead to, in the order in which DXC numbers them."""
    roots = [node for nodes in module.named_metadata.values() for node in nodes]
    roots += [node for holder in _holders(module) for _, node in holder.metadata.items]
    found: dict[MDNode, None] = {}
    pending = roots[::-1]
    while pending:
        if (node := pending.pop()) not in found:
            found[node] = None
            pending += [operand for operand in reversed(node.operands) if isinstance(operand, MDNode)]
    return list(found)


def number_nodes(module: Module) -> None:
    """Keep the nodes that are in use, and number them from 0."""
    nodes, module.nodes = reachable_nodes(module), []
    if any(node.kind for node in nodes):
        raise InputError("metadata that is no debug info refers to a debug node, which DXC never writes")
    module.add_nodes(nodes)
