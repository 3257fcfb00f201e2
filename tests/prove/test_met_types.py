"""A user's rule fires only on a match for which it is proved. Each wrong rule here is right at every sample."""

import json
import re

import pytest

import lanewise
from lanewise.cli import main
from lanewise.prove import matches
from lanewise.rules import (
    F32,
    I32,
    I64,
    T,
    Value,
    add,
    const,
    fadd,
    flags,
    fmul,
    fneg,
    i64,
    lane,
    lanes,
    legalizing,
    lshr,
    mul,
    op,
    optimizing,
    real,
    refine,
    same,
    sub,
    typed,
    udiv,
    urem,
    width,
    zext,
)
from lanewise_egraph.language.codes import POINTER

WIDE = '''from lanewise.rules import *

@optimizing
def add_nothing(x: Value):
    """Adding width / 200 adds zero, at any width under 200."""
    yield refine(add(x, const(width() / 200)), x)
'''


def function(t, body, result=None):
    return f"define {result or t} @f({t} %x, {t} %y) {{\n{body.replace('TYPE', t)}\nret {result or t} %r\n}}\n"


def wrong(text, rule, target="scalar", **options):
    with pytest.raises(lanewise.UsageError) as caught:
        lanewise.legalize(text, target, rules=[rule], **options)
    return str(caught.value)


@pytest.fixture(scope="module")
def wide():
    @optimizing
    def add_nothing(x: Value):
        yield refine(add(x, const(width() / 200)), x)

    return add_nothing


@pytest.mark.parametrize("count", [16, 1024])
def test_long_vectors_are_among_the_samples(count):
    with pytest.raises(lanewise.UsageError, match=f"<{count} x ") as caught:

        @optimizing
        def add_nothing(x: Value):
            yield refine(add(x, const(lanes() / count & 1)), x, width() > 1)

    assert len(str(caught.value)) < 1500


def test_width_past_the_samples(wide):
    assert wide.proof.scope == "sampled types"
    assert "add" not in lanewise.legalize(function("i160", "%r = add TYPE %x, 0"), "scalar", rules=[wide]).ir
    message = wrong(function("i256", "%r = add TYPE %x, 1"), wide)
    assert "test_met_types.py:" in message and "wrong at i256" in message
    assert re.search(r"before add (n[su]w )*i256\(x, 1\)", message), message  # Z3 may choose any flags


def test_lanes_between_the_samples():
    @legalizing(unproved=True)
    def add_nothing(x: Value):
        yield refine(add(x, const(lanes() / 32 & 1)), x)

    assert "wrong at <32 x i32>" in wrong(
        function("<32 x i32>", "%r = add TYPE %x, splat (i32 1)"), add_nothing, level=0
    )


def test_type_that_only_saturation_makes(tmp_path):
    @legalizing
    def add_nothing(x: Value):
        yield refine(add(x, const(lanes() / 12 * (i64(12) / lanes().max(1)))), x)

    (target := tmp_path / "twelve.toml").write_text(
        'format = 1\nname = "t"\nbase = "scalar"\n[lanes]\ndefault = [12]\n'
    )
    text = function("<24 x i32>", "%r = add TYPE %x, splat (i32 1)")
    assert "wrong at <12 x i32>" in wrong(text, add_nothing, target, level=0)


def test_type_of_an_operand():
    @optimizing
    def sign(x: Value, source: i64):
        yield refine(lshr(zext(x), const(width(source).min(128))), const(0), typed(x, source))

    text = function("i200", "%w = zext TYPE %x to i256\n%r = lshr i256 %w, 128", "i256")
    assert "i200" in wrong(text, sign)


def test_width_of_a_pointer_comes_from_the_layout():
    @optimizing
    def round_trip(p: Value):
        yield refine(op("inttoptr", op("ptrtoint", p, t=I32)), p, same(T, POINTER), typed(p, T))

    text = function("ptr", "%n = ptrtoint ptr %x to i32\n%r = inttoptr i32 %n to ptr")
    assert "ptrtoint" not in lanewise.legalize(text, "scalar", rules=[round_trip]).ir
    assert "wrong at ptr" in wrong(text, round_trip, "opencl")


