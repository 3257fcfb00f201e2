"""Every operation on integers that the target lacks, and every regrouping of lanes, against the input's meaning."""

import re

import pytest

import lanewise
from lanewise_frontend.ir.ops import INTEGER_PREDICATES

PLAIN = ("add", "sub", "mul", "and", "or", "xor")
SHIFTS = ("shl", "lshr", "ashr")
WIDTHS = (2, 8, 24, 48, 65, 96, 128)


def function(name, t, result, body):
    """`%a` and `%b` come from memory, since a signature cannot hold a long integer, and `%r` goes there."""
    return f"""define void @{name}(ptr noalias %p, ptr noalias %q, ptr noalias %out, i32 %n) {{
      %a = load {t}, ptr %p
      %b = load {t}, ptr %q
      {body}
      store {result} %r, ptr %out
      ret void
    }}"""


def check(functions, target="dxil", level=0):
    text = "\n".join(function(f"f{n}", *row) for n, row in enumerate(functions))
    output = lanewise.legalize(text, target, level=level, keep_signatures=True).ir
    comparison = lanewise.compare(text, output, target, effort=0.25, prove=False)
    assert comparison.ok, str(comparison)
    return output


def arithmetic(bits):
    t = f"i{bits}"
    amount = f"%m = urem i32 %n, {bits}\n%w = zext i32 %m to i256\n%s = trunc i256 %w to {t}"
    yield from ((t, t, f"%r = {op} {t} %a, %b") for op in PLAIN)
    yield from ((t, t, f"{amount}\n%r = {op} {t} %a, %s") for op in SHIFTS)
    yield from ((t, t, f"%r = {op} {t} %a, {k}") for op in SHIFTS for k in {1, bits // 2, bits - 1})
    yield from ((t, "i1", f"%x = xor {t} %b, -1\n%r = icmp {p} {t} %a, %x") for p in INTEGER_PREDICATES)


def casts(bits):
    t = f"i{bits}"
    for other in {1, 7, 16, 32, 40, 64, 72, 160} - {bits}:
        for op in ("trunc",) if other < bits else ("zext", "sext"):
            yield t, f"i{other}", f"%x = add {t} %a, %b\n%r = {op} {t} %x to i{other}"
    for real in ("half", "float", "double"):
        yield from ((t, real, f"%r = {op} {t} %a to {real}") for op in ("uitofp", "sitofp"))
        yield from ((real, t, f"%r = {op} {real} %a to {t}") for op in ("fptoui", "fptosi"))


def intrinsics(bits):
    t = f"i{bits}"
    for names, operands in (
        ("ctpop bitreverse" if bits % 16 else "ctpop bitreverse bswap", ""),
        ("ctlz cttz abs", ", i1 false"),
        ("smin umax uadd.sat ssub.sat", f", {t} %b"),
    ):
        yield from ((t, t, f"%r = call {t} @llvm.{name}.{t}({t} %a{operands})") for name in names.split())


@pytest.mark.parametrize("bits", WIDTHS)
@pytest.mark.parametrize("cases", [arithmetic, casts, intrinsics])
def test_operations(cases, bits):
    check(cases(bits))


@pytest.mark.parametrize("bits", [8, 48, 65])
def test_division(bits):
    check((f"i{bits}", f"i{bits}", f"%r = {op} i{bits} %a, %b") for op in ("udiv", "sdiv", "urem", "srem"))


def test_a_target_with_words_only(tmp_path):
    target = tmp_path / "words.toml"
    target.write_text('format = 1\nname = "words"\nbase = "scalar"\n[types]\nintegers = [1, 32]\n')
    output = check([*arithmetic(16), *arithmetic(64), *intrinsics(64)], target)
    assert not re.search(r"= \w+ i(16|64)\b", output)


REGROUPINGS = [
    ("<4 x i1>", "i4"), ("<3 x i32>", "i96"), ("<5 x double>", "<10 x i32>"), ("<3 x i16>", "<2 x i24>"),
    ("<1 x float>", "i32"), ("<8 x i8>", "double"), ("<6 x half>", "<3 x float>"), ("<33 x i1>", "<3 x i11>"),
    ("<8 x i32>", "<4 x i64>"), ("<1 x i64>", "<4 x i16>"),
]  # fmt: skip


@pytest.mark.parametrize("target", ["dxil", "scalar", "spirv"])
def test_regrouping(target):
    pairs = REGROUPINGS + [pair[::-1] for pair in REGROUPINGS]
    check(((old, new, f"%r = bitcast {old} %a to {new}") for old, new in pairs), target)


def test_regrouping_adds_no_optional_type():
    pairs = [("<5 x double>", "<10 x i32>"), ("<4 x float>", "<2 x double>"), ("<3 x i32>", "i96")]
    output = check((old, new, f"%r = bitcast {old} %a to {new}") for old, new in pairs)
    assert not re.search(r"\bi(16|64)\b(?!:)", output)
