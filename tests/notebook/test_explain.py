import re
from pathlib import Path

import pytest

import lanewise
from lanewise.cli import main
from lanewise.driver.legalize import run
from lanewise.driver.options import Options
from lanewise.explain.explain import Explainer
from lanewise.explain.record import Trace
from lanewise.rules import I32, T, Value, add, and_, fadd, fmul, optimizing, or_, real, refine, same, sub
from lanewise_egraph.engine.agenda import Agenda
from lanewise_egraph.engine.tracing import TracingEngine
from tests.dxil.build import CONTAINERS
from tests.notebook.modules import GRID, ROWS, SINE

SHADERS = Path(__file__).parents[1] / "shaders"


def traced(text, target="dxil", **options):
    trace = Trace()
    result = run(text, Options.of(target, **options), observers=[trace])
    return Explainer(trace, "in.ll"), result


def rules_of(explanation):
    return [each.rule for each in explanation.rules]


@pytest.fixture(scope="module")
def rows():
    return traced(ROWS)[0]


@pytest.fixture
def command(tmp_path, capsys):
    def run(text, *arguments):
        (tmp_path / "in.ll").write_text(text)
        with pytest.raises(SystemExit) as stop:
            main(["explain", str(tmp_path / "in.ll"), *arguments])
        return stop.value.code or 0, "".join(capsys.readouterr())

    return run


def test_a_value_is_followed_through_all_runs(rows):
    (found,) = rows.named("%root.i1")
    assert list(found.sources) == [7]
    assert rules_of(found) == ["slice-lanewise", "call-dx-op"]
    assert found.rules[0].matched == ("%root = call <3 x float> @llvm.sqrt(%sum)",)
    assert found.rules[0].made == ("%root.i1 = call float @llvm.sqrt(%sum.i1)",)


def test_the_loser_is_listed_with_what_it_would_cost(rows):
    (found,) = rows.named("quarter")
    ((chosen, lost),) = found.alternatives.values()
    assert (chosen.term, chosen.cost, chosen.chosen) == ("fmul float %same, 0.25", 1, True)
    assert (lost.term, lost.cost, lost.chosen) == ("fdiv float %same, 4.0", 4, False)
    assert lost.program - chosen.program == pytest.approx(3)


def test_a_value_that_is_gone_leads_to_its_heirs(rows):
    gone, heir = rows.named("same")
    assert (gone.line, len(gone.rules), gone.rules[0].made) == (0, 1, ("%same => %root.i1",))
    assert heir.instruction.startswith("%root.i1 = ")
    assert [each.instruction.split()[0] for each in rows.named("sum")[1:]] == ["%sum.i0", "%sum.i1", "%sum.i2"]
    address, first, *_ = rows.named("p")
    assert "getelementptr [6 x float]" in first.instruction
    assert not any("Nothing needs" in note for note in address.notes)


def traced_lines(result, pattern):
    """For the output's lines that match, the first word of each input line that they come from."""
    source, lines = result.source.split("\n"), enumerate(result.ir.split("\n"), 1)
    return [source[result.origins[n] - 1].split()[0] for n, line in lines if re.search(pattern, line)]


@pytest.mark.parametrize("level", [0, 1])
def test_each_instruction_is_traced_to_the_one_that_it_comes_from(level):
    result = lanewise.legalize(GRID, "dxil", level=level)
    assert traced_lines(result, "(mul|shl) i32 %i") == ["%row"]
    assert set(traced_lines(result, "= (add|or|getelementptr) |(mul|shl) i32 %j")) == {"%p"}
    assert traced_lines(result, "insertelement <2 x float> .* float %x") == ["%a0", "%a1"]
    assert traced_lines(result, "extractelement .* %made") == ["%y"]
    assert set(traced_lines(result, "extractelement .* %w")) == {"%r"}
    assert traced_lines(result, "insertelement .* float %s") == ["%t"]
    assert traced_lines(result, "= (phi|select) .*%x") == (["%cell"] if level else [])


