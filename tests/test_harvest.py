"""`lanewise harvest`: what it finds, what it must not find, and the files that it reads and writes."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import lanewise
from lanewise.cli import main
from lanewise.harvest import findings
from lanewise.harvest.cuts import cuts
from lanewise.harvest.expressions import constant
from lanewise.harvest.grammar import number, productions
from lanewise.harvest.search import cheaper_equals
from lanewise.harvest.spelling import Rewrite, spell
from lanewise.harvest.vectors import Fingerprint
from lanewise_frontend.formats.reader import load
from lanewise_frontend.ir import types
from lanewise_frontend.targets import target_file

ROOT = Path(__file__).parents[1]
DXIL = target_file.load("dxil")
COMMON_BITS = "%s = add T %a, %b; %o = or T %a, %b; %r = sub T %s, %o"


def function(body, t="i32", result=None, name="f"):
    lines = "".join(f"  {line.strip()}\n" for line in body.split(";"))
    return f"define {result or t} @{name}(T %a, T %b, ptr %p) {{\n{lines}  ret {result or t} %r\n}}\n".replace("T", t)


def harvest(capsys, *words):
    with pytest.raises(SystemExit) as ended:
        main(["harvest", "-O1", *map(str, words)])
    return ended.value.code, *capsys.readouterr()


def whole(text):
    """The largest cut whose root is the result."""
    found = [cut.expr for cut in cuts(load(text, False).module.definitions[0], 5) if cut.root.name == "r"]
    return max(found, key=lambda expr: len(expr.ops()))


def first_equal(text):
    old = whole(text)
    new = next(cheaper_equals(old, DXIL), None)
    return new and spell(Rewrite(old, new, False)).arguments[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (function(COMMON_BITS), "and_(x0, x1)"),
        (function("%x = xor T %a, 12; %o = or T %x, 10; %r = xor T %o, 77"), "xor(and_(x0, const(-11)), const(67))"),
        (function("%r = udiv T %a, 8"), "lshr(x0, const(3))"),
        (function("%l = lshr T %a, 28; %r = and T %l, 255"), "lshr(x0, const(28))"),
        (
            function("%l = icmp slt T %a, %b; %e = icmp eq T %a, %b; %r = or i1 %l, %e", result="i1"),
            'icmp("sle", x0, x1, t=T)',
        ),
        (
            function("%m = fmul fast T %a, 3.0; %r = fmul fast T %m, 7.0", "float"),
            "fmul(x0, fmul(real(3.0), real(7.0)))",
        ),
        (function("%m = fmul T %a, 3.0; %r = fmul T %m, 7.0", "float"), None),  # rounds twice
        (function("%m = mul T %a, 3; %r = xor T %m, 7"), None),
        (function("%m = mul T %a, 3; store T %m, ptr %p; %r = mul T %m, 7"), None),  # the first product stays
        (function("%m = xor T %a, %b; store T %m, ptr %p; %n = xor T %b, %a; %r = and T %n, %m"), "xor(x1, x0)"),
    ],
)
def test_the_search(text, expected):
    assert first_equal(text) == expected


def test_the_quick_ops_agree_with_folding():
    for p in productions((types.I1, types.I16, types.I32, types.DOUBLE), DXIL):
        made = whole(function(COMMON_BITS))
        inputs = tuple(made.leaves("variable")[0]._replace(type=t, number=n) for n, t in enumerate(p.operands))
        rows = Fingerprint(made._replace(op=p.name, type=p.result, operands=inputs), 32).rows
        assert rows, p.name
        for vector, bits in rows:
            found = p.compute(*(number(vector[x], x.type) for x in inputs))
            assert found == pytest.approx(number(bits, p.result), rel=1e-12), (p.name, vector)


def test_the_manual_is_true(tmp_path, monkeypatch, capsys):
    page = (ROOT / "notes" / "harvest.md").read_text(encoding="utf-8")
    shutil.copytree(ROOT / "notes" / "examples", tmp_path / "notes" / "examples")
    monkeypatch.chdir(tmp_path)
    for line in re.search(r"(?s)```sh\n(.*?)```", page)[1].splitlines():
        with pytest.raises(SystemExit, match="0"):
            main(shlex.split(line)[1:])
    assert re.search(r"(?s)```python\n(.*?)```", page)[1] in Path("harvested.py").read_text(encoding="utf-8")
    assert re.findall(r"= (\w+) i32", capsys.readouterr().out) == ["and", "and", "xor"]


def test_rules_are_counted_ranked_and_repeatable(tmp_path, capsys):
    toggled = function("%x = xor T %a, 12; %o = or T %x, 10; %r = xor T %o, 77", name="g")
    (tmp_path / "a.ll").write_text(toggled + function(COMMON_BITS))
    (tmp_path / "b.ll").write_text(function(COMMON_BITS.replace("add", "add nsw")))
    status, rules, summary = harvest(capsys, tmp_path, tmp_path / "." / "a.ll")
    assert (status, summary) == (0, "2 rules would save 5 of 12 instructions in 2 files\n")
    assert re.findall(r"Saves (\d) .* at (\d) place.? in (\d)", rules) == [("4", "2", "2"), ("1", "1", "1")]
    assert harvest(capsys, tmp_path, "--top", 1)[1].count("@optimizing") == 1
    assert harvest(capsys, tmp_path)[1] == harvest(capsys, tmp_path)[1]


def test_a_constant_that_does_not_matter_becomes_a_parameter(tmp_path, capsys):
    bodies = (f"%s = add T %a, {n}; %o = or T %a, {n}; %r = sub T %s, %o" for n in (77, 1234))
    (tmp_path / "a.ll").write_text("".join(function(body, name=f"f{n}") for n, body in enumerate(bodies)))
    rules = harvest(capsys, tmp_path)[1]
    assert rules.count("@optimizing") == 1 and "and_(x0, const(c0))" in rules and "at 2 places" in rules


def test_a_rule_for_vectors_fires_on_them(tmp_path, capsys):
    (tmp_path / "a.ll").write_text(text := function(COMMON_BITS, "<2 x i32>"))
    assert harvest(capsys, tmp_path, "--target", "opencl", "-o", tmp_path / "rules.py")[0] == 0
    assert "and <2 x i32>" in lanewise.legalize(text, "opencl", rules=[tmp_path / "rules.py"]).ir


def test_a_container_gives_a_rule_that_loads(tmp_path, capsys):
    shader, rules = ROOT / "tests/dxil/containers/instance_cull_cs.dxil", tmp_path / "rules.py"
    assert harvest(capsys, shader, "--effort", 20, "--top", 1, "-o", rules)[0] == 0
    assert "instructions in 1 file" in rules.read_text()
    assert lanewise.legalize(shader.read_bytes(), rules=[rules]).container


def test_a_candidate_that_only_passes_the_tests_is_not_written(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(findings, "cheaper_equals", lambda expr, target: iter([constant(expr.type, 0)]))
    (tmp_path / "a.ll").write_text(function("%m = mul T %a, 12345; %r = icmp eq T %m, 777", result="i1"))
    assert "@optimizing" not in harvest(capsys, tmp_path, "--disable", "compares")[1]


def test_an_empty_harvest_loads(tmp_path, capsys):
    (tmp_path / "a.ll").write_text(text := function("%r = add T %a, %b"))
    status, _, summary = harvest(capsys, tmp_path, "-o", tmp_path / "rules.py")
    assert status == 0 and summary.startswith("0 rules")
    assert lanewise.legalize(text, rules=[tmp_path / "rules.py"]).ir == lanewise.legalize(text).ir


def test_a_file_name_stays_text(tmp_path, capsys):
    name = tmp_path / 'a\rraise SystemExit(\'"""\')\n# coding: utf-7 \\N é.ll'
    name.write_text(text := function(COMMON_BITS))
    assert harvest(capsys, tmp_path, "-o", tmp_path / "rules.py")[0] == 0
    assert repr(str(name)) in (tmp_path / "rules.py").read_text(encoding="utf-8")
    assert "and i32" in lanewise.legalize(text, rules=[tmp_path / "rules.py"]).ir


