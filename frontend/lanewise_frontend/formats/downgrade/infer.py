"""Give the values of a module typed pointers, in a copy that holds only what LLVM 3.7 has.

An alloca, variable or `getelementptr` settles its own pointee, and a phi or select takes that of an operand. Where a
use needs another pointee, one cast is put right after the pointer's definition, and serves all such uses.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import takewhile

from lanewise_frontend import ir
from lanewise_frontend.errors import InternalError, LegalizeError
from lanewise_frontend.formats.bitcode.codes import inexpressible
from lanewise_frontend.formats.downgrade import dialect
from lanewise_frontend.formats.downgrade.casts import ZERO, conversion, first_members
from lanewise_frontend.formats.downgrade.signatures import Signatures
from lanewise_frontend.formats.pointers import completed, erased, indexed, member, members
from lanewise_frontend.ir import Aggregate, Block, Const, ConstExpr, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_NESTING


class Inference:
    """`copies` maps each symbol, parameter, block and instruction to its copy. The caller enters the first two.

    `types` has each type that the copies use, after those that it is made of.
    """

    def __init__(self, module: Module) -> None:
        self.copies: dict[Value, Value] = {}
        self.types: dict[Type, None] = {}
        self.signatures = Signatures(module)
        self._layout = module.layout
        self._constants: dict[tuple[object, ...], Value] = {}  # equal constants become one object
        self._casts: dict[tuple[Value, Type], Value] = {}
        self._after: dict[Value, list[Instr]] = defaultdict(list)  # the casts that follow a copy
        self._result = types.VOID  # of the function at hand

    def use(self, t: Type, depth: int = 0) -> Type:
        if t not in self.types:
            dialect.check_type(t)
            if depth > 2 * MAX_NESTING:
                raise inexpressible("a struct that points to itself")
            for part in members(t):
                self.use(part, depth + 1)
            self.types[t] = None
        return t

    # Values

    def operand(self, value: Value, wanted: Type | None = None) -> Value:
        """The copy of a value, with the type `wanted` if that is given."""
        if isinstance(value, Const):
            self.use(value.type)
            return value
        if isinstance(value, Special):
            word = "undef" if value.word == "poison" else value.word
            return Special(self.use(wanted or completed(value.type)), word)
        if isinstance(value, Aggregate):
            t = self.use(wanted or completed(value.type))
            operands = [self.operand(each, member(t, index)) for index, each in enumerate(value.operands)]
            return self._constants.setdefault((t, *operands), Aggregate(t, operands))
        if isinstance(value, ConstExpr) and value not in self.copies:
            made = self._copy(value)
            self._fill(made)
            self.copies[value] = self.interned(made)
        if value not in self.copies:
            if isinstance(value, ir.Verbatim):
                raise inexpressible("inline assembly or the address of a block")
            raise InternalError("an instruction uses a value that is no longer in the module")
        return self._converted(self.copies[value], wanted) if wanted else self.copies[value]

    def interned(self, constant: Instr) -> Value:
        key = (constant.op, self.use(constant.type), constant.flags, *constant.operands)
        return self._constants.setdefault(key, constant)

    def _converted(self, value: Value, wanted: Type) -> Value:
        if value.type is wanted:
            return value
        if value.type.kind != "ptr" or erased(value.type) is not erased(wanted):
            raise inexpressible(f"the use of a value of type {value.type} as {wanted}")
        if (value, wanted) not in self._casts:
            is_constant = isinstance(value, (ir.Symbol, ConstExpr))
            steps = conversion(value, wanted, self._layout, ConstExpr if is_constant else Instr)
            self.use(types.I32)
            for step in steps:
                self.use(step.type)
                step.line = value.line if isinstance(value, Instr) else 0
            if not is_constant:
                self._after[value] += steps
            self._casts[value, wanted] = steps[-1]
        return self._casts[value, wanted]

    def _known_type(self, value: Value) -> Type | None:
        """None for `undef` and `null`, which fit any pointee, and for an instruction that has not been reached."""
        if isinstance(value, ConstExpr):
            self.operand(value)
        return self.copies[value].type if value in self.copies else None

    def _first_known(self, values: Iterable[Value]) -> Type | None:
        return next(filter(None, map(self._known_type, values)), None)

    def _stored_type(self, pointer: Value, t: Type) -> Type:
        """The typed form of `t`, as the memory behind a pointer has it."""
        if completed(t) is t:
            return t
        known = self._known_type(pointer)
        candidates = first_members(known.parts[0]) if known else []
        return next((each for each in candidates if erased(each) is t), completed(t))

    # Instructions

    def _result_type(self, instr: Instr, source: Type | None) -> Type:
        op, operands = instr.op, instr.operands
        if completed(instr.type) is instr.type:
            return instr.type
        if source:
            pointee = source if op == "alloca" else indexed(source, operands[1:])
            return types.typed_pointer(pointee, instr.type.space)
        if op == "load":
            return self._stored_type(operands[0], instr.type)
        if op == "call":
            return self.copies[operands[-1]].type.parts[0].parts[0]
        if op == "extractvalue":
            return reduce(member, instr.indices, self._known_type(operands[0]) or completed(operands[0].type))
        alike = {"phi": operands, "select": operands[1:], "insertvalue": operands[:1]}.get(op, ())
        if known := self._first_known(alike):
            return known
        suggested = self.signatures.suggested(instr)
        if op == "addrspacecast" and suggested is completed(instr.type) and (known := self._known_type(operands[0])):
            return types.typed_pointer(known.parts[0], instr.type.space)
        return suggested

    def _copy(self, instr: Instr) -> Instr:
        """Copy an instruction and infer its type. `_fill` replaces its operands later."""
        made = instr.copy()
        if made.op == "fneg":  # 3.7 spells it as a subtraction from -0.0
            zero: Value = Const(made.type.scalar, 1 << made.type.scalar.bits - 1)
            zero = Aggregate(made.type, [zero] * made.type.lanes) if made.type.lanes else zero
            made.op, made.operands = "fsub", [zero, *made.operands]
        dialect.check_instruction(made)
        if made.op == "getelementptr" and instr.source:
            made.source = self.use(self._stored_type(instr.operands[0], instr.source))
        else:
            made.source = self.use(completed(instr.source)) if made.op == "alloca" and instr.source else None
        try:
            made.type = self.use(self._result_type(instr, made.source))
        except IndexError:  # only with the verifier off
            raise LegalizeError(f"the indices of this {instr.op} name no member of its type", instr.line) from None
        made.flags = dialect.flags(made.op, made.flags)
        if made.op in ("atomicrmw", "cmpxchg"):
            made.align = 0
        return made

    def _wanted(self, made: Instr) -> Sequence[Type | None]:
        """The types that the instruction requires of its leading operands."""
        op, operands = made.op, made.operands
        if op == "call":
            return self.copies[operands[-1]].type.parts[0].parts[1:]
        if op in ("load", "getelementptr"):
            return [types.typed_pointer(made.source or made.type, operands[0].type.space)]
        if op == "store":
            stored = self._stored_type(operands[1], operands[0].type)
            return [stored, types.typed_pointer(stored, operands[1].type.space)]
        if op in ("atomicrmw", "cmpxchg"):
            stored = completed(operands[1].type)
            return [types.typed_pointer(stored, operands[0].type.space), *[stored] * (len(operands) - 1)]
        if op == "phi":
            return [made.type] * len(operands)
        if op == "select":
            return [None, made.type, made.type]
        if op == "icmp" and operands[0].type.scalar.kind == "ptr":
            return [self._first_known(operands)] * 2
        if op in ("insertvalue", "insertelement"):
            return [made.type, reduce(member, made.indices or (0,), made.type)]
        return [self._result] if op == "ret" else ()

    def _index_from_array(self, gep: Instr) -> None:
        """Index an array as DXC does. A cast to its first element would put one `getelementptr` on another."""
        known = self._known_type(gep.operands[0])
        inner = first_members(known.parts[0]) if known else []
        if gep.source in inner[1:] and inner[(depth := inner.index(gep.source)) - 1].kind != "struct":
            gep.source, gep.operands[1:1] = inner[0], [ZERO] * depth

    def _fill(self, made: Instr) -> None:
        if made.op == "getelementptr":
            self._index_from_array(made)
        wanted = iter(self._wanted(made))
        made.operands = [self.operand(value, next(wanted, None)) for value in made.operands]

    def body(self, function: Function, copy: Function) -> None:
        self._result = copy.result
        blocks = {block: Block(block.name) for block in function.blocks}
        instr = None
        try:
            for block in dict.fromkeys([*CFG(function).order, *function.blocks]):  # definitions before uses
                for instr in block.instrs:
                    made = self.copies[instr] = self._copy(instr)
                    made.blocks = [blocks[target] for target in instr.blocks]
                    blocks[block].instrs.append(made)
            copy.blocks = list(blocks.values())
            for instr in copy.instructions():
                self._fill(instr)
        except LegalizeError as error:
            raise LegalizeError(error.diagnostic.message, instr.line if instr else 0) from None
        if self._after:
            for block in copy.blocks:
                self._place_casts(block, copy.parameters if block is copy.blocks[0] else ())
        self._after.clear()

    def _place_casts(self, block: Block, parameters: Sequence[Value]) -> None:
        """Insert each cast after its operand, but after all the phis and allocas at the top of the block."""
        placed = list(takewhile(lambda i: i.op == "phi" or (i.op == "alloca" and not i.operands), block.instrs))
        rest = block.instrs[len(placed) :]
        placed += [cast for value in (*parameters, *placed) for cast in self._after.get(value, ())]
        for instr in rest:
            placed += [instr, *self._after.get(instr, ())]
        block.instrs = placed
