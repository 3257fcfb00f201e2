"""Compile HLSL files with DXC's library, and print the CPU seconds that it took.

    python -m tests.benchmarks.samples SOURCES OUTPUTS [STRIDE]

A file's flags are those of its `RUN: %dxc` line, as in DXC's own tests, or of a first line `// dxc:`. Any `-O` is left
out, so DXC runs at -O3. A file counts only if it gives a container that no earlier one gave, since a batch would do
equal ones once. Loading the library does not count.
"""

import re
import shlex
import sys
from pathlib import Path
from time import process_time

from tests.dxil.build import referee


def flags_of(source):
    found = re.search(r"(?:RUN:\s*%dxc|\A// dxc:)\s+([^|\n]*)", source.read_text(errors="replace"))
    return found and [word for word in shlex.split(found[1]) if not re.fullmatch(r"%s|2>.*|[-/]O[0-3d]", word)]


def main(sources, outputs, stride=1):
    dxc = referee("dxc") or sys.exit("set SHARED to the folder that holds dxc/dxc.py")
    dxc.version()
    Path(outputs).mkdir(exist_ok=True)
    seconds, seen = 0, set()
    for number, source in enumerate(sorted(Path(sources).rglob("*.hlsl"))[:: int(stride)]):
        if not (flags := flags_of(source)):
            continue
        start = process_time()
        try:
            container = dxc.compile_file(source, *flags)
        except dxc.Refused:
            print(f"DXC refuses {source}", file=sys.stderr)
            continue
        if container.startswith(b"DXBC") and container not in seen:
            seconds += process_time() - start
            seen.add(container)
            Path(outputs, f"{number:04}-{source.stem}.dxil").write_bytes(container)
    print(seconds if seen else sys.exit(f"{sources} has no HLSL file with flags that DXC compiles"))


if __name__ == "__main__":
    main(*sys.argv[1:])