def test_an_address_is_explained_by_its_gep(rows):
    lines = [line for _, line, text in rows.printed.values() if re.search("= (and|mul|add|getelementptr) ", text)]
    assert len(lines) > 3 and {next(iter(rows.at_line(line)[0].sources)) for line in lines} == {4}
    assert rows.named("p")[0].notes[-1] == f"In the output, see lines {', '.join(map(str, lines))}."


def test_the_rule_that_is_named_is_the_one_that_fired():
    """Two rules make the same term, under conditions that the output does not show."""
    text = "define float @f(float %x) {\n  %y = fmul float %x, 3.0\n  %z = fadd float %x, %x\n  ret float %z\n}\n"

    def twin(name):
        def rule(x: Value):
            """Doubling is exact."""
            yield refine(fadd(x, x), fmul(x, real(2.0)))

        rule.__name__ = name
        return optimizing(rule)

    groups = {rule.group for rule in traced(text)[0].trace.engine.rules if rule.phase == "optimize"}
    rules, costs = [twin("first"), twin("second")], {"fadd": 5}
    for off, on in (("first", "second"), ("second", "first")):
        run = lanewise.explore(text, "scalar", rules=rules, disable=[off, *groups], costs=costs)
        assert rules_of(run.explain("z")[0]) == [on]


def test_no_rule_gets_credit_for_a_term_of_the_input():
    text = "define i32 @f(i32 %a, i32 %b) {\n  %s = add i32 %a, %b\n  ret i32 %s\n}\n"
    explainer, _ = traced(text)
    fired = {each.watched.rule.name for made in explainer.trace.runs for each in made.frozen.firings}
    assert "commute-integers" in fired  # which states the term again, in its second round
    (found,) = explainer.named("s")
    assert (found.rules, found.notes) == ([], ["No rule changed it."])


@pytest.mark.parametrize(
    ("shader", "target", "level"),
    [("dxil/prefix_sum.O0.ll", "dxil", 1), ("spirv/cl_odd_widths.O2.ll", "opencl", 0)],
)
def test_tracing_changes_nothing_and_explains_every_instruction(shader, target, level):
    text = (SHADERS / shader).read_text()
    explainer, result = traced(text, target, level=level)
    plain = lanewise.legalize(text, target, level=level)
    assert (result.ir, result.statistics.rounds) == (plain.ir, plain.statistics.rounds)
    lines = result.ir.split("\n")
    for _, line, _ in explainer.printed.values():
        (found,) = explainer.at_line(line)
        assert found.instruction.split("\n")[0] == lines[line - 1].strip()
        assert next(iter(found.sources), None) == result.origins.get(line)
        assert all(sum(each.chosen for each in group) == 1 for group in found.alternatives.values())
        if "@dx.op." in found.instruction:
            assert rules_of(found)[-1] == "call-dx-op"


def test_an_untraced_run_records_nothing(monkeypatch):
    monkeypatch.setattr(TracingEngine, "__init__", None)
    assert "dx.op" in lanewise.legalize(ROWS, "dxil").ir


def test_the_command(command):
    status, said = command(ROWS, "--value", "root.i1", "-O0")
    assert status == 0
    assert re.search(r"in\.ll:7: %root = call.*slice-lanewise.*call-dx-op.*inf .*llvm\.sqrt.*illegal", said, re.DOTALL)
    store = next(n for n, line in enumerate(lanewise.legalize(ROWS, level=0).ir.split("\n"), 1) if "store" in line)
    assert "split-store" in command(ROWS, "--line", str(store), "-O0")[1]


