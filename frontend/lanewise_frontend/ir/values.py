"""The base classes of all IR values. They stand apart so that `metadata.py` can import them."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from lanewise_frontend.ir.types import Type


@mypyc_attr(allow_interpreted_subclasses=True)
class Value:
    __slots__ = ("type",)
    type: Type


class User(Value):
    """A value that is made of other values."""

    __slots__ = ("operands",)
    operands: list[Value]