def test_address_space_past_the_samples():
    @optimizing
    def round_trip(n: Value, pointer: i64):
        yield refine(op("ptrtoint", op("inttoptr", n, t=pointer), t=I64), n, typed(n, I64), width(pointer) > 0)

    text = function("i64", "%p = inttoptr i64 %x to ptr addrspace(7)\n%r = ptrtoint ptr addrspace(7) %p to i64")
    assert "ptrtoint" not in lanewise.legalize(text, "opencl", rules=[round_trip]).ir
    assert "ptr addrspace(7)" in wrong(text, round_trip, "scalar")


def test_float_constant_past_the_samples():
    seven = 0x401C000000000000

    @optimizing
    def times(x: Value, c: i64):
        """Right for 1.0, and wrong for 7.0. No sample has a fraction that ends so."""
        yield refine(fmul(x, const(c)), x, same(T, F32), same((c ^ 0x3FF << 52).min(c >> 50 ^ seven >> 50), 0), c > 0)

    assert "fmul float(x, 7.0)" in wrong(function("float", "%r = fmul float %x, 7.0"), times)


def test_flags_past_the_samples():
    @optimizing
    def plus_zero(x: Value, mode: i64):
        """Right with nsz, and wrong with arcp and afn alone."""
        has_nsz, is_odd = mode & flags("nsz") ^ flags("nsz"), mode ^ flags("arcp afn reassoc")
        yield refine(fadd(x, real(0.0), mode=mode), x, same(T, F32), same(has_nsz.min(is_odd), 0))

    assert "x = -0.0" in wrong(function("float", "%r = fadd reassoc arcp afn float %x, 0.0"), plus_zero)


def test_lane_index_past_the_samples():
    @legalizing
    def one_lane(v: Value, n: i64, whole: i64):
        """It adds nothing to lane 17."""
        old, step = lane(add(v, const(1, whole), t=whole), n), (n ^ 17).min(1)
        yield refine(old, add(lane(v, n), const(step)), typed(old, T), same(T, I32))

    text = function("<18 x i32>", "%s = add TYPE %x, splat (i32 1)\n%r = extractelement TYPE %s, i32 17", "i32")
    assert "[17]" in wrong(text, one_lane, level=0)


def test_rule_sleeps_where_z3_cannot_prove_it(monkeypatch):
    def remainder(x: Value, y: Value):
        yield refine(sub(x, mul(udiv(x, y), y)), urem(x, y), same(lanes(), 0))

    monkeypatch.setattr(matches, "_STEPS", 300_000)
    body = "%q = udiv TYPE %x, %y\n%p = mul TYPE %q, %y\n%r = sub TYPE %x, %p"
    careful, bold = optimizing(remainder), optimizing(unproved=True)(remainder)
    result = lanewise.legalize(function("i64", body), "scalar", rules=[careful])
    assert "urem" not in result.ir and "'remainder' is not used at i64" in str(*result.warnings)
    for t, rule in (("i4", careful), ("i64", bold)):
        result = lanewise.legalize(function(t, body), "scalar", rules=[rule])
        assert "urem" in result.ir and not result.warnings


def test_type_without_a_model():
    @optimizing
    def twice(x: Value):
        yield refine(fneg(fneg(x)), x)

    result = lanewise.legalize(function("fp128", "%n = fneg TYPE %x\n%r = fneg TYPE %n"), "scalar", rules=[twice])
    assert "is not used at fp128" in str(*result.warnings)


