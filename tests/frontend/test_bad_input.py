"""Whatever the text, the answer is a module or an error that says where and why."""

import os
import random
import subprocess
import sys

import pytest

import lanewise
from lanewise.files import encode
from lanewise_frontend.cache import cached
from lanewise_frontend.errors import InputError, LimitError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from tests.frontend.samples import SYNTAX, TESTS, damaged

EXAMPLE = (TESTS.parent / "notes" / "examples" / "tint.ll").read_bytes()


def function(*lines, parameters=""):
    return f"define void @f({parameters}) {{\n" + "".join(f"  {line}\n" for line in lines) + "  ret void\n}\n"


def message(data, **options):
    with pytest.raises(InputError) as caught:
        lanewise.legalize(data, name="a.ll", **options)
    return str(caught.value)


@pytest.mark.parametrize(
    ("line", "verify", "column", "said"),
    [
        ("%a = add i32 1, %b", True, 19, "use of undefined value '%b'"),
        ("%a = fadd i32 1, 2", True, 13, "invalid operand type for instruction"),
        ('%"ééé" = add i32 1 2', True, 22, "expected ',' in arithmetic operation"),
        ("%a = add i32 %a, 1", True, 3, "Only PHI nodes may reference their own value!"),
        ("%a=add i32 %a,1", True, 3, "Only PHI nodes may reference their own value!"),
        ("%a = add i32 1 2", False, 18, "unexpected '2'"),
        ("%a = add i32 /* ? */ ? ; why", False, 24, "unexpected '?'"),
        ("call void @f(ptr byval([[[i8) null)", False, 20, "unexpected 'byval'"),
        ("%a = alloca i32()()()*", False, 3, "invalid function return type"),
        ("%a = add i32 1, %b", False, 3, "use of undefined value '%b'"),
        ("%a = add i32 1, 2.5", False, 3, "malformed constant or instruction"),
        ("%a = add i32 1, { i32 1 }", False, 3, "malformed constant or instruction"),
        ("%a = freeze <2 x i32> <i32 1>", False, 3, "malformed constant or instruction"),
        ("%a = freeze [999999999999 x i8] splat (i8 1)", False, 3, "malformed constant or instruction"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_diagnostic_has_the_line_and_a_caret(line, verify, column, said, end):
    shown = message(function(line).replace("\n", end), verify=verify)
    assert shown == f"a.ll:2:{column}: error: {said}\n  {line}\n{'^':>{column}}"


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("%x = add i32 %y, 1|%y = add i32 1, 1", 2),
        ("%y = add i32 %y, 1", 2),
        ("br i1 %c, label %a, label %b|a: %y = add i32 1, 1|br label %b|b: %x = add i32 %y, 1", 5),
        ("br label %b|a: %y = add i32 1, 1|br label %b|b: %x = add i32 %y, 1", 5),
        ("br label %a|a: %x = phi i32 [%y, %0], [%y, %a]|%y = add i32 %x, 1|br i1 %c, label %a, label %b|b:", 3),
        ("br label %a|a: %x = phi i32 [0, %0], [%y, %a]|%y = add i32 %x, 1|br i1 %c, label %a, label %b|b:", None),
        ("ret void|dead: %x = add i32 %y, 1|%y = add i32 %x, 1", None),
    ],
)
def test_a_use_before_its_definition_is_refused_without_the_verifier_too(body, line):
    text = function(*body.split("|"), parameters="i1 %c")
    if line is None:
        assert lanewise.legalize(text, verify=False).ir == lanewise.legalize(text).ir
    else:
        assert message(text, verify=False).startswith(f"a.ll:{line}:3: error: '%y' is used before it is defined")


@pytest.mark.parametrize("mask", ["<i32 add (i32 1, i32 0), i32 0>", "splat (i32 trunc (i64 1 to i32))"])
def test_a_mask_that_takes_evaluation_is_refused(mask):
    text = function(f"%a = shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> {mask}", parameters="<2 x i8> %v")
    assert message(text).startswith("a.ll:2:3: error: each lane of a shuffle mask must be a plain number")


HUGE = 10**29


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"extractvalue [2 x i8] %s, {HUGE}", f"'[2 x i8]' has no member {HUGE}"),
        ("extractvalue { i8, i8 } poison, 2", "'{ i8, i8 }' has no member 2"),
        ("extractvalue [2 x i8] %s, 0, 0", "'i8' has no member 0"),
        ("extractvalue [2 x i8] %s, -1", "'[2 x i8]' has no member -1"),
        (f"insertvalue [2 x i8] %s, i8 1, {HUGE}", f"'[2 x i8]' has no member {HUGE}"),
        (f"shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i128> <i128 {HUGE}>", "must be 'i32', not 'i128'"),
        ("shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> <i32 3, i32 4>", "have no lane 4"),
        (f"getelementptr [2 x {{ i8 }}], ptr %p, i8 0, i8 1, i128 {HUGE}", "must be a constant below 1"),
        ("getelementptr { i8, i8 }, ptr %p, i8 0, i32 %n", "must be a constant below 2"),
        (f"addrspacecast ptr %p to ptr addrspace({HUGE})", f"address space {HUGE} is past the limit"),
    ],
)
def test_a_number_that_names_nothing_is_refused_without_the_verifier(line, words):
    said = message(function(f"%a = {line}", parameters="<2 x i8> %v, [2 x i8] %s, ptr %p, i32 %n"), verify=False)
    assert said.startswith("a.ll:2:") and words in said