@pytest.mark.parametrize(
    ("text", "arguments", "status", "words"),
    [
        (ROWS, "--value quater", 2, "there is no value '%quater'\nnote: try %quarter"),
        (ROWS, "--value i", 2, "'%i' is a parameter"),
        (ROWS, "--value sum --function shad", 2, "there is no function '@shad'\nnote: try @shade"),
        (ROWS, "--line 1", 2, "line 1 of the output is no instruction"),
        (ROWS, "", 2, "give either --value NAME or --line N"),
        (SINE, "--value y", 1, "in.ll:2:3: error: target 'dxil' has no 'sin' on 'double'"),
    ],
    ids=["misspelled", "parameter", "function", "line", "nothing", "illegal"],
)
def test_the_command_says_what_is_wrong(command, text, arguments, status, words):
    code, said = command(text, "-O0", *arguments.split())
    assert code == status and words in said


def test_a_name_in_two_functions_is_explained_in_each():
    body = "define <2 x i32> @{}(<2 x i32> %v) {{\n  %s = {} <2 x i32> %v, %v\n  ret <2 x i32> %s\n}}\n"
    explainer, _ = traced(body.format("f", "mul") + body.format('"g h"', "add"), level=0)
    assert [each.function for each in explainer.named("s.i0")] == ["f", '"g h"']
    assert [list(each.sources) for each in explainer.named("s.i0", "g h")] == [[6]]


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_the_source_is_quoted_under_any_line_end(end):
    saved = traced("\ufeff" + ROWS.replace("\n", end))[0]
    line = next(line for _, line, _ in saved.printed.values())
    assert saved.at_line(line)[0].sources == traced(ROWS)[0].at_line(line)[0].sources != {}


@pytest.mark.parametrize("level", [0, 1])
def test_values_have_the_numbers_of_the_printed_dxil(level):
    """Its casts between pointers take numbers, though the module has none of them."""
    explainer, result = traced((CONTAINERS / "helpers_lib.dxil").read_bytes(), level=level)
    defined = {n: line.strip() for n, line in enumerate(result.ir.split("\n"), 1) if line.startswith("  %")}
    assert any(re.search(r"= bitcast .*\*$", line) for line in defined.values())
    for number, line in defined.items():
        assert [each.instruction for each in explainer.at_line(number)] == [line]
        assert list(explainer.at_line(number)[0].sources)[:1] == [result.origins[number]]
        assert number in [each.line for each in explainer.named(line.split()[0])]


def test_a_number_is_explained_on_both_sides():
    text = "define i32 @f(i32 %a) {\n  %1 = add i32 %a, 0\n  %2 = udiv i32 %1, 3\n  ret i32 %2\n}\n"
    output, given, *_ = traced(text, "scalar")[0].named("1")
    assert (next(iter(output.sources)), given.line, given.instruction) == (3, 0, "%1 = add i32 %a, 0")


def test_a_value_of_the_input_has_the_number_that_the_text_gave_it():
    explainer, _ = traced("define i32 @f(i32 %a) {\n  %4 = add i32 %a, 1\n  %9 = mul i32 %4, 3\n  ret i32 %a\n}\n")
    assert [each.instruction for each in explainer.named("9")] == ["%9 = mul i32 %4, 3"]


def test_the_order_in_which_rules_wake_does_not_decide_which_gets_the_credit(monkeypatch):
    """That order follows the hashes of strings."""

    @optimizing
    def first(x: Value, y: Value):
        yield refine(sub(add(x, y), or_(x, y)), and_(x, y), same(T, I32))

    @optimizing
    def second(x: Value, y: Value):
        yield refine(sub(add(x, y), or_(x, y)), and_(x, y), same(T, I32))

    def credited():
        body = "%a = add i32 %x, %y\n%o = or i32 %x, %y\n%r = sub i32 %a, %o\nret i32 %r"
        explainer, _ = traced(f"define i32 @f(i32 %x, i32 %y) {{\n{body}\n}}", rules=[first, second])
        return rules_of(explainer.named("%r")[0])

    assert credited() == ["first"]
    awake = Agenda.awake
    monkeypatch.setattr(Agenda, "awake", lambda self, phase: awake(self, phase)[::-1])
    assert credited() == ["first"]
