"""Seeded mutations of right outputs, of the kinds that a legalizer's bugs have."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import lanewise
from lanewise.check.meaning.dx import recognize
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.ir import Const, Instr, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.cfg import CFG

TESTS = Path(__file__).parents[1]
INPUTS = sorted(
    path
    for folder in ("shaders", "reports")
    for kind in ("dxil", "spirv")
    for path in (TESTS / folder / kind).glob("*.ll")
)
_OPCODES = [("add", "sub"), ("fadd", "fsub"), ("fmul", "fdiv"), ("mul", "shl"), ("lshr", "ashr"), ("and", "or")]
_OPCODES += [("xor", "and"), ("udiv", "urem"), ("sdiv", "srem"), ("sitofp", "uitofp"), ("sext", "zext")]
OPCODES = dict(_OPCODES) | {b: a for a, b in _OPCODES if b != "and"}
PREDICATES = {
    "eq": "ne",
    "ne": "eq",
    "ult": "ule",
    "ugt": "uge",
    "slt": "sle",
    "sgt": "sge",
    "olt": "ogt",
    "ogt": "olt",
}
DX_OPCODES = {12: 13, 13: 12, 21: 23, 23: 21, 24: 25, 25: 24, 27: 28, 35: 36, 36: 35, 37: 38, 38: 37, 39: 40, 40: 39}


def target_of(path):
    return "opencl" if path.name.startswith("cl_") else "spirv" if path.parent.name == "spirv" else "dxil"


@cache
def output(path, level):
    return lanewise.legalize(path.read_text(encoding="utf-8"), target_of(path), level=level).ir


# Each kind yields, for each place where it applies, the instruction and a function that makes the change.


def _set(instr, **fields):
    return instr, lambda: [setattr(instr, name, value) for name, value in fields.items()]


def _with_operand(instr, index, value):
    return _set(instr, operands=[*instr.operands[:index], value, *instr.operands[index + 1 :]])


def swapped_lane(function, module):
    """Another lane's index, two entries of a mask exchanged, or `%x.i0` used in place of `%x.i1`."""
    for block in function.blocks:
        earlier = {}
        for instr in block.instrs:
            index = instr.operands[-1] if instr.op in ("extractelement", "insertelement") else None
            if isinstance(index, Const) and instr.operands[0].type.count > 1:
                other = Const(index.type, (index.bits + 1) % instr.operands[0].type.count)
                yield _with_operand(instr, len(instr.operands) - 1, other)
            if instr.op == "shufflevector" and len({*instr.indices[:2]} - {-1}) == 2:
                yield _set(instr, indices=(instr.indices[1], instr.indices[0], *instr.indices[2:]))
            for n, operand in enumerate(instr.operands if instr.op != "phi" and not instr.is_debug else ()):
                name = operand.name if isinstance(operand, Instr) else ""
                if name.endswith(".i1") and getattr(other := earlier.get(name[:-1] + "0"), "type", 0) is operand.type:
                    yield _with_operand(instr, n, other)
            earlier[instr.name] = instr


def wrong_stride(function, module):
    """Another factor in an index, or a GEP that steps over whole arrays or over elements twice the size."""
    for gep in (instr for instr in function.instructions() if instr.op == "getelementptr"):
        index = gep.operands[-1]
        if len(gep.operands) == 2 and index != Const(index.type, 0):
            yield _set(gep, source=types.array(gep.source, 2))
        if (
            len(gep.operands) == 3
            and gep.source.kind == "array"
            and gep.source.count > 1
            and index != Const(index.type, 0)
        ):
            yield _set(gep, operands=[gep.operands[0], index])
        for step in (index, *getattr(index, "operands", ())):
            if isinstance(step, Instr) and step.op in ("mul", "shl") and isinstance(factor := step.operands[1], Const):
                yield _with_operand(step, 1, Const(factor.type, factor.bits + 1))


def wrong_opcode(function, module):
    for instr in function.instructions():
        if instr.op in OPCODES:
            yield _set(instr, op=OPCODES[instr.op], flags=instr.flags if instr.op[0] == "f" else ())
        elif instr.detail in PREDICATES:
            yield _set(instr, detail=PREDICATES[instr.detail])
        elif instr.callee.startswith("dx.op.") and instr.operands[0].bits in DX_OPCODES:
            yield _with_operand(instr, 0, Const(types.I32, DX_OPCODES[instr.operands[0].bits]))


