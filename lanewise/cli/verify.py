"""`lanewise verify`."""

from __future__ import annotations

import sys
from argparse import Namespace

from lanewise.check.reading import load_nonempty
from lanewise.check.verify import findings_in, keeps_dx_intrinsics
from lanewise.files import find_inputs, read_bytes
from lanewise_frontend.errors import Diagnostic, LanewiseError
from lanewise_frontend.targets import target_file

_NOT_LOADABLE = (
    "it keeps resource, input or output intrinsics, so no driver can load it yet; "
    "for a compute shader, `lanewise legalize -o FILE.dxil` lowers them"
)


def command(args: Namespace) -> None:
    chosen = target_file.load(args.target) if args.target is not None else None
    status = 0
    for file in find_inputs(args.inputs):
        try:
            given = load_nonempty(read_bytes(file.path), file.name, not args.no_verify)
            found = findings_in(given, chosen)
        except LanewiseError as error:
            print(error, file=sys.stderr)
            status = max(status, error.exit_status)
            continue
        is_legal = all(finding.severity == "warning" for finding in found)
        if is_legal and keeps_dx_intrinsics(given.module):
            found.append(Diagnostic(_NOT_LOADABLE, file=file.name, severity="note"))
        print(*found, *([f"{file.name}: legal"] if is_legal else []), sep="\n", flush=True)
        status = max(status, not is_legal)
    raise SystemExit(int(status))
