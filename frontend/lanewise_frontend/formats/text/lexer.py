"""Cut LLVM IR into the coarse tokens of grammar.lark. Few tokens a line is what makes parsing fast.

Requires a text without comments. A group is repeated as `(?>(?:x)*)`, since Python before 3.11.5 gets `(?:x)*+` wrong.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text.source import place

END = "$END"
NAME = r'(?:[-\w$.]++|"[^"]*+")'
STRING = r'"[^"]*+"'
_END = r"(?![-\w$.:])"
_INSIDE = "\0"  # in the patterns below: whatever is between a pair of brackets
_PARENS = rf"\({_INSIDE}\)"
_NODE = rf"(?:distinct\s+)?!(?:\d++|{STRING}|\s*\{{{_INSIDE}\}}|\w++\s*{_PARENS})"
_BRACKETED = rf"[(\[{{<]{_INSIDE}[)\]}}>]"
_USUAL_DEPTH = 4
_FLAG = (
    "nuw|nsw|exact|disjoint|nneg|samesign|inbounds|nusw|reassoc|nnan|ninf|nsz|arcp|contract|afn|fast|volatile|atomic"
    "|weak|inalloca|swifterror"
)
_FLAGS = rf"(?>(?:\s++(?:(?:{_FLAG}){_END}|inrange\s*{_PARENS}))*)"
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
_KINDS = {word: kind for table in (_OPCODES, _KEYWORDS) for kind, words in table.items() for word in words.split()}
_PUNCTUATION = dict(zip(",*([{<)]}>", ["_COMMA", "_STAR", "_LPAR", "_LBRACKET", "_LBRACE", "_LANGLE", "_RPAR",
                                       "_RBRACKET", "_RBRACE", "_RANGLE"], strict=True))  # fmt: skip
_UNMODELLED = (
    "invoke|callbr|landingpad|resume|indirectbr|va_arg|catchswitch|catchret|catchpad|cleanuppad|cleanupret|uselistorder"
)
_CONSTANT_WORDS = "asm|blockaddress|dso_local_equivalent|no_cfi|ptrauth"
_OTHER_WORDS = "[if]cmp|atomicrmw|metadata|attributes|addrspace|personality|prefix|prologue|source_filename|module"
_RESERVED = "|".join([*_KINDS, _SCALAR, _TYPE_WORDS, _LITERALS, _UNMODELLED, _CONSTANT_WORDS, _OTHER_WORDS])
_WORD = (
    rf"(?:(?:align|cc)\s++\d++|#\d++|{STRING}(?>\s*=\s*{STRING}|)(?!\s*[(:])"
    rf'|(?!(?:{_RESERVED}){_END}|c")[a-z_]\w*+{_END}(?>\s*+{_PARENS}|))'
)
_REST_OF_LINE = rf'(?>(?:[^\n"(\[{{<}}]++|{STRING}|{_BRACKETED})*)'
_CONTINUED = rf"(?>(?:\s++(?:to|unwind|cleanup|catch|filter){_END}{_REST_OF_LINE})*)"
_ANY_TYPE = rf"\s*+(?:\w++|%{NAME}|{_BRACKETED})(?>(?:\s*+(?:\*|(?:addrspace\s*+)?{_PARENS}))*)"
_ANY_CONSTANT = rf"\s*+(?:(?:[a-z]++\s++)+{_PARENS}|c{STRING}|[-+\w.]++|@{NAME}|{_BRACKETED})"

_TERMINALS = {
    "LOCAL_EQ": rf"%{NAME}\s*+=",
    "LOCAL": rf"%{NAME}",
    "ATTACHMENT": rf"(?:,\s*+)?![-a-zA-Z$._\\][-\w$.\\]*+\s*+{_NODE}",
    "MORE_WORDS": rf",\s*+(?=(?:align|section|partition|comdat|code_model|no_sanitize|sanitize_)\w*+{_END})"
    rf"{_WORD}(?>(?:\s++{_WORD})*)",
    "SPACE": r"(?:,\s*+)?addrspace\s*+\([^)]*+\)",
    "LABEL": rf"{NAME}:",
    "TYPE": rf"(?:{_SCALAR}|{_TYPE_WORDS})(?:(?<=\))|(?![-\w$.]))|<\d++ x {_SCALAR}>",
    "PUNCTUATION": r"[,*(\[{<)\]}>]",
    "NUMBER": r"(?:[us]?0x[KLMHR]?[0-9a-fA-F]++|[-+]?\d++(?:\.\d*+(?:[eE][-+]?\d++)?)?)",
    "OPCODE": rf"(?:{'|'.join(' '.join(_OPCODES.values()).split())}){_END}{_FLAGS}",
    "GLOBAL_EQ": rf"@{NAME}\s*+=",
    "GLOBAL": rf"@{NAME}",
    "LITERAL": rf"(?:{_LITERALS}){_END}",
    "COMPARE": rf"[if]cmp{_END}{_FLAGS}\s++\w++",
    "ATOMIC": rf"atomicrmw{_END}{_FLAGS}\s++\w++",
    "LINE": rf"(?:![-\w$.\\]++\s*+=\s*+{_NODE}|attributes\s++#\d++\s*+=\s*+\{{{_INSIDE}\}}"
    rf"|(?:target\s++\w++\s*+=|source_filename\s*+=|module\s++asm)\s*+{STRING}"
    rf"|\${NAME}\s*+=\s*+comdat\s++\w++|\^\d++\s*+={_REST_OF_LINE})",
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
}
_TOKEN = rf"\s*+(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _TERMINALS.items())}|(?P<STRAY>.))"
_SPECIAL = {"OPCODE", "KEYWORD", "MORE_WORDS", "WORDS", "USE_ORDER", "END"}


def _balanced(depth: int) -> str:
    inside = rf'(?>(?:[^()\[\]{{}}<>"]++|{STRING}'
    return rf"{inside}|[(\[{{<]" * (depth - 1) + inside + r")*)[)\]}>]" * (depth - 1) + ")*)"


@cache
def _compiled(pattern: str, depth: int) -> re.Pattern[str]:
    """A regular expression cannot count brackets, so it is written out for as many as the text nests."""
    return re.compile(pattern.replace(_INSIDE, _balanced(max(depth, _USUAL_DEPTH))), re.ASCII)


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


class Token(str):
    """`value` is the same text as a plain string."""

    __slots__ = ("line", "type", "value")
    line: int
    type: str
    value: str


class Lexer:
    """`depth` is at least the nesting of the text's brackets."""

    def __init__(self, text: str, depth: int, first_line: int = 1) -> None:
        self._text, self._depth, self._first_line = text, depth, first_line
        self._found: re.Match[str] | None = None

    def unexpected(self) -> InputError:
        """The error for the token that was read last."""
        text, found = self._text, self._found
        if not found or found.lastgroup == "END":
            return InputError("unexpected end of input", text.rstrip().count("\n") + 1)
        start = found.start(found.lastgroup or 0)
        shown = text[start : min(found.end(), start + 40)].partition("\n")[0]
        return InputError(f"unexpected {shown!r}", *place(text, start))

    def __iter__(self) -> Iterator[tuple[str, Token | None]]:
        """Each terminal's name, with its token unless the grammar drops that."""
        text, position, counted, line, previous = self._text, 0, 0, self._first_line, ""
        match, count = _compiled(_TOKEN, self._depth).match, text.count
        while previous != END and (found := match(text, position)):
            self._found = found
            kind = found.lastgroup or ""
            start, position = found.span(kind)
            value = text[start:position]
            if kind == "PUNCTUATION":
                yield (previous := _PUNCTUATION[value]), None
                continue
            if kind in _SPECIAL:
                if kind == "OPCODE" or kind == "KEYWORD":
                    kind = _KINDS[value.split(None, 1)[0]]
                elif kind == "MORE_WORDS":
                    kind = "WORDS"
                elif kind == "USE_ORDER":
                    continue
                elif kind == "END":
                    kind = END
                elif previous == "LOCAL_EQ" and (rest := _compiled(_REST_OF_LINE, self._depth).match(text, start)):
                    # An instruction that is newer than LLVM 22.
                    kind, value, position = "OTHER", rest[0].rstrip(), rest.end()
            if (previous := kind)[0] == "_":
                yield kind, None
                continue
            line += count("\n", counted, start)
            counted = start
            token = Token(value)
            token.type, token.value, token.line = kind, value, line
            yield kind, token
