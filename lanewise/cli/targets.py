"""`lanewise targets`."""

from __future__ import annotations

from argparse import Namespace

from lanewise_frontend.targets import target_file


def command(args: Namespace) -> None:
    if args.target is not None:
        print(target_file.dump(target_file.load(args.target)), end="")
        return
    width = max(map(len, target_file.BUILT_IN))
    for name in target_file.BUILT_IN:
        print(f"{name:{width}}  {target_file.load(name).description}")
