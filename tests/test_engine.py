"""One engine serves a whole batch, so nothing of a run may outlast it."""

from pathlib import Path

import pytest

import lanewise
from lanewise.driver.engines import engine_for
from lanewise.driver.options import Options
from lanewise.files import RuleFile
from lanewise_egraph.engine import bridge
from lanewise_egraph.engine.database import Database
from lanewise_egraph.language.actions import relation
from lanewise_egraph.language.clauses import Clause
from lanewise_frontend.targets import target_file

SHADERS = Path(__file__).parent / "shaders" / "dxil"
FIRST, SECOND = ((SHADERS / f"{name}.O2.ll").read_text(encoding="utf-8") for name in ("prefix_sum", "tonemap"))


def test_egglog_keeps_no_report_of_a_round():
    assert lanewise.legalize(FIRST).statistics.rounds
    [statistics] = engine_for(Options(), target_file.load("dxil")).database.run("(print-stats)")
    assert not statistics.report.iterations


def test_an_output_does_not_depend_on_the_runs_before_it(monkeypatch):
    lanewise.legalize(FIRST)
    later = lanewise.legalize(SECOND).ir
    monkeypatch.setattr(bridge, "_MOST_WEAR", 1)
    assert lanewise.legalize(SECOND).ir == later


@pytest.mark.parametrize(("name", "level"), [("prefix_sum.O2", 1), ("hashes.O0", 1), ("decal_stages.O0", 2)])
def test_no_clause_that_is_left_out_of_a_round_is_missed(monkeypatch, name, level):
    text = (SHADERS / f"{name}.ll").read_text(encoding="utf-8")
    expected = lanewise.legalize(text, level=level)

    def admit_all(self, present, selection):
        symbols = {
            symbol for rule in self.rules for c in rule.clauses for symbol in (*c.needs, rule.waits_for or "Op0")
        }
        self.agenda.admit(symbols, selection)

    turn = bridge.Engine.turn
    monkeypatch.setattr(bridge.Engine, "activate", admit_all)
    monkeypatch.setattr(bridge.Engine, "turn", lambda self, *phases, thorough=True: turn(self, *phases))
    monkeypatch.setattr(bridge.Engine, "_screened", lambda self, cohorts: cohorts)
    found = lanewise.legalize(text, level=level)
    assert (found.ir, found.statistics.nodes) == (expected.ir, expected.statistics.nodes)


def test_most_optimizing_clauses_are_screened_out(monkeypatch):
    counts, screened = [], bridge.Engine._screened

    def counted(self, cohorts):
        counts.append((len(cohorts), len(kept := screened(self, cohorts))))
        return kept

    monkeypatch.setattr(bridge.Engine, "_screened", counted)
    lanewise.legalize(SECOND)
    awake, run = map(sum, zip(*counts, strict=True))
    assert 0 < run < awake / 2


def test_an_interrupted_run_leaves_no_rule_half_registered(monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    expected = lanewise.legalize(FIRST).ir
    engine_for(Options(), target_file.load("dxil"))._start()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Clause, "program", interrupt)
        lanewise.legalize(FIRST)
    assert lanewise.legalize(FIRST).ir == expected


def test_a_full_disk_never_gives_egglog_a_part_of_a_table():
    resource = pytest.importorskip("resource")
    database, limits = Database([relation("Numbers", ["i64"])]), resource.getrlimit(resource.RLIMIT_FSIZE)
    database.use(["Numbers"])
    assert database.sizes()["Numbers"] == 0
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match="File too large"):
            database.input({"Numbers": ["1000", "2000", "3000"]})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_rule_of_any_name_wakes_those_that_follow_it():
    rules = """
from lanewise.rules import I32, T, Value, add, and_, optimizing, or_, refine, same, sub, xor

@optimizing
def größe(x: Value, y: Value):
    yield refine(sub(add(x, y), or_(x, y)), xor(xor(x, y), or_(x, y)), same(T, I32))

@optimizing
def 次(ä: Value, y: Value):
    yield refine(xor(xor(ä, y), or_(ä, y)), and_(ä, y), same(T, I32))
"""
    body = "%a = add i32 %x, %y\n%o = or i32 %x, %y\n%r = sub i32 %a, %o\nret i32 %r"
    made = lanewise.legalize(f"define i32 @f(i32 %x, i32 %y) {{\n{body}\n}}", rules=[RuleFile("r.py", rules.encode())])
    assert "%r = and i32 %x, %y" in made.ir


