"""Users' rules, from Python and from files."""

import json

import pytest

import lanewise
from lanewise.cli import main
from lanewise.rules import F32, T, Value, fadd, flags, fmul, legalizing, op, optimizing, real, refine, same

IR = "define float @f(float %x) {\n  %y = call float @llvm.maxnum.f32(float %x, float %x)\n  %z = fmul float %y, 2.0\n"
IR += "  ret float %z\n}\n"
TAN = "define float @f(float %x) {\n  %y = call float @llvm.tan.f32(float %x)\n  ret float %y\n}\n"
HEAD = "from lanewise.rules import *\n\n"
DOUBLE = '@optimizing\ndef double(x: Value):\n    """Twice."""\n'
DOUBLE += "    yield refine(fmul(x, real(2.0)), fadd(x, x), same(T, F32))\n"
WRONG = "@optimizing\ndef zero(x: Value):\n    yield refine(fadd(x, real(0.0)), x)\n"
QUOTIENT = """@legalizing{}
def tangent(x: Value):
    yield refine(op("tan", x), fdiv(op("sin", x, mode=0), op("cos", x, mode=0), mode=0), lacks("tan"), same(T, F32))
"""


@pytest.fixture
def run(tmp_path, capfd, monkeypatch):
    """Run the command beside a rule file. Gives the exit status and both streams."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.ll").write_text(TAN)
    (tmp_path / "no-tan.toml").write_text('format = 1\nname = "no-tan"\nbase = "scalar"\n[ops]\nillegal = ["tan"]\n')

    def command(rules, *arguments):
        (tmp_path / "my.py").write_bytes(rules if isinstance(rules, bytes) else (HEAD + rules).encode())
        with pytest.raises(SystemExit) as end:
            main([*arguments, "--rules", "my.py"])
        return end.value.code, *capfd.readouterr()

    return command


def test_rule_object_is_proved_and_used(tmp_path):
    @optimizing
    def double(x: Value):
        """Twice."""
        yield refine(fmul(x, real(2.0)), fadd(x, x), same(T, F32))

    (target := tmp_path / "slow.toml").write_text('format = 1\nname = "slow"\nbase = "scalar"\n[costs]\nfmul = 9\n')
    assert double.proof.status == "proved"
    assert "fmul(x, 2.0) → fadd(x, x)" in repr(double)
    assert "fadd" in lanewise.legalize(IR, target, rules=[double]).ir
    assert "fadd" not in lanewise.legalize(IR, target, rules=[double], level=0).ir


def test_wrong_rule_is_rejected_where_it_is_defined_even_if_marked_unproved():
    for decorator in (optimizing, legalizing(unproved=True)):
        with pytest.raises(lanewise.UsageError, match=r"(?s)test_own_rules.py:\d+.*'zero'.*x = -0.0"):

            @decorator
            def zero(x: Value):
                yield refine(fadd(x, real(0.0)), x)


def test_later_rule_replaces_one_of_its_name():
    def made(name):
        def lower(x: Value):
            yield refine(op("maxnum", x, x), op(name, x, x), same(T, F32))

        return optimizing(lower)

    first, second = made("minnum"), made("maximumnum")
    from lanewise.prove.user_rules import resolve

    assert resolve([first, second], None) == (second,)


def test_function_without_decorator_is_no_rule():
    with pytest.raises(lanewise.UsageError, match="a function is not a rule"):
        lanewise.legalize(IR, rules=[lambda: None])


def test_tested_rule_needs_an_explicit_argument(run):
    arguments = "legalize", "in.ll", "--target", "no-tan.toml"
    status, out, err = run(QUOTIENT.format(""), *arguments)
    assert (status, out) == (2, "")
    assert "my.py:3" in err and "only tested" in err and "unproved=True" in err
    status, out, err = run(QUOTIENT.format("(unproved=True)") + 'print("hello")\n', *arguments)
    assert (status, err) == (0, "hello\n")
    assert "fdiv" in out and "@llvm.tan" not in out


def test_prove_reports_every_rule_of_a_file(run):
    status, out, _ = run(WRONG + DOUBLE, "prove")
    assert status == 1
    assert "zero: it is wrong" in out and "double: proved at every type that it matches (float)" in out
    assert "2 rules: 1 proved at every type, 1 wrong" in out
    status, out, _ = run(WRONG + DOUBLE, "prove", "double", "--json")
    assert (status, [(entry["name"], entry["status"]) for entry in json.loads(out)]) == (0, [("double", "proved")])


def test_rules_lists_those_of_a_file(run):
    status, out, _ = run(DOUBLE, "rules", "user")
    assert status == 0
    assert out.splitlines()[:3] == ["double (user, optimize)", "  Twice.", "    fmul(x, 2.0) → fadd(x, x)"]


def test_file_as_saved_on_windows(run):
    assert run(b"\xef\xbb\xbf" + (HEAD + DOUBLE).replace("\n", "\r\n").encode(), "prove")[0] == 0


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("def f(:\n", "my.py:3:", "invalid syntax"),
        ("@optimizing\ndef f(x: Value):\n    yield refine(nosuch(x), x)\n", "my.py:5:", "NameError"),
        ("@optimizing\ndef f(x):\n    yield refine(fneg(x), x)\n", "my.py:3:", "'x' needs a type"),
        ("@optimizing\ndef f(x: int):\n    yield refine(fneg(x), x)\n", "my.py:3:", "'x' needs a type"),
        ("@optimizing\ndef f(x: Value):\n    yield fneg(x)\n", "my.py:5:", "must yield"),
        ("@optimizing\ndef f(x: Value):\n    yield refine(add(x, 0), x)\n", "my.py:5:", "const("),
        (
            "@optimizing\ndef f(x: Value):\n    yield refine(fneg(x), x, allows('quick'))\n",
            "my.py:5:",
            "no flag 'quick'",
        ),
        ("@optimizing\ndef f(x: Value):\n    yield refine(add(x, x, x), x)\n", "my.py:3:", "add takes 2 operands"),
        ("@optimizing\ndef f(x: Value):\n    yield refine(op('sqr', x), x)\n", "my.py:3:", "did you mean 'sqrt'"),
        ("@optimizing\ndef f(x: Value):\n    yield refine(x, x)\n", "my.py:3:", "must match a term"),
        ("raise SystemExit(0)\n", "my.py:3:", "SystemExit"),
        ("def f(x: Value):\n    yield refine(fneg(x), x)\n", "my.py:", "has no rule"),
        ("", "my.py:", "has no rule"),
        ("import beside_my_rules\n", "my.py:3:", "travels alone"),
        (WRONG, "my.py:3:", "x = -0.0"),
        ("x = 1\n".encode("utf-16"), "my.py:", "UTF-16"),
    ],
)
def test_mistake_is_reported_at_its_line(run, text, place, message):
    status, out, err = run(text, "legalize", "in.ll")
    assert (status, out) == (2, "")
    assert err.startswith(place) and message in err and "internal" not in err


def test_missing_file():
    with pytest.raises(lanewise.UsageError, match=r"absent\.py: error: cannot read"):
        lanewise.legalize(IR, rules=["absent.py"])


def test_prove_tries_each_case_of_a_long_rule_at_every_width(run):
    cases = [f"refine({name}(x, const(0)), x)" for name in ("add", "sub", "or_", "xor", "shl", "lshr", "ashr")]
    cases.append("refine(or_(x, x), xor(x, const(width() / 16 * (i64(16) / width()))))")  # wrong at 16 bits alone
    text = "@optimizing\ndef f(x: Value):\n" + "".join(f"    yield {case}\n" for case in cases)
    status, out, _ = run(text, "prove")
    assert (status, "i16" in out) == (1, True), out


def test_flags_are_read_as_llvm_spells_them():
    assert flags("fast") == flags("reassoc nnan ninf nsz arcp contract afn")
    assert flags("nsw nsw") == flags("nsw")
