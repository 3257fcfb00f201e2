"""The parser's instructions and constant expressions: a method for each such rule of grammar.lark."""

from __future__ import annotations

import re
from functools import lru_cache

from lanewise_frontend import ir
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text import literals
from lanewise_frontend.formats.text.brackets import split_commas
from lanewise_frontend.formats.text.lexer import Token
from lanewise_frontend.formats.text.parse_attributes import split_convention
from lanewise_frontend.formats.text.parse_metadata import MetadataBuilder
from lanewise_frontend.formats.text.parse_values import Forward, Node
from lanewise_frontend.formats.text.terminals import STRING
from lanewise_frontend.ir import Argument, Block, CallSite, Const, ConstExpr, Instr, Special, Value, Verbatim, types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES
from lanewise_frontend.ir.types import Type

_ALIGN = re.compile(rf"{STRING}|(?:^|,)\s*align\s+(\d+)")
_VECTORS = {"vector": types.vector, "scalable": types.scalable}
_INDICES = 1 << 32  # LLVM keeps the index of a member in 32 bits


@lru_cache(maxsize=1024)
def split_align(text: str) -> tuple[str, int]:
    found = next((each for each in _ALIGN.finditer(text) if each[1]), None)
    return ((text[: found.start()] + text[found.end() :]).lstrip(), int(found[1])) if found else (text, 0)


@lru_cache(maxsize=1024)
def _opcode(text: str) -> tuple[str, tuple[str, ...]]:
    op, *flags = re.findall(r"\w+(?:\s*\([^)]*\))?", text)
    return op, tuple(flags)


