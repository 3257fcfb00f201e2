"""The parser's metadata. The lexer gives a node as one token, which is taken apart here."""

from __future__ import annotations

import re

from lanewise_frontend import ir
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text import literals
from lanewise_frontend.formats.text.brackets import split_commas
from lanewise_frontend.formats.text.lexer import Token
from lanewise_frontend.formats.text.parse_values import Forward, ValueBuilder
from lanewise_frontend.ir import Value, types
from lanewise_frontend.ir.metadata import MD_NULL, Attachments, MDNode, MDString, MDValue, MDWord

_ATTACHMENT = re.compile(r",?\s*!([-a-zA-Z$._\\][-\w$.\\]*+)\s*(.*)", re.DOTALL)
_NODE = re.compile(r"(distinct\s+)?!\s*(\w*)\s*[({](.*).", re.DOTALL)
_LABEL = re.compile(r"(\w+)\s*:\s*")
_INTEGER = re.compile(r"i(\d+)\s+(-?\d+)")
_TYPED = re.compile(r"(?:i\d+|ptr|half|bfloat|float|double)\b|[<\[%]")


class MetadataBuilder(ValueBuilder):
    def __init__(self, depth: int, keeps_pointees: bool) -> None:
        super().__init__(depth, keeps_pointees)
        self._numbered: dict[int, MDNode] = {}
        self._undefined: dict[int, int] = {}  # the line on which a node was first mentioned
        self._inline: dict[str, MDNode] = {}
        self._attachments: dict[tuple[str, ...], Attachments] = {}
        self._naming: list[MDNode] = []  # the inline nodes that may hold a symbol

    def metadata_definition(self, token: Token) -> None:
        name, _, text = (part.strip() for part in token.value[1:].partition("="))
        self.current_line = token.line
        if not name.isdecimal():
            members = [self._node(piece, token.line) for piece in split_commas(text[text.index("{") + 1 : -1])]
            self.module.named_metadata.setdefault(name, []).extend(members)
            return
        node = self._node(f"!{name}", token.line)
        self._fill(node, text, token.line)
        self._undefined.pop(int(name), None)
        self.module.nodes.append(node)

    def attachments(self, tokens: list[Token]) -> Attachments:
        key = tuple([token.value for token in tokens])
        if key not in self._attachments:
            found = [(match, token.line) for token in tokens if (match := _ATTACHMENT.match(token.value))]
            self._attachments[key] = Attachments((match[1], self._node(match[2], line)) for match, line in found)
        return self._attachments[key]

    def metadata_operand(self, text: str, line: int) -> Value:
        """An operand of a debug record, or what follows `metadata` in a call. It may mention local values."""
        if text.startswith("!DIArgList"):
            pieces = split_commas(text[text.index("(") + 1 : -1])
            made = MDValue([self.typed_text(piece, line) for piece in pieces], is_list=True)
        elif text.startswith(("!", "distinct")):
            return self._member(text, line, is_field=False)
        else:
            made = MDValue([self.typed_text(text, line)])
        self.unresolved.append(made)
        return made

    def finish_metadata(self) -> None:
        for number, line in self._undefined.items():
            raise InputError(f"use of undefined metadata '!{number}'", line)
        self.module.add_nodes(self._naming)

    def _node(self, text: str, line: int) -> MDNode:
        if text[1:].isdecimal():
            number = int(text[1:])
            if number not in self._numbered:
                self._numbered[number], self._undefined[number] = MDNode(), line
                self._numbered[number].number = number
            return self._numbered[number]
        if text in self._inline:
            return self._inline[text]
        node = MDNode()
        if self._fill(node, text, line):
            self._naming.append(node)
        if not node.distinct:
            self._inline[text] = node
        return node

    def _fill(self, node: MDNode, text: str, line: int) -> bool:
        """Give the node its operands. Returns whether a symbol is among them, or inside one."""
        found = _NODE.fullmatch(text)
        if not found:
            raise InputError("expected a metadata node", line)
        node.distinct, node.kind, pieces = bool(found[1]), found[2], split_commas(found[3])
        if node.kind and (labels := [label for piece in pieces if (label := _LABEL.match(piece))]):
            node.labels = tuple(label[1] for label in labels)
            pieces = [piece[label.end() :] for piece, label in zip(pieces, labels, strict=True)]
        node.operands = [self._member(piece, line, is_field=bool(node.kind)) for piece in pieces]
        names = "@" in text and any(isinstance(part, (ir.Symbol, Forward)) for part in ir.nested(node.operands))
        if names:
            self.unresolved.append(node)
        return names

    def _member(self, text: str, line: int, is_field: bool) -> Value:
        if text.startswith('!"'):
            return MDString(text[2:-1])
        if text.startswith(("!", "distinct")):
            return self._node(text, line)
        if text == "null":
            return MD_NULL
        if found := _INTEGER.fullmatch(text):
            return ir.Const(types.integer(int(found[1])), int(found[2]))
        return MDWord(literals.tidy(text)) if is_field and not _TYPED.match(text) else self.typed_text(text, line)
