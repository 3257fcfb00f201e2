"""Compile hlsl/*.hlsl into signed containers in containers/: `python -m tests.dxil.build`.

The containers are committed, so that tests run without DXC. The first line of each source holds DXC's flags.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
from pathlib import Path
from types import ModuleType

HERE = Path(__file__).parent
SOURCES = sorted((HERE / "hlsl").glob("*.hlsl"))
CONTAINERS = HERE / "containers"


def referee(name: str) -> ModuleType | None:
    """A module of the referees' `dxc` folder, which is in $SHARED or beside the project; None if it is not there."""
    folder = Path(os.environ.get("SHARED") or HERE.parents[2] / "shared").resolve() / "dxc"
    if not (folder / f"{name}.py").exists():
        return None
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return importlib.import_module(name)


def compiled(dxc: ModuleType, source: Path, *more_flags: str) -> bytes:
    """DXC's container, unsigned. Debug info holds the source's path, so DXC is given only the file's name."""
    flags = source.read_text().partition("\n")[0].removeprefix("// dxc:").split()
    with contextlib.chdir(source.parent):
        return dxc.compile_file(Path(source.name), *flags, *more_flags)


def main() -> None:
    dxc, vkd3d = referee("dxc"), referee("vkd3d")
    if not dxc or not vkd3d:
        sys.exit("set SHARED to the folder that holds dxc/dxc.py")
    for source in SOURCES:
        (CONTAINERS / f"{source.stem}.dxil").write_bytes(vkd3d.signed(compiled(dxc, source)))


if __name__ == "__main__":
    main()
