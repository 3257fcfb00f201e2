"""One engine serves a whole batch, so nothing of a run may outlast it."""

from pathlib import Path

import lanewise
from lanewise.driver.engines import engine_for
from lanewise.driver.options import Options
from lanewise_egraph.engine import bridge
from lanewise_frontend.targets import target_file

SHADERS = Path(__file__).parent / "shaders" / "dxil"
FIRST, SECOND = ((SHADERS / f"{name}.O2.ll").read_text(encoding="utf-8") for name in ("prefix_sum", "tonemap"))


def test_egglog_keeps_no_report_of_a_round():
    assert lanewise.legalize(FIRST).statistics.rounds
    [statistics] = engine_for(Options(), target_file.load("dxil"))._run("(print-stats)")
    assert not statistics.report.iterations


def test_an_output_does_not_depend_on_the_runs_before_it(monkeypatch):
    lanewise.legalize(FIRST)
    later = lanewise.legalize(SECOND).ir
    monkeypatch.setattr(bridge, "_MOST_WEAR", 1)
    assert lanewise.legalize(SECOND).ir == later