def test_constant_is_proved_alone_if_all_at_once_are_too_hard():
    @optimizing
    def shift(x: Value, c: i64):
        yield refine(udiv(x, const(c)), lshr(x, const(c.log2())), c > 0, same(c & c - 1, 0), width() > 4)

    result = lanewise.legalize(function("i64", "%r = udiv TYPE %x, 8"), "scalar", rules=[shift], disable="bits")
    assert "lshr" in result.ir and not result.warnings


def test_each_type_is_proved_once_a_process(wide, monkeypatch):
    judged, judge = [], matches.judge
    monkeypatch.setattr(matches, "judge", lambda instance, *rest: judged.append(instance) or judge(instance, *rest))
    for t in ("i170", "i171", "i170"):
        lanewise.legalize(function(t, "%r = add TYPE %x, 0"), "scalar", rules=[wide], level=2)
    assert [str(instance.types()[0]) for instance in judged] == ["i170", "i171"]


def test_notebook_goes_through_the_gate_too(wide):
    bad, good = (lanewise.explore(function(t, "%r = add TYPE %x, 1"), "scalar", rules=[wide]) for t in ("i256", "i32"))
    with pytest.raises(lanewise.UsageError, match="wrong at i256"):
        print(bad.result)
    assert "add" in good.result.ir


def test_explain_names_the_rule(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    case = "udiv(x, const(-1)), zext(icmp('eq', x, const(-1))), width() > 1"
    (tmp_path / "my.py").write_text(WIDE.replace("add(x, const(width() / 200)), x", case))
    (tmp_path / "in.ll").write_text(function("i7", "%r = udiv TYPE %x, -1"))
    with pytest.raises(SystemExit) as end:
        main(["explain", "in.ll", "--value", "r", "--target", "scalar", "--rules", "my.py"])
    assert (end.value.code, "add-nothing" in capfd.readouterr().out) == (0, True)


def test_batch_fails_only_the_file_that_has_the_type(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my.py").write_text(WIDE)
    (tmp_path / "in").mkdir()
    for name, t, constant in (("a", "i32", 0), ("b", "i256", 1), ("c", "i64", 0)):
        (tmp_path / "in" / f"{name}.ll").write_text(function(t, f"%r = add TYPE %x, {constant}"))
    with pytest.raises(SystemExit) as end:
        main(["legalize", "in", "-o", "out", "--target", "scalar", "--rules", "my.py", "--jobs", "2"])
    errors = capfd.readouterr().err
    assert end.value.code == 2 and "my.py:3" in errors and "wrong at i256" in errors and "b.ll" in errors
    assert sorted(path.name for path in (tmp_path / "out").glob("*.ll")) == ["a.ll", "c.ll"]


SCOPES = """from lanewise.rules import *

@optimizing
def fixed(x: Value):
    yield refine(xor(x, x), const(0), same(scalar(), I32))

@optimizing
def generic(x: Value):
    yield refine(xor(x, x), const(0))

@optimizing
def counts_lanes(x: Value):
    yield refine(add(x, const(lanes() / 2000)), x, same(scalar(), I32))

@optimizing
def any_float(x: Value):
    yield refine(fneg(fneg(x)), x)

@optimizing
def regrouped(x: Value, y: Value, z: Value):
    yield refine(fadd(fadd(x, y), z), fadd(x, fadd(y, z)), allows("reassoc nsz"), same(T, F32))
"""


def test_scopes_are_reported_apart(tmp_path, capfd):
    (rules := tmp_path / "my.py").write_text(SCOPES)

    def printed(*arguments):
        with pytest.raises(SystemExit):
            main([*arguments, "--rules", str(rules)])
        return capfd.readouterr().out

    scopes = [entry["scope"] for entry in json.loads(printed("prove", "--json"))]
    assert scopes == ["every type", "sampled types", "sampled types", "sampled types", "reals"]
    counts = "5 rules: 1 proved at every type, 3 proved at sampled types, 1 proved over the reals"
    assert counts in printed("prove") and counts in printed("rules", "user")
    assert "fixed: proved at every type that it matches (i32)" in printed("prove")
