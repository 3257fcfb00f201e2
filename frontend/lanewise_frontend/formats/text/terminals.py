"""The regular expressions for the terminals of grammar.lark.

A group is repeated as `(?>(?:x)*)`, since Python before 3.11.5 gets `(?:x)*+` wrong.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Final

END: Final = "$END"
NAME = r'(?:[-\w$.]++|"[^"]*+")'
STRING = r'"[^"]*+"'
_END = r"(?![-\w$.:])"
_INSIDE = "\0"  # in the patterns below: whatever is between a pair of brackets
_PARENS = rf"\({_INSIDE}\)"
_NODE = rf"(?:distinct\s+)?!(?:\d++|{STRING}|\s*\{{{_INSIDE}\}}|\w++\s*{_PARENS})"
_BRACKETED = rf"[(\[{{<]{_INSIDE}[)\]}}>]"
USUAL_DEPTH: Final = 3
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
KINDS: Final = {
    word: kind for table in (_OPCODES, _KEYWORDS) for kind, words in table.items() for word in words.split()
}
PUNCTUATION: Final = {
    ",": "_COMMA", "*": "_STAR", "(": "_LPAR", ")": "_RPAR", "[": "_LBRACKET", "]": "_RBRACKET", "{": "_LBRACE",
    "}": "_RBRACE", "<": "_LANGLE", ">": "_RANGLE",
}  # fmt: skip
_UNMODELLED = (
    "invoke|callbr|landingpad|resume|indirectbr|va_arg|catchswitch|catchret|catchpad|cleanuppad|cleanupret|uselistorder"
)
_CONSTANT_WORDS = "asm|blockaddress|dso_local_equivalent|no_cfi|ptrauth"
_OTHER_WORDS = (
    "[if]cmp|atomicrmw|metadata|attributes|addrspace|personality|prefix|prologue|source_filename|module|uselistorder_bb"
)
_RESERVED = "|".join([*KINDS, _SCALAR, _TYPE_WORDS, _LITERALS, _UNMODELLED, _CONSTANT_WORDS, _OTHER_WORDS])
_WORD = (
    rf"(?:(?:align|cc)\s++\d++|#\d++|{STRING}(?>\s*=\s*{STRING}|)(?!\s*[(:])"
    rf'|(?!(?:{_RESERVED}){_END}|c")[a-z_]\w*+{_END}(?>\s*+{_PARENS}|(?!\s*+\()))'
)
REST_OF_LINE = rf'(?>(?:[^\n"(\[{{<}}]++|{STRING}|{_BRACKETED})*)'
_CONTINUED = rf"(?>(?:\s++(?:to|unwind|cleanup|catch|filter){_END}{REST_OF_LINE})*)"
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
    "SUMMARY": rf"\^\d++\s*+={REST_OF_LINE}",
    "USE_ORDER": rf"uselistorder(?:_bb)?{_END}{REST_OF_LINE}",
    "RET_VOID": r"ret\s++void(?![-\w$.]|\s*+\()",
    "KEYWORD": rf"(?:{'|'.join(' '.join(_KEYWORDS.values()).split())}){_END}",
    "RECORD": rf"#dbg_\w++\s*+{_PARENS}",
    "METADATA": rf'metadata{_END}(?>(?:[^,()\[\]{{}}<>"]++|{STRING}|{_BRACKETED})*)',
    "BYTES": rf"c{STRING}",
    "VSCALE": r"vscale\s++x",
    "VERBATIM": rf"asm(?:\s++\w++)*\s*+{STRING}\s*+,\s*+{STRING}|(?:blockaddress|ptrauth)\s*+{_PARENS}"
    rf"|(?:dso_local_equivalent|no_cfi)\s++@{NAME}",
    "FUNCTION_DATA": rf"(?:personality|prefix|prologue){_END}{_ANY_TYPE}{_ANY_CONSTANT}",
    "OTHER": rf"(?:{_UNMODELLED}){_END}{REST_OF_LINE}{_CONTINUED}",
    "STRING": rf"(?<=[(]){STRING}|{STRING}(?=\s*[(,)])",
    "WORDS": rf"{_WORD}(?>(?:[ \t]++{_WORD})*)",
    "_DOTS": r"\.\.\.",
    "END": r"\Z",
    "STRAY": r"\w++|.",
}
# To compile every terminal takes as long as to parse ten shaders. So those that few shaders have are left out of the
# usual pattern, which also stops at the usual depth. Each is compiled when text starts as it does.
RARE: Final = {
    "RECORD": ("#dbg_",),
    "METADATA": ("metadata",),
    "SUMMARY": ("^",),
    "USE_ORDER": ("uselistorder",),
    "VERBATIM": tuple(_CONSTANT_WORDS.split("|")),
    "FUNCTION_DATA": ("personality", "prefix", "prologue"),
    "OTHER": tuple(_UNMODELLED.split("|")),
}
DEEP: Final = {"ATTACHMENT": (",", "!"), "MORE_WORDS": (",",), "LINE": ("!", "attributes"), "WORDS": ("",)}
RENAMED: Final = {"MORE_WORDS": "WORDS", "SUMMARY": "LINE", "END": END}


def any_of(names: list[str]) -> str:
    """An empty group names each terminal. It comes last, since `re` is quick to skip what starts with a character."""
    return f"(?:{'|'.join(f'(?:{_TERMINALS[name]})(?P<{name}>)' for name in names)}){_BLANKS}"


_BLANKS = r"[ \t\r\f\v]*+"
USUAL_TOKEN: Final = any_of([name for name in _TERMINALS if name not in RARE])

_STARTS = " ".join([*_OPCODES.values(), "icmp fcmp atomicrmw ret br unreachable tail"]).replace(" ", "|")
# An instruction on one line, up to its attachments or to what must start another statement. The groups are the name of
# its result, the rest of its text, and the line ends after it. It has no quoted name, and no `%` or `@` in a string.
STATEMENT: Final = re.compile(
    rf'(?:(%[-\w$.]++) = )?((?:{_STARTS}) (?>(?:[^\n!",]++|,(?! !)|(?<![%@])"[^"\n%@]*+")*))'
    r"(?:(?=, !)|(\n\s*+)(?=%[-\w$.]++ =|\}|(?:store|call|tail|br|ret) |[-\w$.]++:|#dbg_))",
    re.ASCII,
)


def _balanced(depth: int) -> str:
    inside = rf'(?>(?:[^()\[\]{{}}<>"]++|{STRING}'
    return rf"{inside}|[(\[{{<]" * (depth - 1) + inside + r")*)[)\]}>]" * (depth - 1) + ")*)"


@cache
def compiled(pattern: str, depth: int) -> re.Pattern[str]:
    """A regular expression cannot count brackets, so it is written out for as many as the text nests."""
    return re.compile(pattern.replace(_INSIDE, _balanced(depth)), re.ASCII)
