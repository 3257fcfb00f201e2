"""Decide where each output goes, and refuse before any work a plan that would overwrite an input or another output."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from frontend.errors import UsageError
from lanewise._files import STREAM, display_name, find_inputs


class Job(NamedTuple):
    input: str
    output: str


class Plan(NamedTuple):
    jobs: list[Job]
    folder: Path | None  # that outputs are mirrored under; None for one input with one named output


def make_plan(arguments: list[str], output: str, report: str | None) -> Plan:
    if not output or report == "":
        raise UsageError("the name of an output is empty")
    several = len(arguments) > 1 or arguments[0].startswith("@") or os.path.isdir(arguments[0])
    into_folder = output != STREAM and (os.path.isdir(output) or output.endswith(("/", os.sep)))
    plan = _mirrored(arguments, output) if several or into_folder else Plan([Job(arguments[0], output)], None)
    _refuse_collisions(plan.jobs, report)
    return plan


def _mirrored(arguments: list[str], output: str) -> Plan:
    folder = Path(output)
    inputs = find_inputs(arguments, skip=folder)
    if output == STREAM:
        raise UsageError("a folder or several inputs need a folder for the outputs", note="add -o DIR")
    if folder.exists() and not folder.is_dir():
        raise UsageError("this is a file, but a folder or several inputs need a folder for the outputs", file=output)
    if any(file.path == STREAM for file in inputs):
        raise UsageError("standard input has no name to mirror in a folder", note="give it alone, with -o FILE")
    return Plan([Job(file.path, str(folder / file.relative)) for file in inputs], folder)


def _identity(path: str) -> str:
    return path if path == STREAM else os.path.normcase(os.path.realpath(path))


def _refuse_collisions(jobs: list[Job], report: str | None) -> None:
    inputs = {_identity(job.input) for job in jobs} - {STREAM}
    writers: dict[str, str] = {}
    wanted = [(job.output, f"the output for {display_name(job.input)}") for job in jobs]
    for path, what in wanted + ([(report, "the report")] if report else []):
        place = _identity(path)
        if place in inputs:
            raise UsageError(f"{what} would overwrite the input {path}")
        if place in writers:
            raise UsageError(
                f"{writers[place]} and {what} would both be {'on standard output' if path == STREAM else path}",
                note="" if what == "the report" else "give a folder that holds both, and its subfolders are mirrored",
            )
        writers[place] = what
