"""Cut LLVM IR into the coarse tokens of grammar.lark. Few tokens a line is what makes lark fast enough."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from lark.lexer import Lexer, Token

from frontend.errors import InputError, LimitError
from frontend.limits import MAX_NESTING

NAME = r'(?:[-\w$.]++|"[^"]*+")'
STRING = r'"[^"]*+"'
_GAP = r"(?:\s++|;[^\n]*+|/\*(?s:.*?)\*/)"
_END = r"(?![-\w$.:])"


def _balanced(depth: int) -> str:
    """The inside of a pair of brackets."""
    inner = rf"|[(\[{{]{_balanced(depth - 1)}[)\]}}]" if depth else ""
    return rf'(?:[^()\[\]{{}}";]++|{STRING}|;[^\n]*+{inner})*+'


_INSIDE = _balanced(8)
_PARENS = rf"\({_INSIDE}\)"
_NODE = rf"(?:distinct\s+)?!(?:\d++|{STRING}|\s*\{{{_INSIDE}\}}|\w++\s*{_PARENS})"
_FLAG = (
    "nuw|nsw|exact|disjoint|nneg|samesign|inbounds|nusw|reassoc|nnan|ninf|nsz|arcp|contract|afn|fast|volatile|atomic"
    "|weak|inalloca|swifterror"
)
_FLAGS = rf"(?:\s++(?:(?:{_FLAG}){_END}|inrange\s*{_PARENS}))*+"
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
_RESERVED = "|".join(
    [*_KINDS, _SCALAR, _TYPE_WORDS, _LITERALS, _UNMODELLED, _CONSTANT_WORDS]
    + ["[if]cmp|atomicrmw|metadata|attributes|addrspace|personality|prefix|prologue|source_filename|module"]
)
_WORD = (
    rf"(?:(?:align|cc)\s++\d++|#\d++|{STRING}(?:\s*=\s*{STRING})?+(?!\s*[(:])"
    rf'|(?!(?:{_RESERVED}){_END}|c")[a-z_]\w*+{_END}(?:[ ]?{_PARENS})?+)'
)
_REST_OF_LINE = rf'(?:[^\n;"(\[{{}}]++|{STRING}|[(\[{{]{_INSIDE}[)\]}}])*+'
_CONTINUED = rf"(?:{_GAP}++(?:to|unwind|cleanup|catch|filter){_END}{_REST_OF_LINE})*+"

_TERMINALS = {
    "LOCAL_EQ": rf"%{NAME}\s*+=",
    "LOCAL": rf"%{NAME}",
    "ATTACHMENT": rf"(?:,\s*+)?![-a-zA-Z$._\\][-\w$.\\]*+\s++{_NODE}",
    "MORE_WORDS": rf",\s*+(?=(?:align|section|partition|comdat|code_model|no_sanitize|sanitize_)\w*+{_END})"
    rf"{_WORD}(?:\s++{_WORD})*+",
    "SPACE": r"(?:,\s*+)?addrspace\s*+\([^)]*+\)",
    "LABEL": rf"{NAME}:",
    "TYPE": rf"(?:{_SCALAR}|{_TYPE_WORDS})(?![-\w$.])|<\d++ x {_SCALAR}>",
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
    "RET_VOID": rf"ret\s++void(?![-\w$.]|\s*+\()",
    "KEYWORD": rf"(?:{'|'.join(' '.join(_KEYWORDS.values()).split())}){_END}",
    "RECORD": rf"#dbg_\w++\s*+{_PARENS}",
    "METADATA": rf'metadata{_END}(?:[^,()\[\]{{}}"]++|{STRING}|[(\[{{]{_INSIDE}[)\]}}])*+',
    "BYTES": rf"c{STRING}",
    "VSCALE": r"vscale\s++x",
    "VERBATIM": rf"asm(?:\s++\w++)*+\s*+{STRING}\s*+,\s*+{STRING}|(?:blockaddress|ptrauth)\s*+{_PARENS}"
    rf"|(?:dso_local_equivalent|no_cfi)\s++@{NAME}",
    "FUNCTION_DATA": rf"(?:personality|prefix|prologue){_END}[^\n]*(?=\{{)",
    "OTHER": rf"(?:{_UNMODELLED}){_END}{_REST_OF_LINE}{_CONTINUED}",
    "STRING": rf"(?<=[(]){STRING}|{STRING}(?=\s*[(,)])",
    "WORDS": rf"{_WORD}(?:[ \t]++{_WORD})*+",
    "_DOTS": r"\.\.\.",
    "END": r"\Z",
}
_TOKEN = re.compile(rf"{_GAP}*+(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _TERMINALS.items())})", re.ASCII)
_SKIP = re.compile(rf"{_GAP}*+")
_UNKNOWN = re.compile(rf"\s*+({_REST_OF_LINE})")


class IRLexer(Lexer):
    """Tokens carry their line and start position."""

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, text: Any) -> Iterator[Token]:  # type: ignore[override]
        position, counted, line, depth, previous = 0, 0, 1, 0, ""
        match, count = _TOKEN.match, text.count
        while found := match(text, position):
            kind = found.lastgroup or ""
            start, position = found.span(kind)
            value = found[kind]
            line += count("\n", counted, start)
            counted = start
            if kind == "PUNCTUATION":
                kind = _PUNCTUATION[value]
                depth += (value in "([{<") - (value in ")]}>")
                if depth > MAX_NESTING:
                    raise LimitError(f"brackets are nested past the limit of {MAX_NESTING}", line)
            elif kind == "OPCODE" or kind == "KEYWORD":
                kind = _KINDS[value.split(None, 1)[0]]
            elif kind == "MORE_WORDS":
                kind = "WORDS"
            elif kind == "WORDS" and previous == "LOCAL_EQ" and (rest := _UNKNOWN.match(text, start)):
                kind, value, position = "OTHER", rest[1], rest.end()  # an instruction newer than this grammar
            elif kind == "USE_ORDER":
                continue
            elif kind == "END":
                return
            previous = kind
            yield Token(kind, value, start, line)
        start = found.end() if (found := _SKIP.match(text, position)) else position
        column = start - text.rfind("\n", 0, start)
        raise InputError(f"unexpected character {text[start]!r}", line + count("\n", counted, start), column)