def test_a_case_that_takes_evaluation_is_refused():
    text = function("switch i8 1, label %a [i8 add (i8 1, i8 0), label %b]", "a: unreachable", "b:")
    assert message(text).startswith("a.ll:2:3: error: each case of a switch must be a plain number")


def test_the_end_of_a_truncated_file_is_named():
    assert message("define void @f() {\n  ret void\n", verify=False).startswith("a.ll:2:3: error: unexpected end")


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(EXAMPLE.replace(b"\n", b"\r\n"), id="crlf"),
        pytest.param(EXAMPLE.replace(b"\n", b"\r"), id="cr"),
        pytest.param(b"\xef\xbb\xbf" + EXAMPLE, id="byte-order mark"),
        pytest.param(EXAMPLE.replace(b"  ", b"\t").replace(b", ", b",\t"), id="tabs"),
        pytest.param(EXAMPLE.replace(b", ", b",").replace(b" !", b"  !"), id="other spacing"),
        pytest.param(EXAMPLE.replace(b"\n", b"  \n\n"), id="blank lines and spaces"),
        pytest.param(EXAMPLE.rstrip(), id="no final newline"),
        pytest.param(EXAMPLE.replace(b"\n", " ; größe \u2028 色\n".encode()), id="comments in UTF-8"),
        pytest.param(EXAMPLE.replace(b"\n", " ; größe\n".encode("cp1252")), id="comments in a code page"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_module(saved):
    assert lanewise.legalize(saved).ir == lanewise.legalize(EXAMPLE.decode()).ir


@pytest.mark.parametrize(("encoding", "escaped"), [("utf-8", r"\C3\A9"), ("cp1252", r"\E9")])
def test_a_name_keeps_its_bytes(encoding, escaped):
    printed = print_module(read('@"é" = global i8 0'.encode(encoding)))
    assert printed == f'@"{escaped}" = global i8 0\n'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (EXAMPLE.decode().encode("utf-16"), "UTF-16"),
        (b"\xfe\xff" + EXAMPLE.decode().encode("utf-16-be"), "UTF-16"),
        (EXAMPLE.decode().encode("utf-16-le"), "UTF-16"),
        (EXAMPLE.decode().encode("utf-16-be"), "UTF-16"),
        (b"DXBC" + bytes(28), "the container is damaged"),
        (b"\x03\x02\x23\x07" + bytes(16), "SPIR-V module"),
        (b"; SPIR-V\n  OpCapability Shader\n", "SPIR-V assembly"),
        (b"\x7fELF\x02\x01\x01" + bytes(9), "binary data"),
        (b"float4 main() : SV_Target { return 1; }", "HLSL"),
        (EXAMPLE.replace(b"  %", "\u00a0 %".encode()), "a.ll:11:1: error: the character U+00A0 (no-break space)"),
        (EXAMPLE.replace(b"fsub", b"\x1b[1mfsub"), "colour code"),
        (b"BC\xc0\xde" + bytes(8), "bitcode"),
    ],
)
def test_another_kind_of_file_is_named(data, cause):
    assert cause in message(data).splitlines()[0]


def test_every_shader_source_is_named():
    sources = [path for path in TESTS.glob("shaders/src/**/*") if path.suffix in (".hlsl", ".cl")]
    assert len(sources) > 20
    assert all("shader source code (HLSL" in message(path.read_bytes()) for path in sources)


@pytest.mark.parametrize(
    "text",
    [
        "declare i32 @llvm.ctlz.i32(float)\n" + function("%a = call i32 @llvm.ctlz.i32(float 1.0)"),
        "!0 = !DIBasicType(size: !DIArgList)",
        "@g = global ptr " + "no_cfi " * 100_000 + "@g",
    ],
    ids=["upgrade", "assertion", "stack overflow"],
)
def test_a_crash_of_llvm_is_an_error_and_the_next_module_is_read(text):
    assert "LLVM crashes on this module" in message(text)
    assert read(function()).definitions


def test_damaged_text_is_read_or_refused():
    chance, outcomes = random.Random(1), set()
    for text in [*SYNTAX.values(), EXAMPLE.decode()] * 40:
        for verify in (True, False):
            try:
                outcomes.add(type(print_module(read(damaged(text, chance), verify))))
            except InputError:
                outcomes.add(InputError)
    assert outcomes == {str, InputError}


