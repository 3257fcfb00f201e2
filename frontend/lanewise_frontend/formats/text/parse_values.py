"""The parser's types and values: a method for each such rule of grammar.lark.

Names may be used before they are defined. A type or block is made at its first mention and filled in later; any
other name gets a `Forward` that is replaced at the end of its function or of the module.
"""

from __future__ import annotations

import re
from itertools import chain
from typing import Any

from lanewise_frontend import ir
from lanewise_frontend.errors import InputError, LimitError
from lanewise_frontend.formats.pointers import erased
from lanewise_frontend.formats.text import lalr, literals
from lanewise_frontend.formats.text.lexer import Lexer, Token
from lanewise_frontend.formats.text.parse_attributes import keywords, parse_attributes
from lanewise_frontend.formats.text.terminals import NAME, STRING
from lanewise_frontend.ir import Block, Module, Value, Verbatim, types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attributes
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_NESTING

_MENTION = re.compile(rf"{STRING}|([%@]{NAME})")
_HAS_TYPE = re.compile(r"byval|byref|sret|inalloca|preallocated|elementtype|range")
_LANES = re.compile(rf"{STRING}|<\s*+(\d++)")
_BEFORE_A_TYPE = re.compile(
    r"(?:^|[(\[{<,]|\s(?:x|catch|filter)|\b(?:personality|prefix|prologue|invoke|landingpad))\s*\Z"
)

Node = Any  # what a rule's method returns


class Forward(Value):
    __slots__ = ("key", "line")

    def __init__(self, type: Type, key: str, line: int) -> None:
        self.type, self.key, self.line = type, key, line


def used_as(value: Value, t: Type, key: str, line: int) -> Value:
    """Check the type that a use states for a local value, since templates trust it. `void` states none.

    An instruction that is kept as text is given that type instead.
    """
    if value.type is t or t is types.VOID or key[0] == "@":
        return value
    if isinstance(value, ir.Instr) and value.is_unmodelled:
        value.type = t
    elif erased(value.type) is not erased(t):
        raise InputError(f"'{key}' defined with type '{value.type}' but expected '{t}'", line)
    return value


