import gc
import inspect
import math
import re
import weakref
from collections import Counter
from pathlib import Path

import pytest

import lanewise
from lanewise.notebook.explore import Exploration
from lanewise.notebook.magic import LanewiseMagics
from lanewise.rules import Value, allows, fadd, fmul, op, optimizing, refine
from tests.dxil.build import CONTAINERS
from tests.notebook.modules import GRID, ROWS, SINE

SHADERS = Path(__file__).parents[1] / "shaders"
FUSABLE = """\
define float @f(float %a, float %b, float %c) {
  %p = fmul fast float %a, %b
  %s = fadd fast float %p, %c
  ret float %s
}
"""
VECTOR_SUM = "define <4 x float> @f(<4 x float> %v) {\n  %s = fadd <4 x float> %v, %v\n  ret <4 x float> %s\n}\n"


@pytest.fixture(scope="module")
def fuse():
    @optimizing
    def fuse(a: Value, b: Value, c: Value):
        """One rounding will do."""
        yield refine(fadd(fmul(a, b), c), op("fmuladd", a, b, c), allows("reassoc"))

    return fuse


@pytest.fixture(scope="module")
def finished():
    return lanewise.explore(ROWS, "dxil").run()


def test_steps_lead_from_the_input_to_what_legalize_gives(finished):
    first, *_, last = finished.steps
    assert (first.round, first.fired, first.cost) == (0, {}, math.inf)
    assert (6, "%sum = fadd <3 x float> %row, %v") in first.illegal
    assert finished.steps[1].fired["slice-lanewise"] == 6  # three lanes each of the fadd and the sqrt
    assert "%sum.i2 = fadd float %row.i2, %v.i2" in finished.steps[1].program
    assert (last.stop, last.illegal, last.program) == ("finished", [], lanewise.legalize(ROWS, "dxil").ir)
    assert list(dict.fromkeys(step.purpose for step in finished.steps[:-1])) == ["legalize", "optimize", "lower"]


def test_what_a_later_run_lowers_is_still_illegal(finished):
    end = [step for step in finished.steps if step.run == 1][-1]
    assert (end.stop, math.isfinite(end.cost)) == ("saturated", True)
    assert [(line, "@llvm.sqrt" in term) for line, term in end.illegal] == [(7, True)] * 3


def test_the_plots_show_the_steps(finished):
    series, steps = finished.plot().series, finished.steps[:-1]
    assert series["e-graph nodes"] == [step.nodes for step in steps]
    assert series["best cost"][0] == math.inf and series["best cost"] == sorted(series["best cost"], reverse=True)
    optimized = [step for step in steps if step.purpose == "optimize"][-1]
    assert series["best cost"][-1] == optimized.cost == finished.current.cost  # lowering only respells
    assert [len(line) for line in finished.plot().lines("e-graph nodes")] == list(
        Counter(s.run for s in steps).values()
    )
    html = finished.plot()._repr_html_()
    assert all(f">{words}<" in html for words in ("illegal terms, by step", "∞", "legalize"))
    points = re.findall(r'<use [^>]*style="fill: #1f77b4', html)
    assert len(points) == sum(math.isfinite(value) for values in series.values() for value in values)


def test_the_best_cost_stays_finite_and_never_rises_when_a_later_run_expands_an_op():
    text = "define <2 x float> @f(<2 x float> %x, <2 x float> %y) {\n"
    text += "  %p = call fast <2 x float> @llvm.pow.v2f32(<2 x float> %x, <2 x float> %y)\n  ret <2 x float> %p\n}\n"
    run = lanewise.explore(text).run()
    costs = run.plot().series["best cost"]
    assert costs == sorted(costs, reverse=True) and costs[0] > costs[-1] == run.current.cost
    assert run.plot().lines("best cost") == [[(n, cost) for n, cost in enumerate(costs) if cost < math.inf]]


def test_a_container_always_has_a_cost():
    run = lanewise.explore(CONTAINERS / "precise_vs.dxil").run()
    assert all(0 < step.cost < math.inf for step in run.steps)


