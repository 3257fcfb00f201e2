"""What `legalize` is asked to do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lanewise.files import RuleFile
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir.dxil_ops import NEWEST_MODEL
from lanewise_frontend.targets import Target, target_file
from lanewise_frontend.targets.stages import STAGES

LEVELS = range(3)


@dataclass(frozen=True)
class Options:
    """The arguments of `lanewise.legalize`, checked. Without a `target`, each module's triple chooses one."""

    target: Target | None = None
    level: int = 1
    stages: tuple[str, ...] = STAGES
    verify: bool = True
    split_signatures: bool = False
    keep_signatures: bool = False
    spirv_binary: bool = False
    check: bool = False
    container: bool = False
    shader_model: tuple[int, int] | None = None
    rules: tuple[Any, ...] = ()
    disable: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        target: Any = None,
        *,
        level: int = 1,
        stages: Iterable[str] | None = None,
        rules: Iterable[Any] = (),
        disable: Iterable[str] = (),
        shader_model: str | None = None,
        **switches: object,
    ) -> Options:
        """From arguments as users give them. Raises UsageError for a bad one."""
        chosen = None if target is None else target_file.load(target)
        if not isinstance(level, int) or level not in LEVELS:
            raise UsageError(f"there is no level {level!r}: it is 0, 1 or 2")
        if switches.get("container") and switches.get("spirv_binary"):
            raise UsageError("an output cannot be both a DXIL container and a SPIR-V binary")
        if switches.get("split_signatures") and switches.get("keep_signatures"):
            raise UsageError("signatures cannot be both split and kept")
        truths: dict[str, Any] = {name: bool(value) for name, value in switches.items()}  # compiled code takes no other
        return cls(
            target=chosen,
            level=level,
            stages=STAGES if stages is None else known_names(stages, STAGES, "stage"),
            rules=tuple(as_list(rules)),
            disable=tuple(map(str, as_list(disable))),
            shader_model=None if shader_model is None else _shader_model(shader_model),
            **truths,
        )


def _shader_model(given: object) -> tuple[int, int]:
    """`6.2`, or `6_2` as in DXC's profiles. A number is read as it prints."""
    models = {f"6.{minor}": (6, minor) for minor in range(NEWEST_MODEL[1] + 1)}
    spelled = ".".join(map(str, given)) if isinstance(given, tuple) else str(given).strip().replace("_", ".")
    if spelled not in models:
        raise UsageError(f"there is no shader model '{given}'", note=f"the models are {', '.join(models)}")
    return models[spelled]


def as_list(given: Any) -> list[Any]:
    """One thing stands for a list of it, and None for an empty one."""
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | RuleFile):
        return list(given)
    return [] if given is None else [given]


def known_names(given: Iterable[str], known: tuple[str, ...], what: str) -> tuple[str, ...]:
    """At least one of the known names, in their order. Each string may hold several, separated by commas."""
    wanted = [name for each in as_list(given) for name in str(each).replace(",", " ").split()]
    for name in wanted or [""]:
        if name not in known:
            raise UsageError(f"there is no {what} '{name}'", note=f"the {what}s are {', '.join(known)}")
    return tuple(name for name in known if name in wanted)
