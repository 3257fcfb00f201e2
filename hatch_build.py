"""Compile the hottest modules with mypyc when a wheel is built.

They are ordinary Python, and give the same output either way. So an editable install, and a machine without a C
compiler, use them as they are. Run as a script, this file compiles them in the current folder.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The modules that a usual job spends its time in. Each costs build time, so code that few inputs reach is left out.
# So is code that takes a user's own arguments, since a compiled function refuses `0` for a bool, or a bytearray.
COMPILED = {
    "lanewise_frontend/ir": "__init__ address attributes cfg denormals dxil_ops floats graphs handles layout metadata "
    "ops shuffles storage types uses values fold/__init__ fold/folding",
    "lanewise_frontend/formats": "budget debug_info disassembly dxil container/digest "
    "bitcode/* downgrade/* pointers/* text/*",
    "lanewise_frontend": "dxil/fields dxil/flags targets/__init__ targets/stages",
    "lanewise_egraph/language": "codes nodes",
    "lanewise_egraph/builder": "bounds dag facts legality marks parts pointers scope shapes term_builder",
    "lanewise_egraph/engine": "agenda database rows screen",
    "lanewise_egraph/regrouping": "*",
    "lanewise_extract": "blends calls casts choose cost eclasses emit folding graph improve instr_builder lines memory "
    "place promises records vectors",
    "lanewise/passes": "edit analysis/* optimize/* schedule/*",
    "lanewise/passes/legalize": "bulk columns freezes prepare relayout",
    "lanewise/check": "boundary legality dxil/*",
    "lanewise": "driver/optimizer_steps dxil/calls dxil/fallback dxil/target size/count size/folds",
}
PATTERNS = [f"{folder}/{name}.py" for folder, names in COMPILED.items() for name in names.split()]
# A newer compiler's warning must not stop the build. Hidden symbols let the library call its own functions directly.
_FLAGS = ["-w", "-fvisibility=hidden"]
_UNIT_BYTES = 3 << 20  # of C, for one run of the compiler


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


def compiled_files(site: Path) -> list[Path]:
    """`site` is a folder that holds the four packages."""
    return [path for pattern in PATTERNS for path in sorted(site.glob(pattern))]


def in_units(sources: list[str]) -> list[str]:
    """C files that each include several of these, since all start with the same long headers."""
    units: list[list[Path]] = [[]]
    for source in map(Path, sources):
        if sum(path.stat().st_size for path in units[-1]) > _UNIT_BYTES:
            units.append([])
        units[-1].append(source.resolve())
    names = [f"build/unit{number}.c" for number in range(len(units))]
    for name, unit in zip(names, units, strict=True):
        Path(name).write_text("".join(f'#include "{path.as_posix()}"\n' for path in unit), encoding="utf-8")
    return names


def compile_modules() -> None:
    from mypyc.build import mypycify
    from setuptools import setup
    from setuptools.command.build_ext import build_ext

    class BuildOnAllCores(build_ext):
        """setuptools builds extensions in parallel, but the files of each one in turn."""

        def build_extensions(self) -> None:
            compile_in_turn = self.compiler.compile

            def compile_at_once(sources: list[str], **options: Any) -> list[str]:
                return list(pool.map(lambda source: compile_in_turn([source], **options)[0], sources))

            self.compiler.compile = compile_at_once
            with ThreadPoolExecutor(self.parallel) as pool:
                super().build_extensions()

    # The dependencies are not installed during a build, and only the compiled modules need to be checked.
    options = ["--ignore-missing-imports", "--follow-imports=silent", "--no-site-packages", "--cache-dir", os.devnull]
    options += [path.as_posix() for path in compiled_files(Path())]
    library, *shims = mypycify(options, opt_level="1", debug_level="0", multi_file=True, group_name="lanewise")
    for extension in (library, *shims):
        if "-Werror" in extension.extra_compile_args:  # as mypyc has it for GCC and Clang
            extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"] + _FLAGS
    library.sources = in_units(library.sources)
    arguments = ["--quiet", "build_ext", "--build-lib", "built", "--parallel", str(os.cpu_count() or 1)]
    setup(ext_modules=[library, *shims], packages=[], cmdclass={"build_ext": BuildOnAllCores}, script_args=arguments)


if __name__ == "__main__":
    compile_modules()
