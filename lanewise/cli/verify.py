"""`lanewise verify`."""

from __future__ import annotations

import sys
from argparse import Namespace

from lanewise.check.legality import verify
from lanewise.files import find_inputs, read_bytes
from lanewise_frontend.errors import LanewiseError
from lanewise_frontend.targets import target_file


def command(args: Namespace) -> None:
    chosen = target_file.load(args.target) if args.target is not None else None
    status = 0
    for file in find_inputs(args.inputs):
        try:
            found = verify(read_bytes(file.path), chosen, verify=not args.no_verify, name=file.name)
        except LanewiseError as error:
            print(error, file=sys.stderr)
            status = max(status, error.exit_status)
            continue
        is_legal = all(finding.severity == "warning" for finding in found)
        print(*found, *([f"{file.name}: legal"] if is_legal else []), sep="\n", flush=True)
        status = max(status, not is_legal)
    raise SystemExit(int(status))
