"""What is natural to write in Python either works in a rule, or gets a plain message at its place."""

import pytest

from lanewise import UsageError
from lanewise.prove.user_rules import gather

HEAD = "from lanewise.rules import *\n@optimizing\ndef f(x: Value, y: Value, c: i64):\n"
CASE = "yield refine(mul(x, const(c)), add(x, x), {})"


@pytest.fixture
def clauses(tmp_path):
    def read(*body):
        (tmp_path / "my.py").write_text(HEAD + "".join(f"    {line}\n" for line in body))
        (made,) = gather([tmp_path / "my.py"])
        return made.rule.clauses

    return read


@pytest.mark.parametrize(
    ("natural", "spelled"),
    [
        ("c == 2", "same(c, 2)"),
        ("2 == c", "same(c, 2)"),
        ("c != 2", "differ(c, 2)"),
        ("c & c - 1 == 0", "same(c & c - 1, 0)"),
        ("c.log2() == 1 << ~c", "same(c.log2(), 1 << ~c)"),
        ("width() == 32", "same(width(), 32)"),
        ("T == I32", "same(T, I32)"),
        ("x == y", "same(x, y)"),
        ("-c > 0", "0 - c > 0"),
    ],
)
def test_python_s_operators_make_conditions(clauses, natural, spelled):
    assert clauses(CASE.format(natural)) == clauses(CASE.format(spelled)) != clauses(CASE.format(""))


@pytest.mark.parametrize(
    ("line", "at", "words"),
    [
        *(
            (CASE.format(condition), condition, "known only when it matches")
            for condition in ("c > 1 and c < 3", "1 < c < 3", "c == 2 or c == 3", "not has('tan')", "c in (2, 4)")
        ),
        (CASE.format("same(c, 2) and differ(c, 3)"), "same", "an argument of its own"),
        (CASE.format("(c > 1) & (c == 2)"), "(c > 1)", "conditions take no operators"),
        (CASE.format("c"), "refine", "argument 3 of `refine` must be a condition, not the number c"),
        (CASE.format("'fast'"), "refine", "allows('fast')"),
        (CASE.format("x > 0"), "x > 0", "match it as const(c)"),
        (CASE.format("x == 0"), "x == 0", "written const(0)"),
        (CASE.format("c > 1.5"), "c > 1.5", "must be a whole number"),
        (CASE.format("c // 2 > 0"), "c //", "rounding toward zero"),
        (f"if c: {CASE.format('')}", "if", "known only when it matches"),
        (f"if c == 2: {CASE.format('')}", "c == 2", "known only when it matches"),
        ("yield refine(mul(x, 2), add(x, x))", "mul", "argument 2 of `mul` must be a term, not the number 2"),
        ("yield refine(fmul(x, 2.0), fadd(x, x))", "fmul", "written real(2.0)"),
        ("yield refine(fmul(x, const(2)), fadd(x, x))", "fmul", "write real(2.0)"),
        ("yield refine(op('mul', x, real(2.0)), x)", "op", "`mul` takes integers"),
        ("yield refine(sub(x, x), 0)", "refine", "written const(0)"),
        ("yield refine(x * y, x)", "x * y", "write mul or fmul"),
        ("yield refine(add(x, x, mode='nsw'), x)", "add", "flags('nsw')"),
        ("yield refine(sub(x, x))", "refine", "missing a required argument: 'new'"),
        ("yield refine(subb(x, x), x)", "subb", "did you mean 'sub'"),
        ("refine(sub(x, x), const(0))", "refine", "put `yield` before it"),
        ("yield sub(x, x), const(0)", "yield", "must yield `refine(old, new)`"),
    ],
)
def test_a_slip_is_named_at_its_place(clauses, line, at, words):
    with pytest.raises(UsageError) as raised:
        clauses("yield refine(xor(x, x), const(0))", line)
    found = raised.value.diagnostic
    assert (found.line, found.source.strip(), words in str(found)) == (5, line, True), str(found)
    assert found.source[found.column - 1 :].startswith(at) or "matches" in found.message  # Python's choice of column


def test_a_rule_without_a_case(clauses):
    with pytest.raises(UsageError, match=r"my\.py:2:1: error: this rule yields nothing"):
        clauses("pass")
