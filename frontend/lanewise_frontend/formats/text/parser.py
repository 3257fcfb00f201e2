"""Build a module from text: the top-level rules of grammar.lark, and the resolution of names."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from lanewise_frontend import ir
from lanewise_frontend.errors import InputError, LanewiseError, LimitError
from lanewise_frontend.formats.text import lalr, literals, shapes
from lanewise_frontend.formats.text import parse_attributes as attrs
from lanewise_frontend.formats.text.lexer import Lexer, Token
from lanewise_frontend.formats.text.parse_instructions import InstructionBuilder
from lanewise_frontend.formats.text.parse_values import Forward, Node, used_as
from lanewise_frontend.formats.text.source import nesting, without_comments
from lanewise_frontend.ir import Argument, Block, Function, Instr, Module, Value, Variable, Verbatim, types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attributes
from lanewise_frontend.ir.ops import mangled_type
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_NESTING, MAX_TYPE_TEXT


class _Builder(InstructionBuilder):
    def __init__(self, depth: int, keeps_pointees: bool) -> None:
        super().__init__(depth, keeps_pointees)
        self._waiting: list[Instr] = []  # the instructions that may hold a `Forward`
        self._waiting_before = 0  # how many of them precede the current function

    def recall(self, result: str, text: str, line: int) -> Token | None:
        return shapes.familiar(result, text, line, self.module.data_layout, self.keeps_pointees)

    def familiar(self, c: Node) -> tuple[Instr, str]:
        token: shapes.Familiar = c[0]
        template, names, line = token.template, token.names, token.line
        made, waits = template.instr.copy(), False
        for position, hole, t in template.values:
            made.operands[position] = value = self._named(t, names[hole], line)
            waits = waits or isinstance(value, Forward)
        for position, constant in template.aggregates:
            made.operands[position] = ir.Aggregate(constant.type, constant.operands)
        if template.labels:
            made.blocks = [self._block(names[hole]) for hole in template.labels]
        if waits:
            self._waiting.append(made)
        if len(c) > 1:
            made.metadata = self.attachments(c[1:])
        made.line = self.current_line = line
        return self._defined(made, token.value)

    def statement(self, c: Node) -> tuple[Instr, str]:
        made: Instr = c[1]
        self._waiting.append(made)
        if len(c) > 2:
            made.metadata = self.attachments(c[2:])
        if c[0] is None:
            return made, ""
        made.line = c[0].line
        return self._defined(made, literals.canonical(c[0].value[:-1].rstrip()))

    def _defined(self, instr: Instr, key: str) -> tuple[Instr, str]:
        if key:
            instr.name, self.locals[key] = literals.local_name(key), instr
        return instr, key

    def line_of_text(self, c: list[Token]) -> None:
        text, module = c[0].value, self.module
        if text[0] == "!":
            self.metadata_definition(c[0])
        elif text.startswith("attributes"):
            head, _, inside = text.partition("{")
            number = int(head.split("#")[1].strip("= \t\r\n"))
            module.groups[number] = Attributes(self.attributes(inside[:-1]), number)
        elif not text.startswith("target"):
            module.header.append(literals.tidy(text))
        elif "datalayout" in text.partition("=")[0]:
            module.data_layout = text.split('"')[1]
        else:
            module.triple = text.split('"')[1]

    def type_definition(self, c: Node) -> None:
        text = literals.canonical(c[0].value[:-1].rstrip())
        if len(c) > 1 and (c[1].kind != "struct" or c[1].text[0] == "%"):
            self.named[text] = c[1]  # an old-style alias, which is written out wherever it is used
            nesting(c[1].text, c[0].line)
            if len(c[1].text) > MAX_TYPE_TEXT:
                raise LimitError(f"{text} is past the limit of {MAX_TYPE_TEXT} characters when written out", c[0].line)
            return
        made = self.module.types[text] = self.named.setdefault(text, Type("opaque", text))
        if len(c) > 1:
            self.struct_lines[made] = c[0].line
            made.kind, made.parts, made.count, made.packed = "struct", c[1].parts, c[1].count, c[1].packed

    def variable(self, c: Node) -> None:
        name, prefix, keyword, content, initializer, suffix = c
        value = None if initializer is None else self._value(content, initializer)
        space = value.type.space if keyword.value == "alias" and value else self._pointer_of(prefix).space
        key = literals.canonical(name.value[:-1].rstrip())
        made = Variable(key[1:], content, value, "", keyword.value, space)
        made.line, made.qualifiers = name.line, self._add_symbol(made, prefix).without("addrspace")
        words = self._take_trailer(made, suffix)
        made.attributes = Attributes(word for word in words if word.is_string or word.name == attrs.GROUP)
        made.placement = Attributes(word for word in words if not word.is_string and word.name != attrs.GROUP)

    def _add_symbol(self, symbol: ir.Symbol, words: Attributes) -> Attributes:
        """Add a symbol to the module, with the linkage that the words state. Returns the other words."""
        self.module.symbols[symbol.name] = symbol
        linkage, rest = attrs.partition(words, attrs.LINKAGES)
        symbol.linkage = str(linkage)
        return rest

    def _take_trailer(self, symbol: ir.Symbol, tokens: list[Token]) -> Attributes:
        """Take a symbol's metadata and alignment from the tokens around it. Returns the other words."""
        symbol.metadata = self.attachments([token for token in tokens if token.type == "ATTACHMENT"])
        words = self.words([token for token in tokens if token.type not in ("ATTACHMENT", "FUNCTION_DATA")])
        symbol.align = words.number("align")
        return words.without("align")

    def metadata_parameter(self, c: list[Token]) -> Node:
        return types.METADATA, NO_ATTRIBUTES, None

    def declaration(self, c: Node) -> Function:
        token, before, header, after = c
        words = self.words([each for each in before if each.type != "ATTACHMENT"])
        return self._function(token, words, header, [*(each for each in before if each.type == "ATTACHMENT"), *after])

    def _function(self, token: Token, before: Attributes, header: Node, after: list[Token]) -> Function:
        result, name, parameters = header
        listed = [p for p in parameters or () if p is not None]
        arguments = [
            Argument(t, literals.local_name(literals.canonical(n.value)) if n else "", w) for t, w, n in listed
        ]
        made = Function(literals.canonical(name.value)[1:], result, arguments, line=token.line)
        made.variadic = len(listed) < len(parameters or ())
        qualifiers, rest = attrs.partition(self._add_symbol(made, before), attrs.QUALIFIERS)
        made.convention, made.result_attributes = attrs.split_convention(rest)
        unnamed, rest = attrs.partition(self._take_trailer(made, after), attrs.UNNAMED)
        made.type, made.qualifiers = self._pointer_of(rest, "P"), qualifiers + unnamed
        made.placement, made.attributes = attrs.partition(rest.without("addrspace"), attrs.PLACEMENT)
        made.data = [self._verbatim(types.VOID, each) for each in after if each.type == "FUNCTION_DATA"]
        return made

    def signature(self, c: Node) -> Node:
        made = self._function(*c)
        self.locals, self.unresolved_before, self._waiting_before = {}, len(self.unresolved), len(self._waiting)
        number = 0
        for argument, (_, _, name) in zip(made.parameters, c[2][2] or (), strict=False):
            key = literals.canonical(name.value) if name else f"%{number}"
            self.locals[key] = argument
            number = number if argument.name else int(key[1:]) + 1
        return made, number

    def definition(self, c: Node) -> None:
        (function, number), body = c
        block = None
        for item in body:
            if isinstance(item, Token) or block is None:
                key = literals.label(item.value) if isinstance(item, Token) else f"%{number}"
                function.blocks.append(block := self._block(key))
                if not block.name:
                    self.numbered[f"@{function.name}", key], number = block, int(key[1:]) + 1
                if isinstance(item, Token):
                    continue
            instr, key = (item, "") if isinstance(item, Instr) else item
            if not key and instr.type is not types.VOID:
                self.locals[key := f"%{number}"] = instr
            if key and not instr.name:
                number = int(key[1:]) + 1
            block.instrs.append(instr)
            block = None if instr.op in ir.TERMINATORS else block
        self._resolve([*self._waiting[self._waiting_before :], *self.unresolved[self.unresolved_before :]], "%")
        self._check_blocks(function)

    def _check_blocks(self, function: Function) -> None:
        placed = set(function.blocks)
        for block in function.blocks:
            for instr in block.instrs:
                if instr.detail and not instr.blocks:
                    instr.blocks = [operand for operand in instr.operands if isinstance(operand, Block)]
                if instr.blocks and not placed.issuperset(instr.blocks):
                    raise InputError("use of an undefined label", instr.line)
        if not placed or not all(b.instrs and b.instrs[-1].op in ir.TERMINATORS for b in function.blocks):
            raise InputError(f"a block of @{function.name} has no terminator", function.line)

    def _find(self, forward: Forward) -> Value:
        key = forward.key
        found = self.locals.get(key) if key[0] == "%" else self.module.symbols.get(key[1:])
        if found is None and key in self.named:
            return Verbatim(types.VOID, self.named[key].text)
        if found is None:
            raise InputError(f"use of undefined value '{key}'", forward.line)
        return used_as(found, forward.type, key, forward.line)

    def _resolve(self, users: Sequence[ir.User], sigil: str) -> None:
        for user in users:
            for index, operand in enumerate(user.operands):
                if isinstance(operand, Forward) and operand.key[0] in sigil:
                    user.operands[index] = self._find(operand)

    def _declare_intrinsics(self, instrs: list[Instr]) -> None:
        """LLVM declares an intrinsic at its first call, where one name without suffixes may serve several types."""
        declared = set(self.module.symbols)
        first_types: dict[str, list[Type]] = {}
        for instr in instrs:
            callee = instr.operands[-1] if instr.op == "call" else None
            if isinstance(callee, Forward) and callee.key.startswith("@llvm.") and callee.key[1:] not in declared:
                signature = [instr.type, *(argument.type for argument in instr.arguments)]
                first = first_types.setdefault(callee.key, signature)
                changed = dict.fromkeys(t for t, other in zip(signature, first, strict=False) if t is not other)
                name = ".".join([callee.key[1:], *(re.sub(r"[^\w.]", "_", mangled_type(t)) for t in changed)])
                instr.operands[-1] = self.module.declare(name, instr.type, signature[1:])

    def _expanded(self, words: Attributes) -> Attributes:
        found = NO_ATTRIBUTES
        for word in words.items:
            if word.name == attrs.GROUP and isinstance(word.value, int):
                found += self.module.groups.get(word.value, NO_ATTRIBUTES)
            else:
                found += Attributes([word])
        return found

    def _expand_groups(self) -> None:
        """Put the attributes of each `#N` in its place. Groups are defined after their uses."""
        for symbol in self.module.symbols.values():
            symbol.attributes = self._expanded(symbol.attributes)
        expanded: dict[ir.CallSite, ir.CallSite] = {}
        for instr in self.module.instructions():
            if (site := instr.site) is not None:
                if (found := expanded.get(site)) is None:
                    found = expanded[site] = replace(site, attributes=self._expanded(site.attributes))
                instr.site = found

    def start(self, c: Node) -> Module:
        module, self.locals = self.module, {}
        self._declare_intrinsics(self._waiting)
        self._expand_groups()
        self.finish_metadata()
        for place, name in self.addressed.items():
            self.numbered[place].name = name[1:]
        self._resolve([*self._waiting, *self.unresolved], "%@")
        for variable in module.variables:
            if isinstance(variable.initializer, Forward):
                variable.initializer = self._find(variable.initializer)
        _check_nesting(self.struct_lines)
        return module


