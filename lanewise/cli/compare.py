"""`lanewise compare`."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lanewise.check.compare import compare
from lanewise.check.compare.verdicts import FORMAT, Comparison
from lanewise.check.diff import diff
from lanewise.check.reference import Candidate, table
from lanewise.files import STREAM, SUFFIXES, display_name, identity, inputs_below, is_folder, read_bytes, write_output
from lanewise.view.comparison import Output, fragment
from lanewise.view.panes import page, text
from lanewise_frontend.errors import LanewiseError, LegalizeError, UsageError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.targets import Target, target_file


@dataclass
class _Report:
    """On one pair of files."""

    status: int
    text: str
    data: dict[str, Any]
    outputs: list[Output] = field(default_factory=list)


@dataclass
class _Comparer:
    target: Target | None
    level: int
    diff: bool
    verify: bool
    options: dict[str, Any]

    def _compare(self, before: str | bytes, after: str | bytes, names: tuple[str, str]) -> Comparison:
        return compare(before, after, self.target, verify=self.verify, names=names, **self.options)

    def _with_diff(self, report: _Report, texts: tuple[str, str], names: tuple[str, str]) -> _Report:
        if self.diff:
            report.data["diff"] = found = diff(read(texts[0], False), read(texts[1], False), names)
            report.text += f"\n{found or 'the two are the same but for the names of values'}"
        return report

    def pair(self, before: str, after: str) -> _Report:
        found = self._compare(read_bytes(before), read_bytes(after), (display_name(before), display_name(after)))
        report = _Report(int(not found.ok), str(found), found.as_dict(), [found.as_output()])
        return self._with_diff(report, found.texts, found.names)

    def against(self, before: str, reference: str) -> _Report:
        from lanewise.driver.legalize import legalize  # deferred: it loads egglog

        given, name = read_bytes(before), display_name(before)
        theirs = self._compare(given, read_bytes(reference), (name, display_name(reference)))
        target = self.target or target_file.load(theirs.target)
        result = legalize(given, target, level=self.level, verify=self.verify, name=name)
        ours = self._compare(given, result.container or result.ir, (name, "<lanewise>"))
        both = [Candidate.of("lanewise", ours, target, result.origins), Candidate.of("reference", theirs, target, None)]
        data = {"before": name, "ok": ours.ok and theirs.ok} | {c.label: c.as_dict() for c in both}
        report = _Report(
            int(not data["ok"]), table(both), data, [c.comparison.as_output(c.origins, c.caption) for c in both]
        )
        return self._with_diff(report, (theirs.texts[1], result.ir), (theirs.names[1], ours.names[1]))


def _pairs(before: str, after: str) -> list[tuple[str, str | None]]:
    """In folders, files go together by their relative path, whatever their suffixes."""
    if before == after == STREAM:
        raise UsageError("only one of the two can be standard input")
    folders = [is_folder(before), is_folder(after)]
    if not any(folders):
        return [(before, after)]
    if not all(folders):
        other = after if folders[0] else before
        raise UsageError("this is not a folder", file=other, note="compare takes two files or two folders")
    files = inputs_below(after)
    found = {file.relative.with_suffix(suffix): file.path for file in files for suffix in SUFFIXES}
    found |= {file.relative: file.path for file in files}
    return [(file.path, found.get(file.relative)) for file in inputs_below(before, skip=Path(after))]


def _page(reports: list[_Report]) -> bytes:
    sections = []
    for report in reports:
        body = (
            fragment(report.outputs)
            if report.outputs
            else f'<div class="lw-verdict lw-differs">{text(report.text)}</div>'
        )
        sections.append(f"<h2>{text(report.data['before'])}</h2>\n{body}")
    return page("lanewise compare", "\n".join(sections)).encode()


def command(args: Namespace) -> None:
    other = args.after or args.reference
    if not other or (args.after is not None and args.reference is not None):
        raise UsageError("give either AFTER or --reference REF")
    if args.html in (STREAM, "") or (args.html and args.html.lower().endswith(SUFFIXES)):
        raise UsageError("--html takes the name of the page to write, such as report.html")
    chosen, target_files = (None, []) if args.target is None else target_file.load_with_files(args.target)
    if args.html and identity(args.html) in map(identity, [args.before, other, *target_files]):
        raise UsageError(f"the page would overwrite {args.html}, which this command reads")
    options = {"functions": args.function, "effort": args.effort, "seed": args.seed, "prove": not args.no_prove}
    comparer = _Comparer(chosen, args.level, args.diff, not args.no_verify, options)
    reports = []
    for first, second in _pairs(args.before, other):
        try:
            if second is None:
                raise LegalizeError(f"it has no counterpart in {other}", file=first)
            report = (comparer.pair if args.after else comparer.against)(first, second)
            if not args.json:
                print(report.text, flush=True)
        except UsageError:
            raise
        except LanewiseError as error:
            report = _Report(
                error.exit_status, str(error), {"before": display_name(first), "ok": False, "error": str(error)}
            )
            print(error, file=sys.stderr)
        report.outputs = report.outputs if args.html else []
        reports.append(report)
    status = max(report.status for report in reports)
    if args.json:
        print(json.dumps({"format": FORMAT, "ok": not status, "files": [r.data for r in reports]}, indent=2))
    elif len(reports) > 1:
        print(f"{sum(not report.status for report in reports)} of {len(reports)} files pass")
    if args.html:
        write_output(args.html, _page(reports))
    raise SystemExit(status)
