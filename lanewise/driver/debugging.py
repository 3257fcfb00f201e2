"""The observers behind `--print-after` and `--verify-each`."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from lanewise.driver.compilation import Observer
from lanewise.driver.options import known_names
from lanewise.driver.output import require_valid
from lanewise.driver.steps import step_names
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.ir import Module


def observers(
    print_after: Iterable[str], verify_each: bool, file: str, write: Callable[[str], object]
) -> list[Observer]:
    found: list[Observer] = [PrintAfter(print_after, file, write)] if print_after else []
    return [*found, VerifyEach()] if verify_each else found


class PrintAfter(Observer):
    """Hands `write` the module after each of the named steps, under a comment that names the step and the file."""

    def __init__(self, steps: Iterable[str], file: str, write: Callable[[str], object]) -> None:
        self.steps, self.file, self.write = known_names(steps, (*step_names(), "all"), "step"), file, write

    def after_step(self, name: str, module: Module) -> None:
        if name in self.steps or "all" in self.steps:
            self.write(f"; *** IR after {name}: {self.file!r} ***\n{print_module(module)}")


class VerifyEach(Observer):
    def after_step(self, name: str, module: Module) -> None:
        require_valid(print_module(module), f"the module after the step '{name}'")
