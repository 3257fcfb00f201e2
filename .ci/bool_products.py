"""A mypy plugin that refuses a string, list or tuple multiplied by a bool. Neither ruff nor mypy has such a check."""

from collections.abc import Callable

from mypy.plugin import MethodContext, Plugin
from mypy.types import Instance, Type, get_proper_type

_PRODUCTS = {f"builtins.{kind}.__{way}mul__" for kind in ("str", "bytes", "list", "tuple") for way in ("", "r", "i")}


def _check(context: MethodContext) -> Type:
    for factor in map(get_proper_type, context.arg_types[0]):
        if isinstance(factor, Instance) and factor.type.fullname == "builtins.bool":
            context.api.fail("A sequence is multiplied by a bool; write a conditional", context.context)
    return context.default_return_type


class BoolProducts(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return _check if fullname in _PRODUCTS else None


def plugin(version: str) -> type[Plugin]:
    return BoolProducts
