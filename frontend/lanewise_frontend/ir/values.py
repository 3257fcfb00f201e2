"""The base classes of all IR values. They stand apart so that `metadata.py` can import them."""

from __future__ import annotations

from lanewise_frontend.ir.types import Type


class Value:
    __slots__ = ("type",)
    type: Type


class User(Value):
    """A value that is made of other values."""

    __slots__ = ("operands",)
    operands: list[Value]
