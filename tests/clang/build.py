"""Compile hlsl/*.hlsl into ir/, at -O0 and -O2: `python -m tests.clang.build`.

The IR is committed, so that tests of it run without clang.
"""

import subprocess
from pathlib import Path

HERE = Path(__file__).parent
SOURCES = sorted((HERE / "hlsl").glob("*.hlsl"))
LEVELS = ("O0", "O2")
NATIVE_16_BIT = ("narrow",)


def compiled(source, *flags, stage="compute"):
    """Clang's IR for shader model 6.6. The source is text, and may include common.hlsli."""
    command = ["clang-22", "-cc1", "-triple", f"dxil-pc-shadermodel6.6-{stage}", "-x", "hlsl", "-hlsl-entry", "main"]
    done = subprocess.run(
        [*command, "-I", ".", "-emit-llvm", "-o", "-", *flags],
        input=source,
        text=True,
        cwd=HERE / "hlsl",
        stdout=subprocess.PIPE,
        check=True,
    )
    return done.stdout


def committed(name, level="O2", model=6):
    """The IR of a source. Clang's code is the same for every shader model 6.N, so only the triple has to change."""
    text = (HERE / "ir" / f"{name}.{level}.ll").read_text()
    return text.replace("dxilv1.6-pc-shadermodel6.6", f"dxilv1.{model}-pc-shadermodel6.{model}")


def main():
    for source in SOURCES:
        flags = ["-fnative-half-type", "-fnative-int16-type"] if source.stem in NATIVE_16_BIT else []
        for level in LEVELS:
            (HERE / "ir" / f"{source.stem}.{level}.ll").write_text(compiled(source.read_text(), f"-{level}", *flags))


if __name__ == "__main__":
    main()
