"""Cut LLVM IR that has no comments into the coarse tokens of grammar.lark. Few tokens a line make parsing fast."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text import terminals
from lanewise_frontend.formats.text.source import place
from lanewise_frontend.formats.text.terminals import END


class Token:
    __slots__ = ("line", "type", "value")

    def __init__(self, type: str, value: str, line: int) -> None:
        self.type, self.value, self.line = type, value, line


Recall = Callable[[str, str, int], Token | None]  # from the name of an instruction's result, its text and its line


class Lexer:
    """`depth` is at least the nesting of the text's brackets. `recall` may make one token of a whole instruction."""

    def __init__(self, text: str, depth: int, first_line: int = 1, recall: Recall | None = None) -> None:
        self._text, self._first_line, self._recall = text, first_line, recall
        self._depth = max(depth, 2 * terminals.USUAL_DEPTH)  # so that most texts share their compiled patterns
        self._start = self._end = 0  # of the token that was read last

    def unexpected(self) -> InputError:
        """The error for the token that was read last."""
        text, start = self._text, self._start
        if start == len(text):
            return InputError("unexpected end of input", text.rstrip().count("\n") + 1)
        shown = text[start : min(self._end, start + 40)].partition("\n")[0]
        return InputError(f"unexpected {shown!r}", *place(text, start))

    def _match(self, usual: re.Pattern[str], position: int) -> re.Match[str]:
        """What the usual terminals take for stray text may be a rare terminal, or one that is nested deeply."""
        found = usual.match(self._text, position)
        assert found
        if found.lastgroup == "STRAY":
            for name, starts in (terminals.RARE | terminals.DEEP).items():
                if self._text.startswith(starts, position):
                    pattern = terminals.compiled(terminals.any_of([name]), self._depth)
                    if unusual := pattern.match(self._text, position):
                        return unusual
        return found

    def tokens(self) -> Iterator[tuple[str, Token | None]]:
        """Each terminal's name, with its token unless the grammar drops that."""
        text, line, recall, previous = self._text, self._first_line, self._recall, ""
        usual = terminals.compiled(terminals.USUAL_TOKEN, terminals.USUAL_DEPTH)
        position = len(text) - len(text.lstrip(" \t\r\f\v"))
        while previous != END:
            found = self._match(usual, position)
            kind = found.lastgroup or ""
            start, end, position = position, found.end(kind), found.end()
            value = text[start:end]
            if kind == "NEWLINE":
                line += value.count("\n")
                is_between_statements = previous != "LOCAL_EQ" and previous != "TAIL"
                while recall and is_between_statements and (whole := terminals.STATEMENT.match(text, position)):
                    result, instruction, gap = whole.groups("")
                    if (token := recall(result, instruction, line)) is None:
                        break
                    self._start, self._end = position, (position := whole.end())
                    line += gap.count("\n")
                    yield (previous := token.type), token
                continue
            if kind == "PUNCTUATION":
                kind = terminals.PUNCTUATION[value]
            elif kind == "OPCODE" or kind == "KEYWORD":
                kind = terminals.KINDS[value.split(None, 1)[0]]
            elif kind == "WORDS" and previous == "LOCAL_EQ":  # an instruction that is newer than LLVM 22
                rest = terminals.compiled(terminals.REST_OF_LINE, self._depth).match(text, start)
                assert rest
                kind, value, position = "OTHER", rest[0].rstrip(), rest.end()
            else:
                kind = terminals.RENAMED.get(kind, kind)
            if kind != "USE_ORDER":
                self._start, self._end, previous = start, end, kind
                yield kind, None if kind[0] == "_" else Token(kind, value, line)
            if "\n" in value:
                line += value.count("\n")