class InstructionBuilder(MetadataBuilder):
    def _constant(self, instr: Instr) -> ConstExpr:
        made = ConstExpr(instr.op, instr.type, instr.operands, flags=instr.flags, source=instr.source)
        made.indices, made.line = instr.indices, instr.line
        self.unresolved.append(made)
        return made

    def constant_gep(self, c: Node) -> ConstExpr:
        return self._constant(self.gep(c))

    def constant_cast(self, c: Node) -> ConstExpr:
        return self._constant(self.cast(c))

    def constant_operation(self, c: Node) -> ConstExpr:
        return self._constant(self.shuffle(c) if c[0].type == "SHUFFLE" else self.simple(c))

    def _instr(self, token: Token, t: Type, operands: list[Value]) -> Instr:
        op, flags = _opcode(token.value)
        return Instr(op, t, operands, flags=flags, line=token.line)

    def binary(self, c: Node) -> Instr:
        return self._instr(c[0], c[1], [self._value(c[1], c[2]), self._value(c[1], c[3])])

    def compare(self, c: Node) -> Instr:
        made = self.binary(c)
        made.detail, made.flags = made.flags[-1], made.flags[:-1]
        made.type = _VECTORS[c[1].kind](types.I1, c[1].count) if c[1].kind in _VECTORS else types.I1
        return made

    def unary(self, c: Node) -> Instr:
        return self._instr(c[0], c[1].type, [c[1]])

    def cast(self, c: Node) -> Instr:
        return self._instr(c[0], c[2], [c[1]])

    def simple(self, c: Node) -> Instr:
        made = self._instr(c[0], c[1][0].type, c[1])
        if made.op == "select":
            made.type = c[1][1].type
        elif made.op == "extractelement":
            made.type = made.type.parts[0]
        return made

    def shuffle(self, c: Node) -> Instr:
        first, second, mask = c[1]
        made = self._instr(c[0], _VECTORS[mask.type.kind](first.type.parts[0], mask.type.count), [first, second])
        if mask.type.parts[0] is not types.I32:
            raise InputError(f"the lanes of a shuffle mask must be 'i32', not '{mask.type.parts[0]}'", made.line)
        is_splat = mask.type.kind == "scalable" and isinstance(mask, Verbatim)
        lanes = [mask.operands[0] if is_splat else ir.member(mask, i) for i in range(mask.type.count)]
        if not all(isinstance(lane, (Const, Special)) for lane in lanes):
            raise InputError("each lane of a shuffle mask must be a plain number, 'poison' or 'undef'", made.line)
        made.indices = tuple(lane.bits if isinstance(lane, Const) else -1 for lane in lanes)
        if (highest := max(made.indices, default=0)) >= 2 * first.type.count:
            raise InputError(f"two operands of type '{first.type}' have no lane {highest} to shuffle", made.line)
        return made

    def gep(self, c: Node) -> Instr:
        made = self._instr(c[0], c[2][0].type, c[2])
        for operand in c[2]:
            if made.type.kind == "ptr" and operand.type.kind in _VECTORS:
                made.type = _VECTORS[operand.type.kind](made.type, operand.type.count)
        made.source = c[1]
        part: Type = c[1]
        for index in made.operands[2:]:
            if part.kind != "struct":
                part = part.parts[0] if part.parts else part
            elif isinstance(index, Const) and index.bits < part.count:
                part = part.member(index.bits)
            elif isinstance(index, (Const, Forward, Argument)) or type(index) is Instr:
                raise InputError(f"an index into '{part}' must be a constant below {part.count}", made.line)
            else:
                break
        return made

    def aggregate(self, c: Node) -> Instr:
        made = self._instr(c[0], c[1].type, [x for x in c[1:] if isinstance(x, Value)])
        made.indices = tuple(int(x.value) for x in c[1:] if isinstance(x, Token))
        part = made.type
        for index in made.indices:
            if not (part.is_aggregate and 0 <= index < min(part.count, _INDICES)):
                raise InputError(f"'{part}' has no member {index} that {made.op} can name", made.line)
            part = part.member(index)
        if made.op == "extractvalue":
            made.type = part
        return made

    def alloca(self, c: Node) -> Instr:
        made = self._instr(c[0], self._pointer(c[3]), [c[2]] if c[2] else [])
        made.source, made.align = c[1], split_align(c[3])[1]
        return made

    def _access(self, token: Token, t: Type, operands: list[Value], words: str) -> Instr:
        made = self._instr(token, t, operands)
        made.ordering, made.align = split_align(words)
        return made

    def load(self, c: Node) -> Instr:
        return self._access(c[0], c[1], [c[2]], c[3])

    def store(self, c: Node) -> Instr:
        return self._access(c[0], types.VOID, c[1:3], c[3])

    def atomic(self, c: Node) -> Instr:
        made = self._access(c[0], c[1][1].type, c[1], c[2])
        if made.op == "cmpxchg":
            made.type = types.struct([made.type, types.I1])
        else:
            made.detail, made.flags = made.flags[-1], made.flags[:-1]
        return made

    def fence(self, c: Node) -> Instr:
        return self._access(c[0], types.VOID, [], literals.tidy(c[1].value))

    def phi(self, c: Node) -> Instr:
        edges = [edge for edge in c[2:] if edge]
        made = self._instr(c[0], c[1], [self._value(c[1], value) for value, _ in edges])
        made.blocks = [self._block(literals.canonical(label.value)) for _, label in edges]
        return made

    def argument(self, c: Node) -> Node:
        return self._value(c[0], c[2]), c[1]

    def metadata_argument(self, c: Node) -> Node:
        return self.metadata_operand(c[0].value.removeprefix("metadata").strip(), c[0].line), NO_ATTRIBUTES

    def forwarded(self, c: Node) -> Node:
        return Verbatim(types.keyword(""), "..."), NO_ATTRIBUTES

    def call(self, c: Node) -> Instr:
        tail, token, prefix, t, callee, arguments, suffix, bundles = c
        arguments, bundles = arguments or [], [(tag.value[1:-1], listed or []) for tag, listed in bundles or ()]
        operands = [value for value, _ in arguments] + [value for _, listed in bundles for value, _ in listed]
        operands.append(self._value(self._pointer_of(prefix, "P"), callee))
        made = self._instr(token, t.parts[0] if t.kind == "function" else t, operands)
        made.source = t if t.kind == "function" else None
        counts = tuple((tag, len(listed)) for tag, listed in bundles)
        convention, result = split_convention(prefix)
        of_arguments = tuple(words for _, words in arguments) if any(words for _, words in arguments) else ()
        made.site = CallSite(tail.value if tail else "", convention, result, of_arguments, suffix, counts)
        return made

    def ret(self, c: Node) -> Instr:
        return Instr("ret", types.VOID, c[1:], line=c[0].line)

    def br(self, c: Node) -> Instr:
        listed = [value for group in c[1:] for value in group]
        made = self._instr(c[0], types.VOID, [value for value in listed if not isinstance(value, Block)])
        made.blocks = [value for value in listed if isinstance(value, Block)]
        return made

    def switch(self, c: Node) -> Instr:
        made = self.br(c)
        if not all(isinstance(case, Const) for case in made.operands[1:]):
            raise InputError("each case of a switch must be a plain number", made.line)
        return made

    def other(self, c: list[Token]) -> Instr:
        text = self._verbatim(types.VOID, c[0])
        made = Instr(c[0].value.split()[0], literals.unmodelled_result(c[0].value), text.operands, line=c[0].line)
        made.detail = text.text
        return made

    def record(self, c: list[Token]) -> Instr:
        op, _, rest = c[0].value.partition("(")
        operands = [self.metadata_operand(piece, c[0].line) for piece in split_commas(rest[:-1])]
        return Instr(op.strip(), types.VOID, operands, line=c[0].line)