def _clauses_of_each_round(monkeypatch, text, level):
    rounds, run = [], bridge.Engine._prepare

    def recorded(self, phase, cohorts):
        rounds.append((phase, {cohort.rule.name for cohort in cohorts}))
        run(self, phase, cohorts)

    monkeypatch.setattr(bridge.Engine, "_prepare", recorded)
    lanewise.legalize(text, level=level)
    return rounds


def test_the_last_optimizing_round_prepares_nothing(monkeypatch):
    first, second, last, *_ = (
        rules for phase, rules in _clauses_of_each_round(monkeypatch, SECOND, 1) if phase == "optimize"
    )
    assert "open-dot" in first & second
    assert last and "open-dot" not in last


@pytest.mark.parametrize(("accessed", "is_misfit"), [("i32", False), ("i8", True)])
def test_a_rule_sleeps_until_its_signal(monkeypatch, accessed, is_misfit):
    text = f"""@g = internal global [2 x <2 x i32>] zeroinitializer
define {accessed} @f(i32 %i) {{
  %p = getelementptr inbounds [2 x <2 x i32>], ptr @g, i32 0, i32 %i
  %v = load {accessed}, ptr %p
  ret {accessed} %v
}}"""
    ran = set().union(*(rules for _, rules in _clauses_of_each_round(monkeypatch, text, 0)))
    assert "access-cell" in ran
    assert ("access-within-cell" in ran) == is_misfit


def test_a_table_is_declared_when_it_is_first_used():
    database = Database([relation("Numbers", ["i64"]), relation("Words", ["String"])])
    database.make_clearable("Words")
    database.input({"Words": ["one", "two"]})
    sizes = database.sizes()
    assert sizes["Words"] == 2
    assert "Numbers" not in sizes


def test_the_optimizing_rules_see_no_memory_in_scalar_code(monkeypatch):
    loaded, load = [], bridge.Engine.load

    def recorded(self, nodes, holds, marks, facts):
        if any(name == "uses" for name, _, _ in marks):
            loaded.extend(node.op for node in nodes)
        load(self, nodes, holds, marks, facts)

    monkeypatch.setattr(bridge.Engine, "load", recorded)
    assert " load " in lanewise.legalize(FIRST).ir
    assert "add" in loaded
    assert not {"load", "store", "gep"}.intersection(loaded)


def test_a_rule_of_the_user_sees_lanes_and_may_name_its_variables_freely():
    rules = """
from lanewise.rules import I32, T, Value, and_, lane, optimizing, or_, refine, same, sub, xor

@optimizing
def differing_bits(type0: Value, made0: Value):
    a, b = lane(type0, 0), lane(made0, 1)
    yield refine(sub(or_(a, b), and_(a, b)), xor(a, b), same(T, I32))
"""
    text = """define i32 @f(<2 x i32> %v, <2 x i32> %w) {
  %a = extractelement <2 x i32> %v, i32 0
  %b = extractelement <2 x i32> %w, i32 1
  %either = or i32 %a, %b
  %both = and i32 %a, %b
  %r = sub i32 %either, %both
  ret i32 %r
}"""
    assert "xor" not in lanewise.legalize(text, disable=["logic"]).ir
    assert "%r = xor" in lanewise.legalize(text, disable=["logic"], rules=[RuleFile("r.py", rules.encode())]).ir
