"""Write a pair of expressions as a rule, in the public words of `lanewise.rules`."""

from __future__ import annotations

import ast
import hashlib
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lanewise.harvest.cuts import TYPES
from lanewise.harvest.expressions import CONSTANT, SYMBOL, VARIABLE, Expr, constant
from lanewise.harvest.vectors import evaluate
from lanewise_frontend.ir import floats, signed
from lanewise_frontend.ir.ops import FLOAT_BINARY, INTEGER_BINARY, OPS, flag_words
from lanewise_frontend.ir.types import Type

_WORDS = {name: name for name in (*INTEGER_BINARY, *FLOAT_BINARY) if name != "frem"} | {"and": "and_", "or": "or_"}
_WORDS |= {name: name for name in ("smin", "smax", "umin", "umax", "fneg", "fabs", "minnum", "maxnum", "sqrt", "rsqrt")}
_WORDS |= {name: name for name in ("select", "zext", "sext", "trunc", "bitcast")}
_COLUMNS = 120


class Rewrite(NamedTuple):
    old: Expr
    new: Expr
    on_vectors: bool


class RuleText(NamedTuple):
    """A rule's function, but for its docstring. The name ends in a digest, so two harvests can be loaded together."""

    name: str
    parameters: str
    arguments: tuple[str, ...]

    def function(self, reason: str) -> str:
        """`reason` must be lanewise's own words, since it is not escaped."""
        body = f"    yield refine({', '.join(self.arguments)})"
        if len(body) > _COLUMNS:
            body = "\n".join(["    yield refine(", *(f"        {argument}," for argument in self.arguments), "    )"])
        return f'@optimizing\ndef {self.name}({self.parameters}):\n    """{reason}"""\n{body}\n'


def _takes_f(expr: Expr) -> bool:
    """Is `F` the default for this op's flags?"""
    op = OPS[expr.op]
    return op.domain == "float" and (op.result == "same" or op.name.startswith("fcmp."))


def _flags(bits: int) -> str:
    return f'flags("{" ".join(flag_words(bits))}")' if bits else "0"


def _name(leaf: Expr) -> str:
    return f"{'x' if leaf.op == VARIABLE else 'c'}{leaf.number}"


class _Speller:
    def __init__(self, rewrite: Rewrite) -> None:
        self.old, self.on_vectors = rewrite.old, rewrite.on_vectors
        modes = [part.flags for part in rewrite.old.ops() if _takes_f(part)]
        self.mode = max(modes, key=modes.count, default=None)  # the value of `F`

    def type(self, t: Type) -> str:
        return "T" if t is self.old.type else f"like({TYPES[t.text]})" if self.on_vectors else TYPES[t.text]

    def term(self, expr: Expr) -> str:
        t, is_default = expr.type, expr.type is self.old.type
        if expr.op == VARIABLE:
            return _name(expr)
        if expr.operands and t.kind == "int" and not expr.leaves(VARIABLE, SYMBOL):
            expr = expr if (bits := evaluate(expr, {})) is None else constant(t, bits)
        if not expr.operands:
            is_real = expr.op == CONSTANT and t.kind == "float"
            value = floats.to_float(expr.number, t) if is_real else signed(expr.number, t.bits)
            arguments = [_name(expr) if expr.op == SYMBOL else repr(value), *([] if is_default else [self.type(t)])]
            return f"{'real' if is_real else 'const'}({', '.join(arguments)})"
        word, arguments = _WORDS.get(expr.op, "op"), [*map(self.term, expr.operands)]
        if expr.op.startswith(("icmp.", "fcmp.")):
            word, arguments, is_default = expr.op[:4], [f'"{expr.op[5:]}"', *arguments], False
        elif word == "op":
            arguments.insert(0, f'"{expr.op}"')
        if not is_default:
            arguments.append(f"t={self.type(t)}")
        if expr.flags != ((self.mode or 0) if _takes_f(expr) else 0):
            arguments.append(f"mode={_flags(expr.flags)}")
        return f"{word}({', '.join(arguments)})"

    def conditions(self) -> list[str]:
        """The result's type, those of the variables that no op implies, and the flags."""
        found = [f"same({'scalar()' if self.on_vectors else 'T'}, {TYPES[self.old.type.text]})"]
        implied = {x for part in self.old.ops() if OPS[part.op].result == "same" for x in part.operands[:1]}
        implied |= {x for part in self.old.ops() if part.op in (*INTEGER_BINARY, *FLOAT_BINARY) for x in part.operands}
        found += (f"typed({_name(x)}, {self.type(x.type)})" for x in self.old.leaves(VARIABLE) if x not in implied)
        return found if self.mode is None else [*found, f"same(F, {_flags(self.mode)})"]


def spell(rewrite: Rewrite) -> RuleText:
    speller, old = _Speller(rewrite), rewrite.old
    arguments = speller.term(old), speller.term(rewrite.new), *speller.conditions()
    parameters = [f"{_name(x)}: Value" for x in old.leaves(VARIABLE)] + [f"{_name(c)}: i64" for c in old.leaves(SYMBOL)]
    words = [part.op.partition(".")[0] for part in reversed(old.ops())]
    digest = hashlib.sha256(repr(arguments).encode()).hexdigest()[:6]
    return RuleText("_".join([*words[:3], digest]), ", ".join(parameters), arguments)


def module(heading: str, functions: Sequence[str]) -> str:
    """A rule file, which imports the words that its functions use. One without a rule says that it is meant so."""
    body = "\n\n".join(functions)
    if not functions:
        return f'"""{heading}"""\n\n__all__ = []\n'
    nodes = list(ast.walk(ast.parse(body)))
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    words: Iterable[str] = sorted({node.id for node in nodes if isinstance(node, ast.Name)} - parameters)
    imports = textwrap.fill(", ".join(words), _COLUMNS, initial_indent="    ", subsequent_indent="    ")
    return f'"""{heading}"""\n\nfrom lanewise.rules import (\n{imports}\n)\n\n\n{body}'
