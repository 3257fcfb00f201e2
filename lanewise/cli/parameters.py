"""Describe a subcommand to argparse by the signature of its function.

Each parameter is `Annotated[type, Option(...)]` or `Annotated[type, Argument(...)]`. The type is `bool` for a flag,
`list[str]` for what may be repeated, or `str`, `int` or `float`; with `| None` where the default is None.
"""

from __future__ import annotations

import inspect
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from functools import partial
from math import inf
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints


class Option:
    """Without flags, the parameter `a_b` is `--a-b`."""

    def __init__(self, *flags: str, help: str, metavar: str = "", min: float = -inf, max: float = inf) -> None:
        self.flags, self.help, self.metavar, self.min, self.max = flags, help, metavar, min, max


class Argument(Option):
    """A parameter that is given by position."""


def _number(kind: type[int | float], option: Option, text: str) -> int | float:
    try:
        number = kind(text)
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a {'whole ' * (kind is int)}number") from None
    if number < option.min:
        raise ArgumentTypeError(f"it must be at least {option.min}")
    if number > option.max:
        raise ArgumentTypeError(f"it must be at most {option.max}")
    return number


def describe(parser: ArgumentParser, command: Callable[..., None]) -> None:
    hints = get_type_hints(command, include_extras=True)
    for name, parameter in inspect.signature(command).parameters.items():
        kind, option = get_args(hints[name])
        kind = get_args(kind)[0] if isinstance(kind, UnionType) else kind
        is_list, is_required = get_origin(kind) is list, parameter.default is parameter.empty
        details: dict[str, Any] = {"default": None if is_required else parameter.default}
        details["help"] = option.help.replace("%", "%%")
        if kind is not bool:
            details["metavar"] = option.metavar
            details["type"] = partial(_number, kind, option) if kind in (int, float) else str
        if isinstance(option, Argument):
            count = ("+" if is_required else "*") if is_list else (None if is_required else "?")
            details |= {"nargs": count} if count else {}
            parser.add_argument(name, **details)
        else:
            action = "store_true" if kind is bool else "append" if is_list else "store"
            flags = option.flags or [f"--{name.replace('_', '-')}"]
            parser.add_argument(*flags, dest=name, action=action, required=is_required, **details)
