"""The words of rules as users get them: with Python's `==`, and with a plain message for each slip.

A rule's function runs once, before anything is matched, on symbols that stand for terms and numbers. egglog's own
symbols answer `c == 2` with False, and let `if`, `and` and `or` silently drop a condition. These do neither.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from copy import copy
from functools import wraps
from typing import Any, NoReturn

from egglog import Fact, String, Unit, i64
from egglog.runtime import RuntimeExpr

from lanewise_egraph.language import words
from lanewise_egraph.language.terms import Value
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir.ops import FLOAT_BINARY, INTEGER_BINARY

_CONDITIONS = (
    "give each condition to `refine` or `equate` as an argument of its own, as in refine(old, new, c > 1, c < 8).\n"
    "For `or`, yield one case for each side. For `not`, use the opposite condition. For min(a, b), write a.min(b)"
)
_ON_TERMS = {"add": "add or fadd", "sub": "sub or fsub", "mul": "mul or fmul", "truediv": "udiv, sdiv or fdiv"}
_ON_TERMS |= {"floordiv": "udiv or sdiv", "mod": "urem or srem", "and": "and_", "or": "or_", "xor": "xor"}
_ON_TERMS |= {"lshift": "shl", "rshift": "lshr or ashr", "pow": "op('pow', a, b)", "neg": "fneg or sub"}
_ON_TERMS |= {"invert": "not_", "abs": "fabs"}
_COMPARISONS = ("lt", "le", "gt", "ge")
_LACKING = {"floordiv": "`/` divides whole numbers, rounding toward zero", "pow": "a power of two is `1 << n`"}
_SMALL = 1 << 32  # as the bits of a double, a smaller number is subnormal, and its negative is NaN

_cases: ContextVar[list[tuple[Any, str, int]] | None] = ContextVar("cases", default=None)  # each with its file and line


def _undecided(_: object) -> NoReturn:
    message = "Python needs a value here, but the terms and numbers of a rule are known only when it matches"
    raise UsageError(message, note=_CONDITIONS)


def _not_joined(*_: object) -> NoReturn:
    raise UsageError("conditions take no operators", note=_CONDITIONS)


class Condition(Fact):
    """An equation of a rule."""

    __bool__ = _undecided
    __and__ = __or__ = __rand__ = __ror__ = __invert__ = _not_joined


class Symbol(RuntimeExpr):
    """A term, a number or a condition of a rule. For a literal constant, `literal` is the number that it was given."""

    literal: float | None = None
    __bool__ = __int__ = __index__ = __float__ = _undecided
    __hash__ = RuntimeExpr.__hash__

    def __eq__(self, other: object) -> Any:
        return _same(self, other)

    def __ne__(self, other: object) -> Any:
        return _differ(self, other)

    def __getattr__(self, name: str) -> Any:
        """A method, such as `log2`, gives a `Symbol` too."""
        found = super().__getattr__(name)
        if name.startswith("_") or not callable(found):
            return found
        return lambda *arguments: symbol(found(*arguments))


def _operator(name: str, method: str) -> Callable[..., Any]:
    def apply(self: Symbol, *others: Any) -> Any:
        if any(_is_condition(each) for each in (self, *others)):
            _not_joined()
        if any(isinstance(each, Value) for each in (self, *others)):
            if name in _COMPARISONS:
                note = "to test a constant, match it as const(c) and compare c; the instruction is icmp or fcmp"
                raise UsageError("a term has no value to compare", note=note)
            raise UsageError("a term takes no Python operator", note=f"write {_ON_TERMS[name]}")
        if name in _LACKING:
            raise UsageError(f"a rule's numbers have no `{'//' if name == 'floordiv' else '**'}`", note=_LACKING[name])
        for other in others:
            _check_number(other, "the other operand")
        if name == "neg":
            return symbol(words.number(0) - self)
        return symbol(getattr(RuntimeExpr, method)(self, *others))

    return apply


for _name in (*_ON_TERMS, *_COMPARISONS):
    for _method in (f"__{_name}__", f"__r{_name}__"):
        if hasattr(int, _method):
            setattr(Symbol, _method, _operator(_name, _method))


def symbol(made: Any) -> Any:
    """An expression of egglog's as a `Symbol`, and an equation as a `Condition`. Anything else stays as it is."""
    if not isinstance(made, RuntimeExpr | Fact):
        return made
    made = copy(made)
    made.__class__ = Condition if isinstance(made, Fact) else Symbol
    return made