def test_damaged_bitcode_is_read_or_refused():
    chance, whole, refused = random.Random(1), encode(EXAMPLE.decode(), bitcode=True), 0
    for _ in range(20):
        at = chance.randrange(4, len(whole))
        try:
            read(whole[:at] + chance.choice([b"", chance.randbytes(1) + whole[at + 1 :]]))
        except InputError:
            refused += 1
    assert refused >= 5


def chain(first, link, count):
    return "\n".join(
        [f"%t0 = type {first}", *(f"%t{n + 1} = type {link.replace('_', f'%t{n}')}" for n in range(count))]
    )


PAST_LIMITS = {
    "lanes": (function("%a = fadd <1000000 x float> %v, %v", parameters="<1000000 x float> %v"), "1000000 lanes"),
    "scalable": ("declare <vscale x 99999999 x i8> @f()", "99999999 lanes"),
    "metadata lanes": ("!0 = !{<999999999 x i8> splat (i8 1)}", "999999999 lanes"),
    "bits": ("@g = global i8000000 0", "4096 bits"),
    "arrays": (f"@g = global {'[1 x ' * 10_000}i8{']' * 10_000} zeroinitializer", "nested past the limit of 64"),
    "metadata": (f"!0 = {'!{' * 10_000}{'}' * 10_000}", "nested past the limit of 64"),
    "structs": (chain("{ i8 }", "{ _ }", 10_000), "nested past the limit of 64"),
    "cycle": ("%t = type { %t }", "contains itself"),
    "aliases": (chain("[1 x i8]", "[1 x _]", 10_000), "nested past the limit of 64"),
    "doubling aliases": (chain("[1 x i8]", "[1 x { _, _ }]", 30), "when written out"),
    "elements": (f"@g = global [{2**63} x [4 x <2 x i64>]] zeroinitializer", "elements is past the limit"),
    "empty members": (function("%a = load [999999999 x {}], ptr null"), "scalars is past the limit"),
    "constant operand": (function("%a = extractvalue [999999999999 x i32] zeroinitializer, 5"), "scalars is past"),
    "argument": (function("%a = extractvalue [999999999 x i8] %v, 5", parameters="[999999999 x i8] %v"), "scalars is"),
    "insert": (function("%a = insertvalue [999999999 x i8] poison, i8 1, 5"), "scalars is past the limit"),
    "shared members": (chain("{ i8 }", "{ _, { _ } }", 30) + function("%a = load %t30, ptr null"), "scalars is past"),
    "expansion": (function("%a = mul <4096 x i4096> %v, %v", "store <4096 x i4096> %a, ptr null",
                           parameters="<4096 x i4096> %v"), "scalar operations"),
    "value": (function("%a = load [9999999 x <4 x i8>], ptr %p", "store [9999999 x <4 x i8>] %a, ptr %p",
                       parameters="ptr %p"), "limit"),
}  # fmt: skip


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_limits_refuse_under_a_cap_on_memory_and_time(tmp_path):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    for name, (text, _) in PAST_LIMITS.items():
        (tmp_path / f"{name}.ll").write_text(text, encoding="utf-8")
    with open(tmp_path / "large.ll", "wb") as file:
        file.truncate(1 << 30)
    command = [sys.executable, "-m", "lanewise", "legalize", tmp_path, "-o", tmp_path / "out", "-O0", "-j1"]
    run = subprocess.run(command, cwd=TESTS.parent, preexec_fn=cap, capture_output=True, text=True)
    errors = {os.path.basename(line.split(".ll")[0]): line for line in run.stderr.splitlines() if " error: " in line}
    assert run.returncode == 2 and "256 MiB" in errors["large"]
    assert {name: errors[name] for name, (_, cause) in PAST_LIMITS.items() if cause not in errors[name]} == {}


def test_the_limit_on_nesting_itself_is_accepted():
    def nested(depth):
        return f"@g = global {'[1 x ' * depth}i8{']' * depth} zeroinitializer"

    assert "[1 x i8] zeroinitializer" in lanewise.legalize(nested(64), "scalar", level=0).ir
    with pytest.raises(LimitError):
        read(nested(65))


def test_a_cache_that_is_damaged_or_unwritable_is_computed_again(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    (source := tmp_path / "source").write_bytes(b"one")
    count = iter(range(9)).__next__
    assert [cached("n", [source], count), cached("n", [source], count)] == [0, 0]
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1] + b"!")
    assert cached("n", [source], count) == 1
    source.write_bytes(b"two")
    assert cached("n", [source], count) == 2
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: source / "below a file")
    assert [cached("n", [source], count), cached("n", [source], count)] == [3, 4]