class ValueBuilder:
    def __init__(self, depth: int, keeps_pointees: bool) -> None:
        """`depth` is at least the nesting of the text's brackets."""
        self.module, self._depth, self.keeps_pointees = Module(), depth, keeps_pointees
        self._attributes: dict[str, Attributes] = {}
        self.locals: dict[str, Value] = {}
        self.simple_types: dict[str, Type] = {}
        self.numbers: dict[tuple[Type, str], Value] = {}
        self.named: dict[str, Type] = {}
        self.unresolved: list[ir.User] = []  # the constants, metadata and verbatim texts, which may hold a `Forward`
        self.unresolved_before = 0  # how many of them precede the current function
        self.addressed: dict[tuple[str, str], str] = {}  # new names, by function and block
        self.numbered: dict[tuple[str, str], Block] = {}
        self.struct_lines: dict[Type, int] = {}
        self.current_line = 0

    # Fragments

    def fragment(self, c: Node) -> Node:
        return c[0]

    def parse_fragment(self, text: str, line: int) -> Node:
        return lalr.run(chain([("_FRAGMENT", None)], Lexer(text, self._depth, line).tokens()), self)

    def _type_text(self, text: str) -> Type:
        found = self.parse_fragment(text, self.current_line)
        if not isinstance(found, Type):
            raise ValueError(text)
        return found

    def typed_text(self, text: str, line: int) -> Value:
        found = self.parse_fragment(text, line)
        if not isinstance(found, Value):
            raise ValueError(text)
        return found

    def attributes(self, text: str) -> Attributes:
        if text not in self._attributes:
            self._attributes[text] = (
                parse_attributes(text, self._type_text) if _HAS_TYPE.search(text) else keywords(text)
            )
        return self._attributes[text]

    # Types

    def simple_type(self, c: list[Token]) -> Type:
        self.current_line = c[0].line
        found = self.simple_types.get(c[0].value)
        if found is None:
            found = self.simple_types[c[0].value] = literals.simple_type(c[0].value, self.module.data_layout)
        return found

    def named_type(self, c: list[Token]) -> Type:
        text = literals.canonical(c[0].value)
        return self.named.get(text) or self.named.setdefault(text, Type("opaque", text))

    def typed_pointer(self, c: Node) -> Type:
        opaque = self._pointer(c[1].value if c[1] else "")
        if not self.keeps_pointees:
            return opaque
        if c[0].height >= MAX_NESTING:
            raise LimitError(f"a pointer type is nested past the limit of {MAX_NESTING}")
        return types.typed_pointer(c[0], opaque.space)

    def _pointer(self, words: str, default: str = "") -> Type:
        return types.pointer(literals.address_space(words, self.module.data_layout, default))

    def vector_type(self, c: Node) -> Type:
        return (types.scalable if c[0] else types.vector)(c[2], int(c[1].value))

    def array_type(self, c: Node) -> Type:
        self.current_line = c[0].line
        return types.checked_array(c[1], int(c[0].value))

    def struct_type(self, c: Node) -> Type:
        return types.struct(c[0] or ())

    def packed_type(self, c: Node) -> Type:
        return types.struct(c[0] or (), packed=True)

    def function_type(self, c: Node) -> Type:
        if c[0].kind == "function":  # `i32()()...` would nest without limit, since its brackets do not
            raise InputError("invalid function return type")
        listed = c[1] or []
        return types.function(c[0], [t for t in listed if t is not None], None in listed)

    def target_type(self, c: Node) -> Type:
        return types.target(c[0].value, [p if isinstance(p, Type) else int(p.value) for p in c[1:]])

    def dots(self, c: Node) -> None:
        return None

    def listed(self, c: Node) -> Node:
        return c

    def words(self, c: list[Token]) -> Attributes:
        return self.attributes(" ".join([token.value for token in c])) if c else NO_ATTRIBUTES

    def suffix(self, c: list[Token]) -> str:
        """What follows the operands of an access: its scope, ordering and alignment."""
        texts = [token.value if token.value[0] == "," else f" {token.value}" for token in c]
        return literals.tidy("".join(texts).lstrip())

    def _pointer_of(self, words: Attributes, default: str = "") -> Type:
        """The pointer into the address space that these words state."""
        stated = next((w.spelled() for w in words if w.name == "addrspace" and not w.is_string), "")
        return self._pointer(stated, default)

    def _without_alias(self, mention: re.Match[str]) -> str:
        """Spell out a type alias in text that is kept, since its definition is not printed."""
        key = literals.canonical(mention[1]) if mention[1] else ""
        return self.named[key].text if key in self.named and self.named[key].text != key else mention[0]

    # Values

    def _value(self, t: Type, node: Node) -> Value:
        if isinstance(node, Token):
            kind = node.type
            if kind == "LOCAL" or kind == "GLOBAL":
                key = literals.canonical(node.value)
                return self._block(key) if t is types.LABEL and kind == "LOCAL" else self._named(t, key, node.line)
            if kind == "NUMBER":
                pair = t, node.value
                return self.numbers.get(pair) or self.numbers.setdefault(pair, literals.constant(*pair))
            return self._verbatim(t, node) if kind == "VERBATIM" else literals.constant(t, node.value)
        if isinstance(node, Value):
            return node
        members, is_splat = node
        if not (t.kind in ("vector", "scalable") if is_splat else t.is_composite and len(members) == t.count):
            raise ValueError(t)
        if t.kind == "scalable":
            made: ir.User = Verbatim(t, f"splat ({members[0].type} \0)", members)
        else:
            made = ir.Aggregate(t, members * t.count if is_splat else members)
        self.unresolved.append(made)
        return made

    def _named(self, t: Type, key: str, line: int) -> Value:
        found = self.locals.get(key) if key[0] == "%" else self.module.symbols.get(key[1:])
        if found is None:
            return Forward(t, key, line)
        return found if found.type is t else used_as(found, t, key, line)

    def _block(self, key: str) -> Block:
        found = self.locals.get(key)
        if not isinstance(found, Block):
            found = self.locals[key] = Block(literals.local_name(key))
        return found

    def _verbatim(self, t: Type, token: Token) -> Verbatim:
        """Keep a token as text, with the values that it names as operands, so that they can be renamed or replaced."""
        made = Verbatim(t, "")

        def mention(found: re.Match[str]) -> str:
            key = literals.canonical(found[1]) if found[1] else ""
            if key[:1] == "%" and token.value.startswith("blockaddress"):
                return self._addressed_block(made.operands[0], key)
            before = max(0, found.start() - 40), found.start()
            if not key or (key in self.named and _BEFORE_A_TYPE.search(found.string, *before)):
                return self._without_alias(found)
            made.operands.append(Forward(types.VOID, key, token.line))
            return "\0"

        made.text = literals.tidy(token.value)
        for count in filter(None, _LANES.findall(made.text) if "<" in made.text else ()):
            self.current_line = token.line
            types.check_lanes(int(count))  # LLVM would spell out a splat
        if "%" in made.text or "@" in made.text:
            made.text = _MENTION.sub(mention, made.text)
            self.unresolved.append(made)
        return made

    def _addressed_block(self, function: Node, key: str) -> str:
        """Give a name to a numbered block whose address is taken, because numbers change on printing."""
        if not literals.local_name(key):
            return self.addressed.setdefault((function.key, key), f"%addressed.{key[1:]}")
        return key

    def typed(self, c: Node) -> Value:
        return self._value(c[0], c[1])

    def members(self, c: Node) -> Node:
        return c[0] or [], False

    def splat(self, c: Node) -> Node:
        return c, True