def _is_condition(given: object) -> bool:
    return isinstance(given, (Unit, Fact))


def _described(given: object) -> str:
    if isinstance(given, Value):
        return "a term"
    if _is_condition(given):
        return "a condition"
    if isinstance(given, i64) or (isinstance(given, int | float) and not isinstance(given, bool)):
        return f"the number {given}"
    return repr(given) if isinstance(given, str | bool | None) else f"a {type(given).__name__}"


def _check_term(given: Any, what: str) -> None:
    if not isinstance(given, Value):
        note = "a term is a parameter of type Value, a constant, or an op on terms"
        if isinstance(given, float):
            note = f"a constant is written real({given})"
        elif isinstance(given, i64):
            note = f"a constant is written const({given})"
        elif isinstance(given, int) and not isinstance(given, bool):
            note = f"a constant is written const({given}), or real({given}.0) for a float"
        raise UsageError(f"{what} must be a term, not {_described(given)}", note=note)


def _check_number(given: Any, what: str) -> None:
    if isinstance(given, int) and not -(1 << 63) <= given < 1 << 63:
        raise UsageError(f"{what} must fit in 64 signed bits, and {given} does not", note="all ones is -1")
    if not isinstance(given, (int, i64)):
        note = ""
        if isinstance(given, float):
            note = f"a float constant is the term real({given})"
        elif isinstance(given, str):
            note = f"flags are written flags({given!r}), and types I32, F32 and so on"
        elif isinstance(given, Value):
            note = "to test a constant, match it as const(c), where c is a parameter of type i64"
        raise UsageError(f"{what} must be a whole number, not {_described(given)}", note=note)


def _check_condition(given: Any, what: str) -> None:
    if not _is_condition(given):
        note = "a condition is a comparison of numbers, such as c > 0 or c == 2, or allows, typed, has or lacks"
        if isinstance(given, bool):
            note = "Python has decided it already, so put it in an `if` around the `yield`"
        elif isinstance(given, list | tuple):
            note = "put a * before the list"
        elif isinstance(given, str):
            note = f"flags are asked for with allows({given!r})"
        raise UsageError(f"{what} must be a condition, not {_described(given)}", note=note)


def _check_real(given: Any, what: str) -> None:
    if not isinstance(given, int | float):
        note = "a rule names each float constant; a parameter of type Value matches any"
        found = "a variable" if isinstance(given, i64) else _described(given)
        raise UsageError(f"{what} must be a Python number, not {found}", note=note)


def _check_name(given: Any, what: str) -> None:
    if not isinstance(given, (str, String)):
        raise UsageError(f"{what} must be a string, not {_described(given)}")


_CHECKS = {"Value": _check_term, "Number": _check_number, "Fact": _check_condition}  # by a parameter's annotation
_CHECKS |= {"float": _check_real, "str": _check_name}
_UNANNOTATED = {"operands": "Value", "t": "Number", "mode": "Number"}


def _check_arguments(name: str, signature: inspect.Signature, *arguments: Any, **named: Any) -> None:
    try:
        bound = signature.bind(*arguments, **named).arguments
    except TypeError as error:
        raise UsageError(f"`{name}`: {error}", note=f"its parameters are {', '.join(signature.parameters)}") from None
    if name in ("same", "differ") and all(isinstance(each, (Value, String, str)) for each in bound.values()):
        return
    position = 0
    for key, given in bound.items():
        parameter = signature.parameters[key]
        check = _CHECKS.get(
            _UNANNOTATED.get(key, "") if parameter.annotation is parameter.empty else parameter.annotation
        )
        for each in given if parameter.kind is parameter.VAR_POSITIONAL else [given]:
            position += 1
            if check and each is not parameter.default:
                check(each, f"{f'`{key}`' if key in named else f'argument {position}'} of `{name}`")