def test_the_calls_of_a_container_are_not_shown_as_illegal():
    step = lanewise.explore(Path(__file__).parents[2] / "notes/examples/lights.dxil").current
    assert "intrinsics to turn back into dx.op calls" in step.as_html() and "lw-marked" not in step.as_html()
    assert "%6 = extractvalue %dx.types.CBufRet.f32 %5, 0" in step.program


@pytest.fixture(scope="module")
def grid():
    return lanewise.explore(GRID).run()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["%m"], "%m : <3 x float>"),
        (["%x", "@f"], "%x : float"),
        (["%a0"], "A chain of inserts is one term, so %a0 is a part of %a1."),
        (["%row"], "%row is a part of this address, that of the store in line 8."),
        (["%last"], "'%last' is in no e-graph: it was removed by a plain pass, in the step 'simplify'"),
        (["%idle"], "'%idle' is in no e-graph, because nothing uses it"),
        (["%join"], "'%join' is a label"),
        (["@grid"], "'@grid' is a global"),
        (["%m", "no_such_function"], "there is no function '@no_such_function'\nnote: try @f"),
        (["%m", "use"], "'@use' is no function with a body"),
        (["%m", 2], "`function` is the name of a function, not 2"),
        (["%m", "other"], "@other has no value '%m'\nnote: it is in @f"),
        (["%c"], "several functions have a value '%c'\nnote: give `function`: one of @f, @other"),
        (["%rwo"], "there is no value '%rwo'\nnote: try %row"),
    ],
)
def test_a_value_is_drawn_or_the_right_thing_is_blamed(grid, arguments, words):
    try:
        shown = repr(grid.graph(*arguments))
        assert grid.alternatives(*arguments).note == grid.graph(*arguments).note
    except lanewise.UsageError as error:
        shown = str(error)
    assert words in shown


def test_a_value_of_an_earlier_run_is_drawn_from_there():
    run = lanewise.explore(ROWS).run(until="optimize")
    assert "run 1 (legalize)" in run.alternatives("sum").title
    assert "run 2 (optimize)" in run.alternatives("sum.i0").title


def test_the_program_of_a_step_traces_an_address_to_its_gep(finished):
    listing = [step for step in finished.steps if step.run == 1][-1].listing
    parts = [n for n, line in enumerate(listing.lines, 1) if re.search("= (mul|add|getelementptr) ", line)]
    assert parts and {listing.origins[n] for n in parts} == {4}


def test_explore_takes_every_argument_of_legalize(capsys):
    defaults = {p.name: p.default for p in list(inspect.signature(lanewise.legalize).parameters.values())[1:]}
    run = lanewise.explore(FUSABLE, **defaults | {"level": 0, "print_after": ["legalize"], "verify_each": True})
    assert "fadd" in run.result.ir and "IR after legalize" in capsys.readouterr().err


def test_the_manual_names_every_argument():
    manual = (Path(__file__).parents[2] / "notes/notebooks.md").read_text(encoding="utf-8")
    methods = [member for name, member in vars(Exploration).items() if inspect.isfunction(member) and name[0] != "_"]
    for function in (lanewise.explore, lanewise.measure, *methods):
        calls = " ".join(re.findall(rf"\b{function.__name__}\(.*?\)`", manual, re.DOTALL))
        names = set(inspect.signature(function).parameters) - {"self", "options"}
        assert calls and names <= set(re.findall(r"\w+", calls)), function
    options = re.findall(r"(?m)^  (--?[\w-]+)", LanewiseMagics.lanewise.parser.format_help())
    assert len(options) > 10 and [option for option in options if f"`{option}" not in manual] == []


def test_a_group_runs_alone():
    run = lanewise.explore(ROWS, "dxil", level=0)
    assert run.step("slices").fired == {"slice-lanewise": 6}
    assert run.run("slices").current.stop == "saturated"
    assert set(run.step("accesses").fired) == {"split-load", "split-store"}
    assert (run.step("integers").stop, run.current.fired) == ("idle", {})
    assert run.result.ir == lanewise.legalize(ROWS, "dxil", level=0).ir


