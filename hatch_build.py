"""Compile the hottest modules with mypyc when a wheel is built.

They are ordinary Python, and give the same output either way. So an editable install, and a machine without a C
compiler, use them as they are. Run as a script, this file compiles them in the current folder.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# These work on integers and lists. Code that mostly reads the IR's objects gains nothing unless the IR is compiled too,
# which takes many minutes.
COMPILED = (
    "lanewise_egraph/engine/rows.py",
    "lanewise_extract/choose.py",
    "lanewise_extract/graph.py",
    "lanewise_extract/improve.py",
    "lanewise_extract/place.py",
    "lanewise_frontend/formats/bitcode/read_stream.py",
    "lanewise_frontend/formats/bitcode/write_stream.py",
    "lanewise_frontend/formats/container/digest.py",
)


class CompileHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        folder = Path(self._scratch.name)
        for package in map(Path, self.build_config.packages):
            shutil.copytree(self.root / package, folder / package.name, ignore=shutil.ignore_patterns("__pycache__"))
        if subprocess.run([sys.executable, __file__], cwd=folder, check=False).returncode:
            self.app.display_warning("lanewise could not be compiled, and will run somewhat slower")
            return
        built = [path for pattern in ("*.so", "*.pyd") for path in (folder / "built").rglob(pattern)]
        build_data["force_include"].update({str(path): path.relative_to(folder / "built").as_posix() for path in built})
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def compile_modules() -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    # The dependencies are not installed during a build, and only the compiled modules need to be checked.
    options = ["--ignore-missing-imports", "--follow-imports=silent", "--no-site-packages"]
    modules = mypycify([*options, *COMPILED], opt_level="2", debug_level="0", group_name="lanewise_extract.compiled")
    setup(ext_modules=modules, packages=[], script_args=["--quiet", "build_ext", "--build-lib", "built"])


if __name__ == "__main__":
    compile_modules()
