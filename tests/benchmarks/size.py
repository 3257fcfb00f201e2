"""Measure the size of lanewise's output beside LLVM's, and write the tables and chart of notes/benchmarks.md.

    python -m tests.benchmarks.size [NAME...]

With names, it measures the shaders whose names contain one, and only prints. It needs `opt-22`.
"""

import argparse
import gc
import re
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import geometric_mean
from unittest.mock import patch

import lanewise
from lanewise.driver import optimizer_steps
from lanewise_egraph.engine import library
from tests.benchmarks.chart import chart
from tests.benchmarks.sizes import DXIL, FLAT, size_by_llvm, size_of

ROOT = Path(__file__).parents[2]
NOTE, CHART = ROOT / "notes" / "benchmarks.md", ROOT / "notes" / "size.svg"
MEASURES = ("Instructions", "Weighted cost", "Peak live values")
LEVELS = ("-O1", "-O2")
LLVM, EVEN, NO_RULES, UNORDERED = "LLVM", "even costs", "Every group", "Ordering for registers"


def rule_groups():
    return sorted({rule.group for rule in library.built_in().rules if rule.phase == "optimize" and rule.level == 1})


def measure(path, variant):
    """The size of one shader's output. A variant that has no name above is a group of rules to leave out."""
    text = path.read_text(encoding="utf-8")
    if variant == LLVM:
        return size_by_llvm(text)
    groups, order = rule_groups(), (lambda *_: None) if variant == UNORDERED else optimizer_steps.order_for_registers
    with patch.object(optimizer_steps, "order_for_registers", order):
        result = lanewise.legalize(
            text,
            FLAT if variant == EVEN else DXIL,
            level=2 if variant == "-O2" else 1,
            disable=[group for group in groups if variant in (group, NO_RULES)],
        )
    return size_of(result.ir)


def label(path):
    return f"{path.parent.name}/{path.stem}"


def table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


class Report:
    """`sizes` holds a `Size` for each shader and variant. Ablations use the `optimized` inputs."""

    def __init__(self, sizes, shaders):
        self.sizes = sizes
        self.shaders = [path for path in shaders if sizes[path, LLVM].instructions]  # the others are all `optnone`
        self.optimized = [path for path in self.shaders if (path, NO_RULES) in sizes]

    def ratios(self, shaders, variant, base, measure):
        return [self.sizes[path, variant][measure] / self.sizes[path, base][measure] for path in shaders]

    def cells(self, shaders, variant, base):
        """For each measure: the geometric mean, and how many shaders are smaller and larger than with `base`."""
        for ratios in (self.ratios(shaders, variant, base, n) for n in range(len(MEASURES))):
            yield f"{geometric_mean(ratios):.3f} ({sum(r < 1 for r in ratios)} / {sum(r > 1 for r in ratios)})"

    def summary(self):
        sets = {}
        for path in self.shaders:
            sets.setdefault(f"`{path.parent.name}/*{path.name[-6:]}`", []).append(path)
        for level in ("O0", "O2"):
            held_out = [sets.get(f"`{folder}/*.{level}.ll`") for folder in ("extra", "blind")]
            if all(held_out):
                sets[f"Both, `*.{level}.ll`"] = [path for paths in held_out for path in paths]
        rows = [
            (name, f"`{level}`", *self.cells(paths, level, LLVM), f"{max(self.ratios(paths, level, LLVM, 0)):.3f}")
            for name, paths in sets.items()
            for level in LEVELS
        ]
        return table(("Shaders", "Level", *MEASURES, "Worst count"), rows)

    def each(self):
        def cell(path, measure):
            return " / ".join(f"{self.sizes[path, variant][measure]:.0f}" for variant in (LLVM, *LEVELS))

        rows = [(f"`{label(path)}`", *(cell(path, n) for n in range(len(MEASURES)))) for path in self.shaders]
        return table(("Shader", *MEASURES), rows)

    def ablation(self):
        head = ("With it, over without", *MEASURES)
        if not self.optimized:
            return table(head, [])
        names = {group: f"`{group}`" for group in rule_groups()} | {NO_RULES: NO_RULES, UNORDERED: UNORDERED}
        rows = [(name, *self.cells(self.optimized, "-O1", variant)) for variant, name in names.items()]
        rows.append(("The larger budget of `-O2`", *self.cells(self.optimized, "-O2", "-O1")))
        return table(head, rows)

    def trades(self):
        pairs = [(path, self.sizes[path, "-O1"], self.sizes[path, EVEN]) for path in self.shaders]
        rows = [
            (f"`{label(path)}`", f"{ours.instructions - even.instructions:+.0f}", f"{ours.cost - even.cost:+.0f}")
            for path, ours, even in pairs
            if ours.instructions > even.instructions and ours.cost < even.cost
        ]
        return table(("Shader", *MEASURES[:2]), rows)

    def chart(self):
        panels = {
            name: list(zip(*(self.ratios(self.shaders, level, LLVM, n) for level in LEVELS), strict=True))
            for n, name in enumerate(MEASURES)
        }
        return chart("lanewise over LLVM (lower is better)", list(map(label, self.shaders)), LEVELS, panels)


def written(note, tables):
    """The note, with the table after each `<!-- name -->` line replaced."""
    for name, text in tables.items():
        note, count = re.subn(rf"(<!-- {name} -->\n\n)(\|.*\n)*", lambda found, t=text: f"{found[1]}{t}\n", note)
        if count != 1:
            raise SystemExit(f"{NOTE} needs one line `<!-- {name} -->`, followed by a blank one")
    return note


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("-j", dest="jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    shaders = [
        path
        for folder in ("dxil", "extra", "blind")
        for level in ("O0", "O2")
        for path in sorted((ROOT / "tests" / "shaders" / folder).glob(f"*.{level}.ll"))
        if ".g." not in path.name and any(name in label(path) for name in options.names or [""])
    ]
    if not shaders or not shutil.which("opt-22"):
        parser.error("opt-22 is not installed" if shaders else "no shader has such a name")
    optimized = [path for path in shaders if path.match("dxil/*.O2.ll")]
    jobs = [(path, variant) for variant in ("-O2", LLVM, "-O1", EVEN) for path in shaders]
    jobs += [(path, variant) for variant in (NO_RULES, UNORDERED, *rule_groups()) for path in optimized]
    spawn = get_context("spawn")  # a forked child hangs in egglog, if its parent had to build the rules
    with ProcessPoolExecutor(options.jobs, spawn, initializer=gc.set_threshold, initargs=(100_000,)) as pool:
        report = Report(dict(zip(jobs, pool.map(measure, *zip(*jobs, strict=True)), strict=True)), shaders)
    tables = {part.__name__: part() for part in (report.summary, report.each, report.ablation, report.trades)}
    print(*tables.values(), sep="\n\n")
    if not options.names:
        NOTE.write_text(written(NOTE.read_text(encoding="utf-8"), tables), encoding="utf-8", newline="\n")
        CHART.write_text(report.chart(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
