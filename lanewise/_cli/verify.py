"""`lanewise verify`."""

from __future__ import annotations

import sys

from lanewise._cli.options import Inputs, NoVerify, TargetName
from lanewise._files import find_inputs, read_input
from lanewise_frontend.errors import LanewiseError


def command(inputs: Inputs, target: TargetName = None, no_verify: NoVerify = False) -> None:
    """List all that is illegal for a target, with line and reason."""
    from lanewise._check.legality import verify
    from lanewise_egraph import target_file

    chosen = target_file.load(target) if target is not None else None
    status = 0
    for file in find_inputs(inputs):
        try:
            found = verify(read_input(file.path), chosen, verify=not no_verify, name=file.name)
        except LanewiseError as error:
            print(error, file=sys.stderr)
            status = max(status, error.exit_status)
            continue
        print("\n".join(map(str, found)) or f"{file.name}: legal", flush=True)
        status = max(status, bool(found))
    raise SystemExit(int(status))