def test_by_group_each_step_has_one_group():
    run = lanewise.explore(ROWS, "dxil", level=0).run(by="group")
    steps = [step for step in run.steps if step.fired]
    assert all({rule.group for rule in step.rules} == {step.group} for step in steps)
    assert {"slices", "accesses", "addresses", "lower"} <= {step.group for step in steps}
    assert run.result.ir == lanewise.legalize(ROWS, "dxil", level=0).ir


def test_a_real_shader_stops_on_its_budget_and_has_a_small_picture():
    run = lanewise.explore(SHADERS / "dxil/tonemap.O2.ll").run(until="optimize")
    stopped = next(step for step in run if step.stop)
    assert stopped.stop in ("rounds", "nodes") and "budget" in stopped.reason
    assert stopped.classes > 300
    for value in stopped.values("_Z8rationalDv3_f")[::8]:
        assert 1 <= stopped.graph(value, "_Z8rationalDv3_f").svg.count('class="lw-class') <= 13
    with pytest.raises(lanewise.UsageError, match="several functions have a value"):
        run.graph("%mul.i0")


def test_alternatives_of_a_lane_and_of_its_vector(finished):
    (vector,) = finished.alternatives("sum")
    assert (vector.illegal, vector.chosen, vector.cost, vector.program) == (True, False, math.inf, None)
    chosen, other = finished.alternatives("%sum.i1")
    assert (chosen.term, chosen.cost, chosen.rule) == ("fadd float %row.i1, %v.i1", 1, "slice-lanewise")
    assert (other.program, other.remark) == (math.inf, "needs an illegal operand")


def test_a_loop_is_listed_with_its_phis_and_weighs_more():
    text = """define float @f(<2 x float> %v, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %acc = phi <2 x float> [ zeroinitializer, %entry ], [ %next, %loop ]
  %next = fadd <2 x float> %acc, %v
  %j = add i32 %i, 1
  %more = icmp ult i32 %j, %n
  br i1 %more, label %loop, label %done
done:
  %x = extractelement <2 x float> %next, i32 0
  ret float %x
}"""
    run = lanewise.explore(text, "scalar", level=0).run()
    program = run.steps[-2].program
    assert "%acc.i0 = phi float [ 0.0, %entry ], [ %next.i0, %loop ]" in program
    assert "br i1 %more, label %loop, label %done" in program and "%acc.i1" not in program
    assert run.alternatives("j")[0].cost == 4


def test_costs_widths_and_disabled_rules_change_the_result():
    assert "fdiv" in lanewise.explore(ROWS, costs={"fdiv": 1, "fmul": 2}).result.ir
    assert "fadd <2 x float>" in lanewise.explore(ROWS, "scalar", level=0, lanes={"float": (2,)}).result.ir
    assert "fadd <3 x float>" in lanewise.explore(ROWS, "scalar", level=0, lanes=[3]).result.ir


def test_a_failed_run_can_still_be_looked_at():
    run = lanewise.explore(SINE, "dxil", level=0).run()
    assert (run.current.stop, run.error.diagnostic.line) == ("failed", 2)
    assert run.current.illegal == [(2, "%y = call double @llvm.sin(%x)")]
    assert [each.illegal for each in run.alternatives("y")] == [True]
    with pytest.raises(lanewise.LegalizeError, match="has no 'sin' on 'double'"):
        run.explain("y")


