"""`lanewise compare`."""

from __future__ import annotations

import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from lanewise.cli.options import Json, Level, NoVerify, TargetName
from lanewise.cli.parameters import Argument, Option
from lanewise.files import STREAM, SUFFIXES, display_name, identity, inputs_below, is_folder, read_bytes, write_output
from lanewise_frontend.errors import LanewiseError, LegalizeError, UsageError

if TYPE_CHECKING:
    from lanewise.check.compare.verdicts import Comparison
    from lanewise.view.comparison import Output
    from lanewise_frontend.targets import Target

Before = Annotated[str, Argument(metavar="BEFORE", help="A container, LLVM IR, a folder, or - for stdin.")]
After = Annotated[str | None, Argument(metavar="AFTER", help="What was made of it, by any tool.")]
Reference = Annotated[
    str | None, Option(metavar="REF", help="In place of AFTER: legalize BEFORE, and set the output beside this one.")
]
Functions = Annotated[
    list[str] | None, Option("--function", metavar="NAME", help="Compare only this function. Repeatable.")
]
Diff = Annotated[bool, Option("--diff", help="Show a diff that ignores the names of values.")]
Html = Annotated[str | None, Option(metavar="FILE", help="Write a page with the modules side by side.")]
Effort = Annotated[float, Option(metavar="FACTOR", help="Scale the number of trials and the prover's budget.")]
Seed = Annotated[int, Option(metavar="N", help="Pick other trials.")]
NoProve = Annotated[bool, Option("--no-prove", help="Only test.")]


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
        from lanewise.check.compare import compare

        return compare(before, after, self.target, verify=self.verify, names=names, **self.options)

    def _with_diff(self, report: _Report, texts: tuple[str, str], names: tuple[str, str]) -> _Report:
        from lanewise.check.diff import diff
        from lanewise_frontend.formats.reader import read

        if self.diff:
            report.data["diff"] = found = diff(read(texts[0], False), read(texts[1], False), names)
            report.text += f"\n{found or 'the two are the same but for the names of values'}"
        return report

    def pair(self, before: str, after: str) -> _Report:
        from lanewise.view.comparison import Output

        found = self._compare(read_bytes(before), read_bytes(after), (display_name(before), display_name(after)))
        report = _Report(int(not found.ok), str(found), found.as_dict(), [Output(found)])
        return self._with_diff(report, found.texts, found.names)

    def against(self, before: str, reference: str) -> _Report:
        from lanewise.check.reference import Candidate, table
        from lanewise.driver.legalize import legalize
        from lanewise.view.comparison import Output
        from lanewise_frontend.targets import target_file

        given, name = read_bytes(before), display_name(before)
        theirs = self._compare(given, read_bytes(reference), (name, display_name(reference)))
        target = self.target or target_file.load(theirs.target)
        result = legalize(given, target, level=self.level, verify=self.verify, name=name)
        ours = self._compare(given, result.container or result.ir, (name, "<lanewise>"))
        both = [Candidate.of("lanewise", ours, target, result.origins), Candidate.of("reference", theirs, target, None)]
        data = {"before": name, "ok": ours.ok and theirs.ok} | {c.label: c.as_dict() for c in both}
        report = _Report(
            int(not data["ok"]), table(both), data, [Output(c.comparison, c.origins, c.caption) for c in both]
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
    from lanewise.view.comparison import fragment
    from lanewise.view.panes import page, text

    sections = []
    for report in reports:
        body = (
            fragment(report.outputs)
            if report.outputs
            else f'<div class="lw-verdict lw-differs">{text(report.text)}</div>'
        )
        sections.append(f"<h2>{text(report.data['before'])}</h2>\n{body}")
    return page("lanewise compare", "\n".join(sections)).encode()


def command(
    before: Before,
    after: After = None,
    reference: Reference = None,
    target: TargetName = None,
    level: Level = 1,
    functions: Functions = None,
    diff: Diff = False,
    as_json: Json = False,
    html: Html = None,
    effort: Effort = 1,
    seed: Seed = 0,
    no_prove: NoProve = False,
    no_verify: NoVerify = False,
) -> None:
    """Decide whether each function of AFTER means what it does in BEFORE.

    The verdicts are proved, tested, differs (with a counterexample) and unknown. The last two give exit status 1.
    """
    from lanewise.check.compare.verdicts import FORMAT
    from lanewise_frontend.targets import target_file

    other = after or reference
    if not other or (after is not None and reference is not None):
        raise UsageError("give either AFTER or --reference REF")
    if html in (STREAM, "") or (html and html.lower().endswith(SUFFIXES)):
        raise UsageError("--html takes the name of the page to write, such as report.html")
    chosen, target_files = (None, []) if target is None else target_file.load_with_files(target)
    if html and identity(html) in map(identity, [before, other, *target_files]):
        raise UsageError(f"the page would overwrite {html}, which this command reads")
    options = {"functions": functions or (), "effort": effort, "seed": seed, "prove": not no_prove}
    comparer = _Comparer(chosen, level, diff, not no_verify, options)
    reports = []
    for first, second in _pairs(before, other):
        try:
            if second is None:
                raise LegalizeError(f"it has no counterpart in {other}", file=first)
            report = (comparer.pair if after else comparer.against)(first, second)
            if not as_json:
                print(report.text, flush=True)
        except UsageError:
            raise
        except LanewiseError as error:
            report = _Report(
                error.exit_status, str(error), {"before": display_name(first), "ok": False, "error": str(error)}
            )
            print(error, file=sys.stderr)
        report.outputs = report.outputs if html else []
        reports.append(report)
    status = max(report.status for report in reports)
    if as_json:
        print(json.dumps({"format": FORMAT, "ok": not status, "files": [r.data for r in reports]}, indent=2))
    elif len(reports) > 1:
        print(f"{sum(not report.status for report in reports)} of {len(reports)} files pass")
    if html:
        write_output(html, _page(reports))
    raise SystemExit(status)