def _height(t: Type, room: int, known: dict[Type, int]) -> int:
    if t.is_composite and t not in known:
        known[t] = 1 + max([_height(part, room - 1, known) for part in t.parts if room], default=0)
    return known.get(t, 0)


def _check_nesting(structs: Mapping[Type, int]) -> None:
    """Check how deeply named structs nest, which their brackets do not show. `structs` gives the line of each."""
    heights: dict[Type, int] = {}
    for t, line in structs.items():
        if _height(t, MAX_NESTING, heights) > MAX_NESTING:
            raise LimitError(f"{t} contains itself, or is nested past the limit of {MAX_NESTING}", line)


def parse(text: str, keeps_pointees: bool = False) -> Module:
    """Parse without verifying; `lanewise_frontend.formats.reader.read` does both. Raises InputError.

    `T*` is read as `ptr` unless `keeps_pointees`, which is for `formats.pointers.erase`.
    """
    text = without_comments(text)
    depth = nesting(text)
    builder = _Builder(depth, keeps_pointees)
    lexer = Lexer(text, depth, recall=builder.recall)
    try:
        module: Module = lalr.run(lexer.tokens(), builder)
        return module
    except lalr.UnexpectedToken:
        raise lexer.unexpected() from None
    except LanewiseError as error:
        if error.diagnostic.line:
            raise
        raise type(error)(error.diagnostic.message, builder.current_line) from None
    except (ValueError, LookupError, AttributeError, TypeError):  # ill-typed text that the grammar lets through
        raise InputError("malformed constant or instruction", builder.current_line) from None
