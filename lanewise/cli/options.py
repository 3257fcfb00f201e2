"""The arguments and options that several subcommands share."""

from __future__ import annotations

from typing import Annotated

from lanewise.cli.parameters import Argument, Option

Inputs = Annotated[
    list[str],
    Argument(metavar="INPUT", help="A container, LLVM IR, a folder, @FILE for a list of them, or - for stdin."),
]
TargetName = Annotated[
    str | None,
    Option(
        "--target",
        metavar="T",
        help="dxil, scalar, spirv, opencl or a target file. The default follows the module's triple, else dxil.",
    ),
]
Level = Annotated[
    int, Option("-O", min=0, max=2, metavar="LEVEL", help="-O0 only legalizes, -O1 optimizes, -O2 tries harder.")
]
NoVerify = Annotated[bool, Option("--no-verify", help="Skip LLVM's verifier, for IR that is newer than LLVM 22.")]
Json = Annotated[bool, Option("--json", help="Print the results as JSON.")]
RuleFiles = Annotated[list[str] | None, Option("--rules", metavar="FILE", help="Add the rules of a file. Repeatable.")]
Disabled = Annotated[list[str] | None, Option("--disable", metavar="NAME", help="Turn a rule off. Repeatable.")]