def dropped_store(function, module):
    for block in function.blocks:
        for instr in block.instrs:
            if instr.op == "store":
                yield instr, lambda block=block, instr=instr: block.instrs.remove(instr)


def _move(instr, source, target, at):
    def move():
        source.instrs.remove(instr)
        target.instrs.insert(at, instr)

    return instr, move


def moved_load(function, module):
    """A load goes above the store to the same address that comes before it."""
    resolve = Addresses(module.layout)
    for block in function.blocks:
        stores = {}
        for at, instr in enumerate(block.instrs):
            if instr.op == "store":
                stores[resolve(instr.operands[1])[:3]] = at
            before = stores.get(resolve(instr.operands[0])[:3]) if instr.op == "load" else None
            if before is not None and instr.operands[0] not in block.instrs[before:]:
                yield _move(instr, block, block, before)


def added_nsw(function, module):
    """Not on a step by a constant or in the index of a GEP: a loop's or an array's bounds keep those from wrapping."""
    arithmetic = ("add", "sub", "mul", "shl")
    bounded = {index for instr in function.instructions() if instr.op == "getelementptr" for index in instr.operands}
    for instr in reversed([*function.instructions()]):
        bounded.update(instr.operands if instr in bounded and instr.op in (*arithmetic, "sext", "zext") else ())
    for instr in function.instructions():
        is_step = instr.op == "add" and isinstance(instr.operands[1], Const) and abs(instr.operands[1].signed) < 9
        if instr.op in arithmetic and "nsw" not in instr.flags and instr not in bounded and not is_step:
            yield _set(instr, flags=(*instr.flags, "nsw"))


def merged_wave_op(function, module):
    """A wave op gives way to one like it in a dominating block, or moves up out of its branch."""
    cfg = CFG(function)
    found = [
        (b, i)
        for b in cfg.order
        for i in b.instrs
        if (op := recognize(i)) and op[0].effect == "convergent" and op[0].arity
    ]
    for block, instr in found:
        for above, other in found:
            if above is not block and cfg.dominates(above, block) and other.operands == instr.operands:
                yield instr, lambda instr=instr, other=other: function.replace({instr: other})
        above = cfg.idom[block]
        if len(above.successors) > 1 and len(cfg.predecessors[block]) == 1 and not {*instr.operands} & {*block.instrs}:
            yield _move(instr, block, above, len(above.instrs) - 1)


KINDS = [swapped_lane, wrong_stride, wrong_opcode, dropped_store, moved_load, added_nsw, merged_wave_op]
_SCARCE = (moved_load, merged_wave_op)


@dataclass
class Mutant:
    kind: str
    path: Path
    level: int
    function: str
    line: int
    text: str

    def compare(self, **options):
        before = self.path.read_text(encoding="utf-8")
        return lanewise.compare(before, self.text, target_of(self.path), functions=[self.function], **options)


def _sites(kind, module):
    return [(function, *site) for function in module.definitions for site in kind(function, module)]


def mutants(paths, each, seed=0):
    """Up to `each` of every kind, spread evenly over the outputs that have a place for it.

    Outputs at -O0 keep dead code, so they serve only for the kinds that -O1 leaves few places for.
    """
    random = Random(seed)
    modules = {(path, level): read(output(path, level), False) for path in paths for level in (0, 1)}
    for kind in KINDS:
        wanted = [(path, level) for path, level in modules if level or (kind in _SCARCE and ".O0" not in path.name)]
        counts = {key: len(_sites(kind, modules[key])) for key in wanted}
        turns = [
            (turn, random.random(), key, n)
            for key, count in counts.items()
            for turn, n in enumerate(random.sample(range(count), count))
        ]
        for _, _, (path, level), n in sorted(turns)[:each]:
            module = read(output(path, level), False)
            function, instr, change = _sites(kind, module)[n]
            change()
            yield Mutant(kind.__name__.replace("_", " "), path, level, function.name, instr.line, print_module(module))