def _check_constants(name: str, operands: tuple[Any, ...]) -> None:
    """`const` gives the bits of a constant, so `const(2)` is not 2.0, and `real(2.0)` is not 2."""
    for literal in (each.literal for each in operands if isinstance(each, Symbol) and each.literal):
        if name in (*FLOAT_BINARY, "fcmp", "minnum", "maxnum") and isinstance(literal, int) and abs(literal) < _SMALL:
            raise UsageError(
                f"const({literal}) is an integer, and `{name}` takes floats", note=f"write real({literal}.0)"
            )
        if name.rstrip("_") in (*INTEGER_BINARY, "icmp") and isinstance(literal, float):
            raise UsageError(f"real({literal}) is a float, and `{name}` takes integers", note="write it with const")


def checked(name: str, word: Any) -> Any:
    """A word of `words.py`, as users get it."""
    if not inspect.isfunction(word):
        return symbol(word)
    signature = inspect.signature(word)

    @wraps(word)
    def call(*arguments: Any, **named: Any) -> Any:
        _check_arguments(name, signature, *arguments, **named)
        _check_constants(
            arguments[0] if name == "op" and arguments and isinstance(arguments[0], str) else name, arguments
        )
        made = symbol(word(*arguments, **named))
        if name in ("const", "real") and arguments and isinstance(arguments[0], int | float):
            made.literal = float(arguments[0]) if name == "real" else arguments[0]
        if name in ("refine", "equate") and (cases := _cases.get()) is not None:
            frame = inspect.currentframe()
            assert frame and frame.f_back
            cases.append((made, frame.f_back.f_code.co_filename, frame.f_back.f_lineno))
        return made

    call.__name__ = call.__qualname__ = name
    return call


def _equation(word: Callable[[Any, Any], Any], operator: str) -> Callable[[Any, Any], Any]:
    def compare(a: Any, b: Any) -> Any:
        if isinstance(a, Unit):
            _not_joined()
        check = _check_term if isinstance(a, Value) else _check_name if isinstance(a, String) else _check_number
        check(b, f"the other side of `{operator}`")
        return symbol(word(a, String(b) if isinstance(b, str) else b))

    return compare


_same, _differ = _equation(words.same, "=="), _equation(words.differ, "!=")


def guarded(function: Callable[..., Any]) -> Callable[..., list[Any]]:
    """A rule's function, which now takes `Symbol`s, and must yield each case that it makes, and nothing else.

    An error has the file and line that Python gives the code.
    """
    code = function.__code__

    @wraps(function)
    def run(*variables: Any) -> list[Any]:
        made: list[tuple[Any, str, int]] = []
        token = _cases.set(made)
        try:
            given = function(*map(symbol, variables))
            cases = given if isinstance(given, Iterator | list | tuple) else [] if given is None else [given]
            yielded = []
            for case in cases:
                if not hasattr(case, "decl"):  # as what egglog's `rule` and `rewrite` make has
                    line = frame.f_lineno if (frame := getattr(given, "gi_frame", None)) else code.co_firstlineno
                    message = f"a rule must yield `refine(old, new)` or `equate(a, b)`, not {_described(case)}"
                    raise UsageError(message, line, file=code.co_filename)
                yielded.append(case)
        finally:
            _cases.reset(token)
        for case, file, line in made:
            if not any(case is each for each in yielded):
                raise UsageError("this case is made, but not yielded", line, file=file, note="put `yield` before it")
        if not yielded:
            note = "a rule yields one or more cases, as in `yield refine(old, new)`"
            raise UsageError("this rule yields nothing", code.co_firstlineno, file=code.co_filename, note=note)
        return yielded

    return run
