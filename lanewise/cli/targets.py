"""`lanewise targets`."""

from __future__ import annotations

from typing import Annotated

from lanewise.cli.parameters import Argument


def command(
    target: Annotated[str | None, Argument(metavar="TARGET", help="A built-in target or a target file.")] = None,
) -> None:
    """List the built-in targets, or check one target and print it in full as a target file."""
    from lanewise_frontend.targets import target_file

    if target is not None:
        print(target_file.dump(target_file.load(target)), end="")
        return
    width = max(map(len, target_file.BUILT_IN))
    for name in target_file.BUILT_IN:
        print(f"{name:{width}}  {target_file.load(name).description}")
