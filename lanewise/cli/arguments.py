"""The subcommands and their arguments. `--help` needs only this module, so it imports nothing that is slow to load."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from math import inf

from lanewise import __version__
from lanewise_frontend.targets.stages import STAGES

_STATUSES = "Exit status: 0 fine, 1 a finding, 2 bad usage or unreadable input."


def _integer(least: float = -inf, most: float = inf) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise ArgumentTypeError(f"'{text}' is not a whole number") from None
        if number < least:
            raise ArgumentTypeError(f"it must be at least {least}")
        if number > most:
            raise ArgumentTypeError(f"it must be at most {most}")
        return number

    return convert


def _real(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a number") from None


def _add_inputs(parser: ArgumentParser) -> None:
    kinds = "A container, LLVM IR, a folder, @FILE for a list of them, or - for stdin."
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help=kinds)


def _add_target(parser: ArgumentParser) -> None:
    targets = "dxil, scalar, spirv, opencl or a target file. The default follows the module's triple, else dxil."
    parser.add_argument("--target", metavar="T", help=targets)
    parser.add_argument(
        "--no-verify", action="store_true", help="Skip LLVM's verifier, for IR that is newer than LLVM 22."
    )


def _add_level(parser: ArgumentParser, default: int = 1) -> None:
    levels = "-O0 only legalizes, -O1 optimizes, -O2 tries harder."
    parser.add_argument("-O", dest="level", type=_integer(0, 2), default=default, metavar="LEVEL", help=levels)


def _add_list(parser: ArgumentParser, flag: str, metavar: str, help: str) -> None:
    parser.add_argument(flag, action="append", default=[], metavar=metavar, help=f"{help} Repeatable.")


def _add_rules(parser: ArgumentParser) -> None:
    _add_list(parser, "--rules", "FILE", "Add the rules of a file.")


def _add_disable(parser: ArgumentParser) -> None:
    _add_list(parser, "--disable", "NAME", "Turn a rule off.")


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="Print the results as JSON.")


def _legalize(parser: ArgumentParser) -> None:
    add = parser.add_argument
    _add_inputs(parser)
    outputs = "A folder to mirror the inputs in, or a file: .ll, .bc, a container (.dxil, .cso) or SPIR-V (.spv)."
    add("-o", "--output", default="-", metavar="OUT", help=outputs)
    _add_target(parser)
    _add_level(parser)
    add("--shader-model", metavar="6.N", help="Lower each DXIL shader of a newer model to this one.")
    add("--stages", metavar="LIST", help=f"Run only some of: {', '.join(STAGES)}.")
    add("--split-signatures", action="store_true", help="Split long vectors in exported signatures, as for SPIR-V.")
    add("--keep-signatures", action="store_true", help="For SPIR-V, leave exported functions for another tool.")
    add(
        "--container",
        action="store_true",
        help="Turn clang's compute shaders into containers, named .dxil in a folder.",
    )
    add("--spirv-binary", action="store_true", help="Compile the outputs with llc, named .spv in a folder.")
    add("--check", action="store_true", help="Compare each output with its input before writing it.")
    _add_rules(parser)
    _add_disable(parser)
    _add_list(parser, "--print-after", "STEP", "Print the module after a step, or after all.")
    add("--verify-each", action="store_true", help="Run LLVM's verifier after every step.")
    add("-j", "--jobs", type=_integer(1), metavar="N", help="Files at a time; all cores by default.")
    add("--timeout", type=_real, metavar="SECONDS", help="Fail a file that takes longer.")
    add("--update", action="store_true", help="Skip outputs that are current.")
    add("--cache", metavar="DIR", help="Keep outputs in this folder, and reuse those that earlier runs left there.")
    limit = "The most that the cache keeps, in MiB. The default is 1024."
    add("--cache-size", type=_integer(1), metavar="MIB", help=limit)
    add("--report", metavar="FILE", help="Write each file's status, counts and diagnostics as JSON.")
    add("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster of this scheduler.")


def _verify(parser: ArgumentParser) -> None:
    _add_inputs(parser)
    _add_target(parser)


def _compare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("before", metavar="BEFORE", help="A container, LLVM IR, a folder, or - for stdin.")
    add("after", nargs="?", metavar="AFTER", help="What was made of it, by any tool.")
    add("--reference", metavar="REF", help="In place of AFTER: legalize BEFORE, and set the output beside this one.")
    _add_target(parser)
    _add_level(parser)
    _add_list(parser, "--function", "NAME", "Compare only this function.")
    add("--diff", action="store_true", help="Show a diff that ignores the names of values.")
    _add_json(parser)
    add("--html", metavar="FILE", help="Write a page with the modules side by side.")
    add("--effort", type=_real, default=1, metavar="FACTOR", help="Scale the number of trials and the prover's budget.")
    add("--seed", type=_integer(), default=0, metavar="N", help="Pick other trials.")
    add("--no-prove", action="store_true", help="Only test.")


def _report(parser: ArgumentParser) -> None:
    parser.add_argument("before", metavar="BEFORE", help="A folder, a container, LLVM IR, or - for stdin.")
    parser.add_argument("after", metavar="AFTER", help="What was made of it, by any tool.")
    _add_target(parser)
    _add_json(parser)


def _disassemble(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="A DXIL container or bitcode, or - for stdin.")


def _filecheck(parser: ArgumentParser) -> None:
    add = parser.add_argument
    _add_inputs(parser)
    _add_target(parser)
    _add_level(parser, default=0)
    add("--strict", action="store_true", help="Fail where the text differs, even if the output is right.")
    add("-v", "--verbose", action="store_true", help="Show FileCheck's message and the output where they differ.")


def _prove(parser: ArgumentParser) -> None:
    from lanewise.prove.proof import SAMPLES  # deferred: no other command loads any of the prover

    add = parser.add_argument
    add("names", nargs="*", default=[], metavar="NAME", help="Only these rules or groups.")
    add("--target", metavar="T", help="Only the cases that can fire on this target. The default is all targets.")
    _add_rules(parser)
    samples = "The choices of types and immediates to try for each case."
    add("--samples", type=_integer(1), default=SAMPLES, metavar="N", help=samples)
    _add_json(parser)


def _rules(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="Only these rules or groups, with every case.")
    _add_rules(parser)
    _add_json(parser)


def _harvest(parser: ArgumentParser) -> None:
    add = parser.add_argument
    _add_inputs(parser)
    add("-o", "--output", default="-", metavar="FILE", help="The rule file to write; standard output by default.")
    _add_target(parser)
    _add_level(parser, default=2)
    add("--top", type=_integer(1), default=20, metavar="N", help="Write at most this many rules; 20 by default.")
    add("--size", type=_integer(1, 6), default=4, metavar="N", help="Instructions in an expression; 4 by default.")
    effort = "Search for this many of the most frequent expressions; 2000 by default."
    add("--effort", type=_integer(1), default=2000, metavar="N", help=effort)
    _add_rules(parser)
    _add_disable(parser)


def _explain(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="The input: a container, LLVM IR, or - for stdin.")
    add("--value", metavar="NAME", help="A value of the output, or one of the input that is gone.")
    add("--line", type=_integer(1), metavar="N", help="A line of the output instead, such as that of a store.")
    add("--function", metavar="NAME", help="Look for the value only in this function.")
    _add_target(parser)
    _add_level(parser)
    _add_rules(parser)
    _add_disable(parser)


def _targets(parser: ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help="A built-in target or a target file.")


# By name: the function that adds its arguments, and its help, of which `lanewise --help` shows the first paragraph.
COMMANDS = {
    "legalize": (_legalize, "Make DXIL containers smaller, and rewrite LLVM IR so that it is legal for a target."),
    "verify": (_verify, "List all that is illegal for a target, with line and reason."),
    "compare": (
        _compare,
        "Decide whether each function of AFTER means what it does in BEFORE.\n\n"
        "The verdicts are proved, tested, differs (with a counterexample) and unknown. "
        "The last two give exit status 1.",
    ),
    "report": (
        _report,
        "List the shaders that are smaller and larger in AFTER than in BEFORE, with totals, as shader-db does.\n\n"
        "The target gives the weights of the cost. A shader that AFTER lacks gives exit status 1.",
    ),
    "disassemble": (
        _disassemble,
        "Print a DXIL container or bitcode as text. Diagnostics on such a file count the lines of this text.",
    ),
    "filecheck": (
        _filecheck,
        "Run LLVM's own tests, with stages in place of the passes of each RUN line.\n\n"
        "No command of a file is run. Where the CHECK lines fail, the output is compared with the input by meaning.",
    ),
    "prove": (_prove, "Prove the rewrite rules with Z3: the built-in ones, or those of a file."),
    "rules": (_rules, "List the rewrite rules, each with its group, its reason, both sides and its proof status."),
    "harvest": (
        _harvest,
        "Find the waste that optimization leaves in a set of shaders, and print proved rules that remove it.\n\n"
        "The output is a file for --rules. An input that fails is reported and left out.",
    ),
    "explain": (
        _explain,
        "Say where a value of the output came from: its source line, the rules that made it, and what lost to it.",
    ),
    "targets": (_targets, "List the built-in targets, or check one target and print it in full as a target file."),
}


def parse(words: list[str]) -> tuple[str, Namespace]:
    """The subcommand's name and its arguments. For `--help`, `--version` or a mistake, it prints and exits."""
    if not words or words[0] not in COMMANDS:
        purpose = "Optimize DXIL containers, and legalize LLVM IR for GPU shader targets."
        parser = ArgumentParser("lanewise", description=purpose, epilog=_STATUSES)
        parser.add_argument("--version", action="version", version=f"lanewise {__version__}")
        commands = parser.add_subparsers(title="commands", metavar="COMMAND")
        for name, (_, description) in COMMANDS.items():
            commands.add_parser(name, help=description.partition("\n\n")[0])
        parser.parse_args(words[:1])
        parser.exit(2, parser.format_help())
    name, *rest = words
    add_arguments, description = COMMANDS[name]
    # A parser of its own, since a subparser cannot take options between its inputs.
    parser = ArgumentParser(f"lanewise {name}", description=description, epilog=_STATUSES, allow_abbrev=False)
    parser.formatter_class = RawDescriptionHelpFormatter
    add_arguments(parser)
    if "--" in rest:  # which `parse_intermixed_args` mishandles
        return name, parser.parse_args(rest)
    return name, parser.parse_intermixed_args(rest)
