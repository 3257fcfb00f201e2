"""Read the RUN lines of one of LLVM's tests, and map their passes to stages. No command of theirs is ever run."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import PurePosixPath

from lanewise_frontend.errors import lines_of
from lanewise_frontend.targets.stages import STAGES

_STAGES = {
    "dxil-intrinsic-expansion": "expand",
    "dxil-data-scalarization": "data",
    "scalarizer": "scalarize",
    "dxil-flatten-arrays": "flatten",
    "dxil-legalize": "legalize",
    "dxil-mem-intrinsics": "legalize",
    "dxil-op-lower": "lower",
}
# What only groups passes, or tidies up as every stage does.
_IDLE = {"module", "function", "verify", "dce", "adce", "globaldce", "early-cse", "instsimplify", "instcombine"}
_IDLE |= {"dxil-finalize-linkage", "dxil-prepare"}
_PLAIN = re.compile(r"S|o|O\d|mtriple|mattr|mcpu|filetype|passes|p|verify.*|scalarize-.*|opaque-pointers|disable-.*")
_VALUED = ("o", "mtriple", "passes", "p", "filetype", "mattr", "mcpu")
_CHECK_VALUED = ("check-prefix", "check-prefixes", "comment-prefixes", "implicit-check-not", "input-file", "dump-input")
Options = list[tuple[str, str]]


@dataclass
class Run:
    """One `opt` or `llc` whose output goes to FileCheck. If it cannot be mapped, `skipped` says why."""

    line: int
    stages: tuple[str, ...] = ()
    triple: str = ""
    fails: bool = False  # it is expected to, as in `not opt`
    is_assembly: bool = False  # the CHECK lines are about something other than IR, if the triple is not DXIL's
    options: Options = field(default_factory=list)  # FileCheck's, without their dashes
    skipped: str = ""


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A backslash at the end continues a RUN line."""
    start, pending = 0, ""
    for number, line in enumerate(lines_of(text), 1):
        if found := re.match(r"\s*;+\s*RUN:(.*)", line):
            start, pending = start or number, pending + found[1].rstrip()
            if pending.endswith("\\"):
                pending = pending[:-1]
            else:
                yield start, pending
                start, pending = 0, ""


def _options(words: list[str], valued: tuple[str, ...]) -> Options:
    found, rest = [], iter(words)
    for word in rest:
        if word.startswith("-D"):
            found.append(("D", word[2:]))
        elif word.startswith("-") and word != "-":
            name, equals, value = word.lstrip("-").partition("=")
            found.append((name, next(rest, "") if name in valued and not equals else value))
    return found


def _program(words: list[str]) -> str:
    return re.sub(r"(-\d+)?(\.exe)?$", "", PurePosixPath(words[0]).name) if words else ""


def _tool(line: int, words: list[str]) -> Run:
    run = Run(line, fails=words[:1] == ["not"])
    words = [word for word in words[run.fails :] if word != "--crash"]
    if _program(words) not in ("opt", "llc"):
        return Run(line, skipped=f"it runs '{_program(words)}', not opt or llc")
    options = _options(words, _VALUED)
    run.triple, run.is_assembly = dict(options).get("mtriple", ""), _program(words) == "llc"
    if run.is_assembly:
        run.stages = STAGES
        run.skipped = "it makes an object file" if dict(options).get("filetype") == "obj" else ""
        return run
    passes = [name for name, _ in options if not _PLAIN.fullmatch(name)]
    for pipeline in (value for name, value in options if name in ("passes", "p")):
        passes += re.findall(r"[\w-]+", re.sub(r"(?<!print)<[^>]*>", "", pipeline))
    run.stages = tuple(stage for stage in STAGES if stage in map(_STAGES.get, passes))
    if unknown := next((name for name in passes if name not in _STAGES and name not in _IDLE), ""):
        run.skipped = f"no stage does what '{unknown}' does"
    elif not run.stages:
        run.skipped = "it runs no pass that legalizes"
    return run


def runs(text: str) -> list[Run]:
    """An output may reach FileCheck through a pipe, or through a file and a later RUN line."""
    found: list[Run] = []
    latest: Run | None = None
    for line, command in _lines(text):
        lexer = shlex.shlex(command, posix=True, punctuation_chars="|&;")
        lexer.whitespace_split, lexer.commenters = True, ""
        try:
            tokens = list(lexer)
        except ValueError:
            found.append(Run(line, skipped="its quotes do not match"))
            continue
        commands = [list(words) for is_joint, words in groupby(tokens, ("|", "&&", ";").__contains__) if not is_joint]
        for words in commands:
            if _program(words) != "FileCheck":
                latest = _tool(line, words)
                if words is not commands[0] and not latest.skipped:
                    latest.skipped = "it chains several tools"
            elif latest:
                found.append(replace(latest, line=line, options=_options(words, _CHECK_VALUED)))
        if latest and not any(_program(words) == "FileCheck" for words in commands) and "%t" not in command:
            found.append(Run(line, skipped="it does not run FileCheck"))
    return found
