"""Build a module from text, with lark's LALR parser and an inline transformer.

Names may be used before they are defined. A type or block is made at its first mention and filled in later; any
other name gets a `_Forward` that is replaced at the end of its function or of the module.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput

from frontend import ir, literals, types
from frontend.errors import InputError, LanewiseError, LimitError
from frontend.ir import Argument, Block, CallSite, Const, ConstExpr, Function, Instr, Module, Value, Variable, Verbatim
from frontend.lexer import NAME, STRING, IRLexer
from frontend.limits import MAX_NESTING
from frontend.types import Type

_MENTION = re.compile(rf"{STRING}|;[^\n]*|([%@]{NAME})")
_ALIGN = re.compile(r"(?:^|,)\s*align\s+(\d+)")
_SPACE = re.compile(r"addrspace\s*\([^)]*\)")

Node = Any  # what the transformer returns for a rule


class _Forward(Value):
    __slots__ = ("key", "line")

    def __init__(self, type: Type, key: str, line: int) -> None:
        self.type, self.key, self.line = type, key, line


def _words(tokens: Sequence[str]) -> str:
    return "".join(t if t[0] == "," else f" {t}" for t in tokens).lstrip() if tokens else ""


def _split_align(text: str) -> tuple[str, int]:
    found = _ALIGN.search(text)
    return (text[: found.start()] + text[found.end() :], int(found[1])) if found else (text, 0)


def _opcode(token: Token) -> tuple[str, tuple[str, ...]]:
    if token.isalpha():
        return str(token), ()
    op, *flags = re.findall(r"\w+(?:\s*\(.*\))?", token) if "(" in token else token.split()
    return op, tuple(flags)


class _Builder(Transformer[Token, Module]):
    def reset(self) -> None:
        self.module = Module()
        self.locals: dict[str, Value] = {}
        self.simple_types: dict[str, Type] = {}
        self.named: dict[str, Type] = {}
        self.unresolved: list[ir.User] = []  # the constants and verbatim texts, which may hold a `_Forward`
        self.unresolved_before = 0  # how many of them precede the current function
        self.current_line = 0

    # Types

    def simple_type(self, c: list[Token]) -> Type:
        self.current_line = c[0].line or 0
        found = self.simple_types.get(c[0].value)
        if found is None:
            found = self.simple_types[c[0].value] = literals.simple_type(c[0].value)
        return found

    def named_type(self, c: list[Token]) -> Type:
        text = literals.canonical(c[0])
        return self.named.get(text) or self.named.setdefault(text, Type("opaque", text))

    def typed_pointer(self, c: Node) -> Type:
        return types.pointer(literals.address_space(c[1] or ""))

    def vector_type(self, c: Node) -> Type:
        return (types.scalable if c[0] else types.vector)(c[2], int(c[1]))

    def array_type(self, c: Node) -> Type:
        return types.array(c[1], int(c[0]))

    def struct_type(self, c: Node) -> Type:
        return types.struct(c[0] or ())

    def packed_type(self, c: Node) -> Type:
        return types.struct(c[0] or (), packed=True)

    def function_type(self, c: Node) -> Type:
        listed = c[1] or []
        return types.function(c[0], [t for t in listed if t is not None], None in listed)

    def target_type(self, c: Node) -> Type:
        return types.target(str(c[0]), [p if isinstance(p, Type) else int(p) for p in c[1:]])

    def dots(self, c: Node) -> None:
        return None

    def _list(self, c: Node) -> Node:
        return c

    type_list = parameters = operands = arguments = bundles = bundle = edge = header = parameter = body = _list

    def words(self, c: list[Token]) -> str:
        return _words(c)

    trailer = words

    # Values

    def _value(self, t: Type, node: Node) -> Value:
        if node.__class__ is Token:
            kind = node.type
            if kind == "LOCAL":
                key = node.value if node[1] != '"' else literals.canonical(node)
                if t is types.LABEL:
                    return self._block(key)
                return self.locals.get(key) or _Forward(t, key, node.line)
            if kind == "GLOBAL":
                key = literals.canonical(node)
                return self.module.symbols.get(key[1:]) or _Forward(t, key, node.line)
            return self._verbatim(t, node) if kind == "VERBATIM" else literals.constant(t, node.value)
        if isinstance(node, Value):
            return node
        members, is_splat = node
        if t.kind == "scalable":
            made: ir.User = Verbatim(t, f"splat ({members[0].type} \0)", members)
        else:
            made = ir.Aggregate(t, members * t.count if is_splat else members)
        self.unresolved.append(made)
        return made

    def _block(self, key: str) -> Block:
        found = self.locals.get(key)
        if not isinstance(found, Block):
            found = self.locals[key] = Block(literals.local_name(key))
        return found

    def _verbatim(self, t: Type, token: Token, text: str = "") -> Verbatim:
        """Keep the text, but follow the values that it names."""
        made = Verbatim(t, "")

        def mention(found: re.Match[str]) -> str:
            key = literals.canonical(found[1]) if found[1] else ""
            if not key or key in self.module.types or (key[0] == "%" and token.startswith("blockaddress")):
                return "" if found[0][0] == ";" else found[0]
            made.operands.append(_Forward(types.VOID, key, token.line or 0))
            return "\0"

        made.text = text or str(token)
        if "%" in made.text or "@" in made.text:
            made.text = _MENTION.sub(mention, made.text).rstrip()
            self.unresolved.append(made)
        return made

    def typed(self, c: Node) -> Value:
        return self._value(c[0], c[1])

    def members(self, c: Node) -> Node:
        return c[0] or [], False

    def splat(self, c: Node) -> Node:
        return c, True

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

    # Instructions

    def _instr(self, token: Token, t: Type, operands: list[Value]) -> Instr:
        op, flags = _opcode(token)
        return Instr(op, t, operands, flags=flags, line=token.line or 0)

    def binary(self, c: Node) -> Instr:
        return self._instr(c[0], c[1], [self._value(c[1], c[2]), self._value(c[1], c[3])])

    def compare(self, c: Node) -> Instr:
        made = self.binary(c)
        made.detail, made.flags = made.flags[-1], made.flags[:-1]
        made.type = types.scalable(types.I1, c[1].count) if c[1].kind == "scalable" else c[1].with_scalar(types.I1)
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
        make = types.scalable if mask.type.kind == "scalable" else types.vector
        made = self._instr(c[0], make(first.type.parts[0], mask.type.count), [first, second])
        lanes = (ir.member(mask, i) for i in range(mask.type.count))
        made.indices = tuple(lane.bits if isinstance(lane, Const) else -1 for lane in lanes)
        return made

    def gep(self, c: Node) -> Instr:
        lanes = max(operand.type.lanes for operand in c[2])
        pointer = c[2][0].type.scalar
        made = self._instr(c[0], types.vector(pointer, lanes) if lanes else pointer, c[2])
        made.source = c[1]
        return made

    def aggregate(self, c: Node) -> Instr:
        made = self._instr(c[0], c[1].type, [x for x in c[1:] if isinstance(x, Value)])
        made.indices = tuple(int(x) for x in c[1:] if isinstance(x, Token))
        for index in made.indices if made.op == "extractvalue" else ():
            made.type = made.type.member(index)
        return made

    def alloca(self, c: Node) -> Instr:
        made = self._instr(c[0], types.pointer(literals.address_space(c[3])), [c[2]] if c[2] else [])
        made.source, made.align = c[1], _split_align(c[3])[1]
        return made

    def _access(self, token: Token, t: Type, operands: list[Value], words: str) -> Instr:
        made = self._instr(token, t, operands)
        made.ordering, made.align = _split_align(words)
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
        return self._access(c[0], types.VOID, [], str(c[1]))

    def phi(self, c: Node) -> Instr:
        edges = [edge for edge in c[2:] if edge]
        made = self._instr(c[0], c[1], [self._value(c[1], value) for value, _ in edges])
        made.blocks = [self._block(literals.canonical(label)) for _, label in edges]
        return made

    def argument(self, c: Node) -> Node:
        return self._value(c[0], c[2]), c[1]

    def metadata_argument(self, c: Node) -> Node:
        return self._verbatim(types.METADATA, c[0], c[0].removeprefix("metadata").strip()), ""

    def forwarded(self, c: Node) -> Node:
        return Verbatim(types.keyword(""), "..."), ""

    def call(self, c: Node) -> Instr:
        tail, token, prefix, t, callee, arguments, suffix, bundles = c
        arguments, bundles = arguments or [], [(str(tag), listed or []) for tag, listed in bundles or ()]
        operands = [value for value, _ in arguments] + [value for _, listed in bundles for value, _ in listed]
        operands.append(self._value(types.pointer(literals.address_space(prefix)), callee))
        made = self._instr(token, t.parts[0] if t.kind == "function" else t, operands)
        made.source = t if t.kind == "function" else None
        counts = tuple((tag, len(listed)) for tag, listed in bundles)
        made.site = CallSite(str(tail or ""), prefix, tuple(words for _, words in arguments), suffix, counts)
        return made

    def ret(self, c: Node) -> Instr:
        return Instr("ret", types.VOID, c[1:], line=c[0].line)

    def br(self, c: Node) -> Instr:
        listed = [value for group in c[1:] for value in group]
        made = self._instr(c[0], types.VOID, [value for value in listed if not isinstance(value, Block)])
        made.blocks = [value for value in listed if isinstance(value, Block)]
        return made

    switch = unreachable = br

    def other(self, c: list[Token]) -> Instr:
        text = self._verbatim(types.VOID, c[0])
        made = Instr(c[0].split()[0], literals.unmodelled_result(c[0]), text.operands, line=c[0].line or 0)
        made.detail = text.text
        return made

    def record(self, c: list[Token]) -> Instr:
        op, _, rest = c[0].partition("(")
        return Instr(op.strip(), types.VOID, [self._verbatim(types.METADATA, c[0], rest[:-1])], line=c[0].line or 0)

    def statement(self, c: Node) -> Node:
        made = c[1]
        if len(c) > 2:
            made.metadata = "".join(c[2:])
        if c[0] is None:
            return made, ""
        key = literals.canonical(c[0][:-1].rstrip())
        made.name, made.line = literals.local_name(key), c[0].line
        self.locals[key] = made
        return made, key

    # Top-level entities

    def line_of_text(self, c: list[Token]) -> None:
        token, module = c[0], self.module
        if token[0] in "!^":
            module.metadata.append(self._verbatim(types.METADATA, token))
        elif token.startswith("attributes"):
            head, _, inside = token.partition("{")
            number = int(head.split("#")[1].strip("= \t\r\n"))
            module.groups[number] = f"{module.groups.get(number, '')} {inside[:-1].strip()}".strip()
        elif not token.startswith("target"):
            module.header.append(str(token))
        elif "datalayout" in token.partition("=")[0]:
            module.data_layout = token.split('"')[1]
        else:
            module.triple = token.split('"')[1]

    def type_definition(self, c: Node) -> None:
        text = literals.canonical(c[0][:-1].rstrip())
        if len(c) > 1 and (c[1].kind != "struct" or c[1].text[0] == "%"):
            self.named[text] = c[1]  # an old-style alias
            return
        made = self.module.types[text] = self.named.setdefault(text, Type("opaque", text))
        if len(c) > 1:
            made.kind, made.parts, made.count, made.packed = "struct", c[1].parts, c[1].count, c[1].packed

    def variable(self, c: Node) -> None:
        name, prefix, keyword, content, initializer, suffix = c
        value = None if initializer is None else self._value(content, initializer)
        space = value.type.space if keyword == "alias" and value else literals.address_space(prefix)
        key = literals.canonical(name[:-1].rstrip())
        made = Variable(key[1:], content, value, prefix, str(keyword), space)
        (made.suffix, made.align), made.line = _split_align(suffix), name.line
        self.module.symbols[made.name] = made

    def metadata_parameter(self, c: list[Token]) -> Node:
        return types.METADATA, "", None

    def declaration(self, c: Node) -> Function:
        token, prefix, (result, name, parameters), suffix = c[:4]
        listed = [p for p in parameters or () if p is not None]
        arguments = [Argument(t, literals.local_name(literals.canonical(n)) if n else "", w) for t, w, n in listed]
        made = Function(literals.canonical(name)[1:], result, arguments, prefix, suffix, token.line)
        made.variadic = len(listed) < len(parameters or ())
        if found := _SPACE.search(suffix):
            made.type = types.pointer(literals.address_space(found[0]))
        self.module.symbols[made.name] = made
        return made

    def signature(self, c: Node) -> Node:
        made = self.declaration(c)
        self.locals, self.unresolved_before = {}, len(self.unresolved)
        number = 0
        for argument, (_, _, name) in zip(made.parameters, c[2][2] or (), strict=False):
            key = literals.canonical(name) if name else f"%{number}"
            self.locals[key] = argument
            number = number if argument.name else int(key[1:]) + 1
        return made, number

    def definition(self, c: Node) -> None:
        (function, number), body = c
        block = None
        for item in body:
            if isinstance(item, Token) or block is None:
                key = literals.canonical(f"%{item[:-1]}") if isinstance(item, Token) else f"%{number}"
                function.blocks.append(block := self._block(key))
                number = number if block.name else int(key[1:]) + 1
                if isinstance(item, Token):
                    continue
            instr, key = (item, "") if isinstance(item, Instr) else item
            if not key and instr.type is not types.VOID:
                self.locals[key := f"%{number}"] = instr
            if key and not instr.name:
                number = int(key[1:]) + 1
            block.instrs.append(instr)
            block = None if instr.op in ir.TERMINATORS else block
        self._resolve([*function.instructions(), *self.unresolved[self.unresolved_before :]], "%")
        self._check_blocks(function)

    def _check_blocks(self, function: Function) -> None:
        placed = set(function.blocks)
        for instr in function.instructions():
            if instr.detail and not instr.blocks:
                instr.blocks = [operand for operand in instr.operands if isinstance(operand, Block)]
            if not placed.issuperset(instr.blocks):
                raise InputError("use of an undefined label", instr.line)
        if not placed or not all(b.instrs and b.instrs[-1].op in ir.TERMINATORS for b in function.blocks):
            raise InputError(f"a block of @{function.name} has no terminator", function.line)

    def _find(self, forward: _Forward) -> Value:
        key = forward.key
        found = self.locals.get(key) if key[0] == "%" else self.module.symbols.get(key[1:])
        if found is None and key in self.named:
            return Verbatim(types.VOID, key)
        if found is None:
            raise InputError(f"use of undefined value '{key}'", forward.line)
        return found

    def _resolve(self, users: Sequence[ir.User], sigil: str) -> None:
        for user in users:
            for index, operand in enumerate(user.operands):
                if isinstance(operand, _Forward) and operand.key[0] in sigil:
                    user.operands[index] = self._find(operand)

    def start(self, c: Node) -> Module:
        module, self.locals = self.module, {}
        instrs = [instr for function in module.definitions for instr in function.instructions()]
        for instr in instrs:  # LLVM declares an intrinsic at its first call
            callee = instr.operands[-1] if instr.op == "call" else None
            if isinstance(callee, _Forward) and callee.key.startswith("@llvm."):
                module.declare(callee.key[1:], instr.type, [a.type for a in instr.arguments])
        self._resolve([*instrs, *self.unresolved], "%@")
        for variable in module.variables:
            if isinstance(variable.initializer, _Forward):
                variable.initializer = self._find(variable.initializer)
        _check_nesting(module)
        return module


def _check_nesting(module: Module) -> None:
    """Named structs nest without brackets, so the lexer's limit does not cover them."""
    level = set(module.types.values())
    for _ in range(MAX_NESTING):
        level = {part for t in level if t.is_composite for part in t.parts}
    if level:
        raise LimitError(f"a struct contains itself, or is nested past the limit of {MAX_NESTING}")


@cache
def _parser() -> tuple[Lark, _Builder, Lock]:
    builder = _Builder()
    grammar = files("frontend").joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer=IRLexer, transformer=builder), builder, Lock()


def parse(text: str) -> Module:
    """Parse without verifying; `frontend.reader.read` does both. Raises InputError."""
    parser, builder, lock = _parser()
    with lock:
        builder.reset()
        try:
            module: Node = parser.parse(text)
            return module
        except UnexpectedInput as error:
            token = getattr(error, "token", None)
            if token is None or token.type == "$END":
                raise InputError("unexpected end of input", text.rstrip().count("\n") + 1) from None
            column = token.start_pos - text.rfind("\n", 0, token.start_pos)
            raise InputError(f"unexpected '{token[:40]}'", token.line, column) from None
        except LanewiseError as error:
            if error.diagnostic.line:
                raise
            raise type(error)(error.diagnostic.message, builder.current_line) from None
        except (ValueError, LookupError, AttributeError, TypeError):  # ill-typed text that the grammar lets through
            raise InputError("malformed constant or instruction", builder.current_line) from None
        finally:
            builder.reset()