def test_a_module_without_functions():
    run = lanewise.explore("@g = global i32 0\n")
    assert run.finished and "@g" in run.step().program and "@g" in run._repr_html_()


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: lanewise.explore(ROWS, costs={"fdvi": 1}), "did you mean 'fdiv'"),
        (lambda: lanewise.explore(ROWS, costs={"fdiv": -1}), "must be a number from 0"),
        (lambda: lanewise.explore(ROWS, lanes={"float": 2}), "must be a list of lane counts"),
        (lambda: lanewise.explore(ROWS, disable=["slice"]), "did you mean 'slices'"),
        (lambda: lanewise.explore(b"define"), "<input>:1:"),
        (lambda: lanewise.explore(7), "not int"),
        (lambda: lanewise.explore(ROWS, cost={}), "has no argument 'cost'\nnote: did you mean 'costs'"),
        (lambda: lanewise.explore(SINE).run("optimize"), r"call run\(until='optimize'\)"),
        (lambda: lanewise.explore(SINE).step("slice-lanewise"), "a rule, of the group 'slices'"),
        (lambda: lanewise.explore(FUSABLE, level=0).explain(4, "g"), "there is no function '@g'"),
        (lambda: lanewise.explore(CONTAINERS / "precise_vs.dxil", level=0).graph("1"), "no e-graph was built"),
        (lambda: lanewise.explore("missing.ll"), "missing.ll: error: cannot read"),
        (lambda: lanewise.explore("define", lanes=[2]), "<input>:1:"),
        (lambda: lanewise.explore(SINE).step("slice"), "did you mean 'slices'"),
        (lambda: lanewise.explore(SINE).step(by="rule"), "by 'round' or by 'group'"),
        (lambda: lanewise.explore(SINE).graph("z"), "there is no value '%z'"),
        (lambda: lanewise.measure([]), "no shaders are given"),
        (lambda: lanewise.measure(ROWS), "not the text of a module"),
        (lambda: lanewise.measure(7), "not int"),
    ],
)
def test_misuse_is_explained(misuse, words):
    with pytest.raises(lanewise.LanewiseError, match=words):
        misuse()


def test_explorations_do_not_disturb_each_other_and_are_freed():
    one, other = lanewise.explore(ROWS, "dxil", level=0), lanewise.explore(ROWS, "spirv", level=0)
    one.step(), other.step(), lanewise.legalize(FUSABLE, level=0)
    assert one.result.ir == lanewise.legalize(ROWS, "dxil", level=0).ir
    engine = weakref.ref(other._trace.engine)
    del other
    gc.collect(), gc.collect()
    assert engine() is None


def test_measure_sorts_a_folder_into_helped_hurt_and_failed(tmp_path, fuse):
    files = {"fusable.ll": FUSABLE, "strict.ll": FUSABLE.replace(" fast", ""), "sine.ll": SINE, "broken.ll": "define"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    table = lanewise.measure(tmp_path, fuse, costs={"fmuladd": 1}, check=True)
    verdicts = {row.name: (row.verdict, bool(row.fired)) for row in table}
    expected = {"fusable.ll": ("helped", True), "strict.ll": ("same", False)}
    assert verdicts == expected | dict.fromkeys(["sine.ll", "broken.ll"], ("failed", False))
    assert (table.helped[0].before[:2], table.helped[0].after[:2]) == ((3, 3), (3, 2))  # instructions and cost
    assert "1 helped, 0 hurt, 2 failed, 1 same" in table._repr_html_() and "no 'sin' on 'double'" in repr(table)

    (tmp_path / "rows.ll").write_text(ROWS)
    (row,) = lanewise.measure([tmp_path / "rows.ll"], disable=["use-reciprocal"]).hurt
    assert row.after.cost - row.before.cost == pytest.approx(3)


def test_measure_takes_costs_or_lanes_as_the_change(tmp_path):
    (path := tmp_path / "rows.ll").write_text(ROWS)
    (row,) = lanewise.measure(path, costs={"fdiv": 1, "fmul": 3}).helped
    assert ("fmul" in row.before.ir, "fdiv" in row.after.ir, row.before.cost - row.after.cost) == (True, True, 2)

    (path := tmp_path / "sum.ll").write_text(VECTOR_SUM)
    (row,) = lanewise.measure(path, lanes=[4], target="scalar", level=0).helped
    assert ("fadd float" in row.before.ir, "fadd <4 x float>" in row.after.ir) == (True, True)
    assert (row.before[:2], row.after[:2]) == ((5, 5), (5, 2))


def test_measure_without_a_change_sets_the_output_against_the_input(tmp_path):
    (path := tmp_path / "rows.ll").write_text(ROWS)
    (row,) = lanewise.measure(path)
    assert (row.verdict, row.before.ir, row.after.ir) == ("helped", ROWS, lanewise.legalize(ROWS).ir)


def test_the_result_of_a_call_in_a_container_has_a_picture():
    run = lanewise.explore(CONTAINERS / "precise_vs.dxil").run()
    assert "<svg" in run.graph("%1")._repr_html_()
