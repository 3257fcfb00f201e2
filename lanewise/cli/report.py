"""`lanewise report`."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lanewise.check.reading import load_nonempty
from lanewise.files import STREAM, Input, inputs_below, is_folder, read_bytes
from lanewise.size.count import size_of
from lanewise.size.table import Pair, Table
from lanewise_frontend.errors import InputError, LanewiseError, UsageError
from lanewise_frontend.targets import Target, target_file

_Sides = tuple[list[Input], list[Input]]  # the files of one program, before and after


def _programs(before: str, after: str) -> Iterator[_Sides]:
    """Files go together by their relative path. Those that are left go together if only the suffix differs."""
    if before == after == STREAM:
        raise UsageError("only one of the two can be standard input")
    if not before or not after:
        raise UsageError("the name of an input is empty")
    if is_folder(before) != is_folder(after):
        other = after if is_folder(before) else before
        problem = "this is not a folder" if other == STREAM or Path(other).exists() else "there is no such folder"
        raise UsageError(problem, file=other, note="report takes two files or two folders")
    if not is_folder(before):
        yield [Input(before, after if before == STREAM else before)], [Input(after, after)]
        return
    sides = inputs_below(before, skip=Path(after)), inputs_below(after, skip=Path(before))
    in_both = {file.relative for file in sides[0]} & {file.relative for file in sides[1]}
    found: dict[tuple[Path, str], _Sides] = defaultdict(lambda: ([], []))
    for side, files in enumerate(sides):
        for file in files:
            suffix = file.relative.suffix if file.relative in in_both else ""
            found[file.relative.with_suffix(""), suffix][side].append(file)
    yield from (found[key] for key in sorted(found))


class _Reporter:
    def __init__(self, target: Target | None, verify: bool) -> None:
        self.table, self.target, self.verify = Table(), target, verify

    def add(self, olds: list[Input], news: list[Input]) -> None:
        if not olds or not news:
            for file in olds + news:
                if self._sizes([file]):
                    (self.table.lost if olds else self.table.gained).append(file.relative.as_posix())
        elif len(olds + news) > 2:
            note = f"of {', '.join(file.name for file in olds + news)}, keep one on each side"
            for file in olds + news:
                self._fail(file, InputError("it is unclear which files go together", file=file.name, note=note))
        elif sizes := self._sizes(olds + news):
            self.table.pairs.append(Pair(olds[0].relative.as_posix(), *sizes))

    def _sizes(self, files: list[Input]) -> list[dict[str, float]]:
        """Of all the files, by the costs of the first one's target; or nothing, if one cannot be read."""
        target, sizes = self.target, []
        for file in files:
            try:
                given = load_nonempty(data := read_bytes(file.path), file.name, self.verify)
                target = target or target_file.for_triple(given.module.triple)
                given.module.data_layout = given.module.data_layout or target.data_layout
                with given.blamed():
                    size = size_of(given.module, target)._asdict()
                sizes.append(size | ({"bytes": len(data)} if given.container else {}))
            except LanewiseError as error:
                self._fail(file, error)
        return sizes if len(sizes) == len(files) else []

    def _fail(self, file: Input, error: LanewiseError) -> None:
        print(error, file=sys.stderr)
        self.table.errors[file.name] = str(error)


def command(args: Namespace) -> None:
    reporter = _Reporter(None if args.target is None else target_file.load(args.target), not args.no_verify)
    for olds, news in _programs(args.before, args.after):
        reporter.add(olds, news)
    table = reporter.table
    status = 2 if table.errors or not table.pairs else 1 if table.lost else 0
    print(json.dumps({"ok": not status, **table.as_dict()}, indent=2) if args.json else table)
    if not table.pairs and not table.errors:
        note = "files go together by their path below each folder, whatever their suffixes"
        raise InputError(f"nothing was compared: no file is in both {args.before} and {args.after}", note=note)
    raise SystemExit(status)
