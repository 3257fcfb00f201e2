"""Decide where each output goes, and refuse before any work a plan that would overwrite a file it reads or writes."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from lanewise.files import (
    CONTAINER_SUFFIXES,
    SPIRV_SUFFIX,
    STREAM,
    SUFFIXES,
    display_name,
    find_inputs,
    identity,
    is_folder,
)
from lanewise_frontend.errors import UsageError


class Job(NamedTuple):
    input: str
    output: str

    @property
    def suffixes(self) -> tuple[str, str]:
        """Those of the input and the output. They are all of the names that has a say in the output."""
        return os.path.splitext(self.input)[1].lower(), os.path.splitext(self.output)[1].lower()


class Plan(NamedTuple):
    jobs: list[Job]
    folder: Path | None  # that outputs are mirrored under; None for one input with one named output


def make_plan(
    arguments: list[str], output: str, report: str | None, also_read: Mapping[str, str], suffix: str | None = None
) -> Plan:
    """`also_read` has the files that the options name, each with its kind. A `suffix` replaces those in a folder."""
    if not output or report == "":
        raise UsageError("the name of an output is empty")
    if report and _names_a_folder(report):
        raise UsageError("this is a folder, but --report takes the name of a file", file=report)
    if report and report.lower().endswith(CONTAINER_SUFFIXES):
        raise UsageError("this names a container, but the report is JSON", file=report)
    several = len(arguments) > 1 or arguments[0].startswith("@") or is_folder(arguments[0])
    mirrored = several or _names_a_folder(output)
    plan = _mirrored(arguments, output, suffix) if mirrored else Plan([Job(arguments[0], output)], None)
    lists = {argument[1:]: "list" for argument in arguments if argument.startswith("@")}
    _refuse_collisions(plan.jobs, report, {**lists, **also_read, **{job.input: "input" for job in plan.jobs}})
    return plan


def _names_a_folder(path: str) -> bool:
    return is_folder(path) or path.endswith(("/", os.sep))


def _mirrored(arguments: list[str], output: str, suffix: str | None) -> Plan:
    folder = Path(output)
    inputs = find_inputs(arguments, skip=folder)
    if output == STREAM:
        raise UsageError("a folder or several inputs need a folder for the outputs", note="add -o DIR")
    if folder.exists() and not folder.is_dir():
        raise UsageError("this is a file, but a folder or several inputs need a folder for the outputs", file=output)
    if output.lower().endswith((*SUFFIXES, SPIRV_SUFFIX)) and not folder.is_dir():
        note = f"modules are not linked into one; if you do mean a folder, write -o {output}/"
        raise UsageError("this names a file, but a folder or several inputs need a folder", file=output, note=note)
    if any(file.path == STREAM for file in inputs):
        raise UsageError("standard input has no name to mirror in a folder", note="give it alone, with -o FILE")
    return Plan([Job(file.path, str(folder / _renamed(file.relative, suffix))) for file in inputs], folder)


def _renamed(name: Path, suffix: str | None) -> Path:
    """A container that stays one keeps its name."""
    is_container = suffix in CONTAINER_SUFFIXES and name.suffix.lower() in CONTAINER_SUFFIXES
    return name.with_suffix(suffix) if suffix and name.name and not is_container else name


def _refuse_collisions(jobs: list[Job], report: str | None, read: dict[str, str]) -> None:
    """`read` says what kind of file each path is that the command reads."""
    kinds = {identity(path): kind for path, kind in read.items() if path != STREAM}
    writers: dict[str, Job] = {}
    reporting = Job("", report or "")

    def what(job: Job) -> str:
        return "the report" if job is reporting else f"the output for {display_name(job.input)}"

    for job in [*jobs, reporting] if report else jobs:
        path, place = job.output, identity(job.output)
        if place in kinds:
            raise UsageError(f"{what(job)} would overwrite the {kinds[place]} {path}")
        if place in writers:
            where = "on standard output" if path == STREAM else path
            note = "" if job is reporting else "give a folder that holds both, and its subfolders are mirrored"
            raise UsageError(f"{what(writers[place])} and {what(job)} would both be {where}", note=note)
        writers[place] = job
