"""Cut LLVM IR into the coarse tokens of grammar.lark. Few tokens a line is what makes parsing fast.

Requires a text without comments. A group is repeated as `(?>(?:x)*)`, since Python before 3.11.5 gets `(?:x)*+` wrong.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Final

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text.source import place

END: Final = "$END"
NAME = r'(?:[-\w$.]++|"[^"]*+")'
STRING = r'"[^"]*+"'
_END = r"(?![-\w$.:])"
_INSIDE = "\0"  # in the patterns below: whatever is between a pair of brackets
_PARENS = rf"\({_INSIDE}\)"
_NODE = rf"(?:distinct\s+)?!(?:\d++|{STRING}|\s*\{{{_INSIDE}\}}|\w++\s*{_PARENS})"
_BRACKETED = rf"[(\[{{<]{_INSIDE}[)\]}}>]"
_USUAL_DEPTH: Final = 3
_FLAG = (
    "nuw|nsw|exact|disjoint|nneg|samesign|inbounds|nusw|reassoc|nnan|ninf|nsz|arcp|contract|afn|fast|volatile|atomic"
    "|weak|inalloca|swifterror"
)
_FLAGS = rf"(?>(?:\s++(?:(?:{_FLAG}){_END}|inrange\s*\([^()]*+\)))*)"
_SCALAR = r"(?:i\d++|half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|ptr(?:\s++addrspace\s*\([^)]*\))?)"
_TYPE_WORDS = "void|label|token|x86_amx|x86_mmx"
_LITERALS = "true|false|null|none|undef|poison|zeroinitializer"

_OPCODES = {
    "BINARY": "fadd fmul fsub fdiv frem add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    "LOAD": "load",
    "STORE": "store",
    "CALL": "call",
    "GEP": "getelementptr",
    "SIMPLE": "select extractelement insertelement",
    "SHUFFLE": "shufflevector",
    "ALLOCA": "alloca",
    "UNARY": "fneg freeze",
    "CAST": "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast "
    "addrspacecast",
    "AGGREGATE": "extractvalue insertvalue",
    "PHI": "phi",
    "ATOMIC": "cmpxchg",
}
_KEYWORDS = {
    "RET": "ret", "BR": "br", "SWITCH": "switch", "UNREACHABLE": "unreachable", "FENCE": "fence", "DEFINE": "define",
    "DECLARE": "declare", "TAIL": "tail musttail notail", "STORAGE": "global constant alias ifunc", "_X": "x",
    "_TO": "to", "_TYPE_KEYWORD": "type", "_OPAQUE": "opaque", "_TARGET": "target", "_SPLAT": "splat",
}  # fmt: skip
_KINDS: Final = {
    word: kind for table in (_OPCODES, _KEYWORDS) for kind, words in table.items() for word in words.split()
}
_PUNCTUATION = dict(zip(",*([{<)]}>", ["_COMMA", "_STAR", "_LPAR", "_LBRACKET", "_LBRACE", "_LANGLE", "_RPAR",
                                       "_RBRACKET", "_RBRACE", "_RANGLE"], strict=True))  # fmt: skip
_UNMODELLED = (
    "invoke|callbr|landingpad|resume|indirectbr|va_arg|catchswitch|catchret|catchpad|cleanuppad|cleanupret|uselistorder"
)
_CONSTANT_WORDS = "asm|blockaddress|dso_local_equivalent|no_cfi|ptrauth"
_OTHER_WORDS = (
    "[if]cmp|atomicrmw|metadata|attributes|addrspace|personality|prefix|prologue|source_filename|module|uselistorder_bb"
)
_RESERVED = "|".join([*_KINDS, _SCALAR, _TYPE_WORDS, _LITERALS, _UNMODELLED, _CONSTANT_WORDS, _OTHER_WORDS])
_WORD = (
    rf"(?:(?:align|cc)\s++\d++|#\d++|{STRING}(?>\s*=\s*{STRING}|)(?!\s*[(:])"
    rf'|(?!(?:{_RESERVED}){_END}|c")[a-z_]\w*+{_END}(?>\s*+{_PARENS}|(?!\s*+\()))'
)
_REST_OF_LINE = rf'(?>(?:[^\n"(\[{{<}}]++|{STRING}|{_BRACKETED})*)'
_CONTINUED = rf"(?>(?:\s++(?:to|unwind|cleanup|catch|filter){_END}{_REST_OF_LINE})*)"
_ANY_TYPE = rf"\s*+(?:\w++|%{NAME}|{_BRACKETED})(?>(?:\s*+(?:\*|(?:addrspace\s*+)?{_PARENS}))*)"
_ANY_CONSTANT = rf"\s*+(?:(?:[a-z]++\s++)+{_PARENS}|c{STRING}|[-+\w.]++|@{NAME}|{_BRACKETED})"

_TERMINALS = {
    "NEWLINE": r"\n\s*+",
    "LOCAL_EQ": rf"%{NAME}\s*+=",
    "LOCAL": rf"%{NAME}",
    "ATTACHMENT": rf"(?:,\s*+)?![-a-zA-Z$._\\][-\w$.\\]*+\s*+{_NODE}",
    "MORE_WORDS": rf",\s*+(?=(?:align|section|partition|comdat|code_model|no_sanitize|sanitize_)\w*+{_END})"
    rf"{_WORD}(?>(?:\s++{_WORD})*)",
    "SPACE": r"(?:,\s*+)?addrspace\s*+\([^)]*+\)",
    "LABEL": rf"{NAME}:",
    "TYPE": rf"(?:{_SCALAR}|{_TYPE_WORDS})(?:(?<=\))|(?![-\w$.]))|<\d++ x {_SCALAR}>",
    "PUNCTUATION": r"[*(\[{<)\]}>]|,(?!\s*+!)",
    "NUMBER": r"(?:[us]?0x[KLMHR]?[0-9a-fA-F]++|[-+]?\d++(?:\.\d*+(?:[eE][-+]?\d++)?)?)",
    "OPCODE": rf"(?:{'|'.join(' '.join(_OPCODES.values()).split())}){_END}{_FLAGS}",
    "GLOBAL_EQ": rf"@{NAME}\s*+=",
    "GLOBAL": rf"@{NAME}",
    "LITERAL": rf"(?:{_LITERALS}){_END}",
    "COMPARE": rf"[if]cmp{_END}{_FLAGS}\s++\w++",
    "ATOMIC": rf"atomicrmw{_END}{_FLAGS}\s++\w++",
    "LINE": rf"(?:![-\w$.\\]++\s*+=\s*+{_NODE}|attributes\s++#\d++\s*+=\s*+\{{{_INSIDE}\}}"
    rf"|(?:target\s++\w++\s*+=|source_filename\s*+=|module\s++asm)\s*+{STRING}"
    rf"|\${NAME}\s*+=\s*+comdat\s++\w++)",
    "SUMMARY": rf"\^\d++\s*+={_REST_OF_LINE}",
    "USE_ORDER": rf"uselistorder(?:_bb)?{_END}{_REST_OF_LINE}",
    "RET_VOID": r"ret\s++void(?![-\w$.]|\s*+\()",
    "KEYWORD": rf"(?:{'|'.join(' '.join(_KEYWORDS.values()).split())}){_END}",
    "RECORD": rf"#dbg_\w++\s*+{_PARENS}",
    "METADATA": rf'metadata{_END}(?>(?:[^,()\[\]{{}}<>"]++|{STRING}|{_BRACKETED})*)',
    "BYTES": rf"c{STRING}",
    "VSCALE": r"vscale\s++x",
    "VERBATIM": rf"asm(?:\s++\w++)*\s*+{STRING}\s*+,\s*+{STRING}|(?:blockaddress|ptrauth)\s*+{_PARENS}"
    rf"|(?:dso_local_equivalent|no_cfi)\s++@{NAME}",
    "FUNCTION_DATA": rf"(?:personality|prefix|prologue){_END}{_ANY_TYPE}{_ANY_CONSTANT}",
    "OTHER": rf"(?:{_UNMODELLED}){_END}{_REST_OF_LINE}{_CONTINUED}",
    "STRING": rf"(?<=[(]){STRING}|{STRING}(?=\s*[(,)])",
    "WORDS": rf"{_WORD}(?>(?:[ \t]++{_WORD})*)",
    "_DOTS": r"\.\.\.",
    "END": r"\Z",
    "STRAY": r"\w++|.",
}
# To compile every terminal takes as long as to parse ten shaders. So those that few shaders have are left out of the
# usual pattern, which also stops at the usual depth. Each is compiled when text starts as it does.
_RARE: Final = {
    "RECORD": ("#dbg_",),
    "METADATA": ("metadata",),
    "SUMMARY": ("^",),
    "USE_ORDER": ("uselistorder",),
    "VERBATIM": tuple(_CONSTANT_WORDS.split("|")),
    "FUNCTION_DATA": ("personality", "prefix", "prologue"),
    "OTHER": tuple(_UNMODELLED.split("|")),
}
_DEEP: Final = {"ATTACHMENT": (",", "!"), "MORE_WORDS": (",",), "LINE": ("!", "attributes"), "WORDS": ("",)}
_RENAMED: Final = {"MORE_WORDS": "WORDS", "SUMMARY": "LINE", "END": END}


def _any_of(names: list[str]) -> str:
    """An empty group names each terminal. It comes last, since `re` is quick to skip what starts with a character."""
    return f"(?:{'|'.join(f'(?:{_TERMINALS[name]})(?P<{name}>)' for name in names)}){_BLANKS}"


_BLANKS = r"[ \t\r\f\v]*+"
_USUAL_TOKEN: Final = _any_of([name for name in _TERMINALS if name not in _RARE])

# An instruction on one line, up to its attachments or to what must start another statement.
_STARTS = " ".join([*_OPCODES.values(), "icmp fcmp atomicrmw ret br unreachable tail"]).replace(" ", "|")
_STATEMENT: Final = re.compile(
    rf'(?:(%[-\w$.]++) = )?((?:{_STARTS}) (?>(?:[^\n!",]++|,(?! !)|(?<![%@])"[^"\n%@]*+")*))'
    r"(?:(?=, !)|(\n\s*+)(?=%[-\w$.]++ =|\}|(?:store|call|tail|br|ret) |[-\w$.]++:|#dbg_))",
    re.ASCII,
)


def _balanced(depth: int) -> str:
    inside = rf'(?>(?:[^()\[\]{{}}<>"]++|{STRING}'
    return rf"{inside}|[(\[{{<]" * (depth - 1) + inside + r")*)[)\]}>]" * (depth - 1) + ")*)"


@cache
def _compiled(pattern: str, depth: int) -> re.Pattern[str]:
    """A regular expression cannot count brackets, so it is written out for as many as the text nests."""
    return re.compile(pattern.replace(_INSIDE, _balanced(depth)), re.ASCII)


_NESTING = re.compile(rf"{STRING}|[(\[{{<]|[)\]}}>]|,")
_STEPS = {**dict.fromkeys("([{<", 1), **dict.fromkeys(")]}>", -1)}


def closing(text: str, start: int) -> int:
    """Where the bracket that is open at `start` closes."""
    depth = 1
    for found in _NESTING.finditer(text, start):
        if not (depth := depth + _STEPS.get(found[0], 0)):
            return found.start()
    raise ValueError(text)


def split_commas(text: str) -> list[str]:
    """The parts between those commas that are in no brackets or quotes."""
    parts, depth, start = [], 0, 0
    for found in _NESTING.finditer(text):
        depth += _STEPS.get(found[0], 0)
        if not depth and found[0] == ",":
            parts.append(text[start : found.start()].strip())
            start = found.end()
    last = text[start:].strip()
    return [*parts, last] if parts or last else []


class Token:
    __slots__ = ("line", "type", "value")

    def __init__(self, type: str, value: str, line: int) -> None:
        self.type, self.value, self.line = type, value, line


Recall = Callable[[str, str, int], Token | None]  # from the name of an instruction's result, its text and its line


class Lexer:
    """`depth` is at least the nesting of the text's brackets. `recall` may make one token of a whole instruction."""

    def __init__(self, text: str, depth: int, first_line: int = 1, recall: Recall | None = None) -> None:
        self._text, self._first_line, self._recall = text, first_line, recall
        self._depth = max(depth, 2 * _USUAL_DEPTH)  # so that most texts share their compiled patterns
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
            for name, starts in (_RARE | _DEEP).items():
                may_match = self._text.startswith(starts, position)
                if may_match and (unusual := _compiled(_any_of([name]), self._depth).match(self._text, position)):
                    return unusual
        return found

    def tokens(self) -> Iterator[tuple[str, Token | None]]:
        """Each terminal's name, with its token unless the grammar drops that."""
        text, line, recall, previous = self._text, self._first_line, self._recall, ""
        usual, position = _compiled(_USUAL_TOKEN, _USUAL_DEPTH), len(text) - len(text.lstrip(" \t\r\f\v"))
        while previous != END:
            found = self._match(usual, position)
            kind = found.lastgroup or ""
            start, end, position = position, found.end(kind), found.end()
            value = text[start:end]
            if kind == "NEWLINE":
                line += value.count("\n")
                is_between_statements = previous != "LOCAL_EQ" and previous != "TAIL"
                while recall and is_between_statements and (whole := _STATEMENT.match(text, position)):
                    result, instruction, gap = whole.groups("")
                    if (token := recall(result, instruction, line)) is None:
                        break
                    self._start, self._end = position, (position := whole.end())
                    line += gap.count("\n")
                    yield (previous := token.type), token
                continue
            if kind == "PUNCTUATION":
                kind = _PUNCTUATION[value]
            elif kind == "OPCODE" or kind == "KEYWORD":
                kind = _KINDS[value.split(None, 1)[0]]
            elif kind == "WORDS" and previous == "LOCAL_EQ":  # an instruction that is newer than LLVM 22
                rest = _compiled(_REST_OF_LINE, self._depth).match(text, start)
                assert rest
                kind, value, position = "OTHER", rest[0].rstrip(), rest.end()
            else:
                kind = _RENAMED.get(kind, kind)
            if kind != "USE_ORDER":
                self._start, self._end, previous = start, end, kind
                yield kind, None if kind[0] == "_" else Token(kind, value, line)
            if "\n" in value:
                line += value.count("\n")