@pytest.mark.parametrize("place", ["lanewise.harvest.corpus.run", "lanewise.cli.harvest.findings"])
def test_a_panic_of_egglog_is_reported_as_a_bug(place, tmp_path, capsys, monkeypatch):
    class PanicException(BaseException):
        pass

    def panic(*arguments):
        raise PanicException("overflow")

    monkeypatch.setattr(place, panic)
    (good := tmp_path / "good.ll").write_text(function(COMMON_BITS))
    status, rules, errors = harvest(capsys, good)
    assert status and not rules and "internal error: PanicException: overflow" in errors


def test_bad_inputs_are_reported_and_damage_nothing(tmp_path, capsys):
    (tmp_path / "bad.ll").write_text("define oops")
    (rules := tmp_path / "rules.py").write_text("kept")
    status, _, errors = harvest(capsys, tmp_path, "-o", rules)
    assert status == 2 and "bad.ll:1" in errors and rules.read_text() == "kept"
    (good := tmp_path / "good.ll").write_text(function(COMMON_BITS))
    status, _, errors = harvest(capsys, tmp_path, tmp_path / "missing.ll", "-o", rules)
    assert status == 2 and "bad.ll:1" in errors and "missing.ll" in errors and "@optimizing" in rules.read_text()
    before = rules.read_text()
    for words, cause in (
        (("-o", good), "overwrite"),
        (("--rules", rules, "-o", rules), "overwrite"),
        (("-o", tmp_path), "folder"),
        (("-o", tmp_path / "other.dxil"), "names a shader"),
        (("-O0",), "optimized code"),
        (("--disable", "no-such-rule", "-o", rules), "no-such-rule"),
    ):
        status, _, errors = harvest(capsys, good, *words)
        assert status == 2 and cause in errors
    assert (good.read_text(), rules.read_text()) == (function(COMMON_BITS), before)
