"""Run one RUN line of an LLVM test: legalize, apply the CHECK lines, and where they fail compare by meaning."""

from __future__ import annotations

import io
import re
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import NamedTuple

from filecheck.compiler import compile_uops
from filecheck.error import CheckError, ParseError
from filecheck.finput import FInput
from filecheck.matcher import Matcher
from filecheck.ops import Capture
from filecheck.options import Options
from filecheck.parser import Parser, pattern_for_opts

from lanewise.check.compare import compare
from lanewise.cli.llvm_tests.run_lines import Run
from lanewise.driver.legalize import legalize
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.targets import Target, target_file

OUTCOMES = "passes", "right", "wrong", "unknown", "refused", "broken", "skipped"
PASSES, RIGHT, WRONG, UNKNOWN, REFUSED, BROKEN, SKIPPED = OUTCOMES
_LACKING = re.error, NotImplementedError, RuntimeError, ValueError  # what the package raises on syntax that it lacks
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_TRIPLE = re.compile(r'^\s*target\s+triple\s*=\s*"([^"]*)', re.MULTILINE)


class Outcome(NamedTuple):
    """`detail` is FileCheck's own message, and `output` the module that was made."""

    status: str
    message: str = ""
    detail: str = ""
    output: str = ""


def _options(run: Run, name: str) -> Options:
    def listed(*names: str) -> list[str]:
        return [word for option, value in run.options if option in names for word in value.split(",")]

    given = dict(run.options)
    return Options(
        name,
        "<lanewise>",
        listed("check-prefix", "check-prefixes") or ["CHECK"],
        listed("comment-prefixes") or ["COM", "RUN"],
        strict_whitespace="strict-whitespace" in given,
        enable_var_scope="enable-var-scope" in given,
        match_full_lines="match-full-lines" in given,
        allow_empty="allow-empty" in given,
        variables={value.partition("=")[0]: value.partition("=")[2] for key, value in run.options if key == "D"},
    )


def _parser(options: Options, directives: str) -> Parser:
    return Parser(options, io.StringIO(directives, newline=None), *pattern_for_opts(options))


def defect(run: Run, text: str, name: str) -> str:
    """Why no output could pass the CHECK lines; "" if one could, or if the package lacks some of their syntax."""
    options = _options(run, name)
    try:
        checks = list(_parser(options, text))
        captured = [part.name for check in checks for part in check.uops if isinstance(part, Capture)]
        variables = options.variables | dict.fromkeys(captured, "x")
        for check in checks:
            with suppress(NotImplementedError):
                compile_uops(check, variables, options)
    except ParseError as error:
        return "" if "unknown format" in error.message else f"line {error.line_no}: {error.message}"
    except CheckError as error:
        return f"line {error.op.source_line}: {error.message}"
    except _LACKING:
        return ""
    return "" if checks else f"it has no line with the prefix {' or '.join(options.check_prefixes)}"


def mismatch(run: Run, text: str, output: str, name: str) -> str:
    """FileCheck's message; "" if the output passes."""
    options = _options(run, name)

    def check(directives: str, content: str) -> str:
        messages = io.StringIO()
        with redirect_stderr(messages), redirect_stdout(messages):
            try:
                failed = Matcher(options, FInput(options.input_file, content), _parser(options, directives)).run()
            except _LACKING as error:
                return f"{name}: the filecheck package cannot apply the CHECK lines: {error}"
        return _COLOUR.sub("", messages.getvalue()).strip() if failed else ""

    # The package lacks `--implicit-check-not`. Forbidding the pattern everywhere errs on the side of a mismatch.
    forbidden = [f"{options.check_prefixes[0]}-NOT: {v}\n" for key, v in run.options if key == "implicit-check-not"]
    return next(filter(None, (check(lines, output) for lines in (text, *forbidden))), "")


def outcome(run: Run, text: str, name: str, target: Target | None, level: int, verify: bool) -> Outcome:
    """Invalid IR raises InputError."""
    if run.skipped:
        return Outcome(SKIPPED, run.skipped)
    if run.fails:
        return Outcome(SKIPPED, "it checks the words of an error")
    triple = run.triple or next(iter(_TRIPLE.findall(text)), "")
    if run.is_assembly and not triple.startswith(("dxil", "spir")):
        return Outcome(SKIPPED, f"it compiles for '{triple or 'the host'}'")
    is_plain = run.stages == ("scalarize",) and not triple.startswith("dxil")
    default = target_file.load("scalar") if is_plain else target_file.for_triple(triple if run.is_assembly else "")
    target = target or default
    try:
        output = legalize(text, target, level=level, stages=run.stages, verify=verify, name=name).ir
    except LegalizeError as error:
        return Outcome(REFUSED, str(error))
    if run.is_assembly and triple.startswith("spir"):
        detail = why = "its CHECK lines are about SPIR-V assembly"
    elif why := defect(run, text, name):
        return Outcome(BROKEN, why)
    elif detail := mismatch(run, text, output, name):
        line = re.match(rf"{re.escape(name)}:(\d+)", detail)
        why = f"the text differs from the check on line {line[1]}" if line else "the text differs"
    else:
        return Outcome(PASSES, output=output)
    found = compare(text, output, target, verify=verify, names=(name, "<lanewise>"))
    if found.ok:
        return Outcome(RIGHT, f"{why}, but the output is right ({found.summary})", detail, output)
    faults = "\n".join(verdict.describe("<lanewise>") for verdict in found.verdicts if not verdict.ok)
    status, words = (WRONG, "is wrong") if found.status == "differs" else (UNKNOWN, "could not be judged")
    return Outcome(status, f"{why}, and the output {words}\n{faults}", detail, output)
