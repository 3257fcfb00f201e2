"""`lanewise.compare` on differences that ordinary inputs, results and stores do not show."""

import pytest

import lanewise
from tests.check.test_compare_promises import versions

RARELY = """define i32 @f(i32 noundef %a) {{
%c = icmp eq i32 %a, 3
br i1 %c, label %rare, label %usual
rare:
{}
ret i32 %r
usual:
ret i32 %a
}}"""
NULL = "declare {} ptr @g()\ndefine i1 @f(ptr {} %q) {{\n{}\n%c = icmp eq ptr %p, null\nret i1 <<%c|false>>\n}}"
ARGUMENT, LOADED, RESULT = "%p = getelementptr i8, ptr %q, i32 0", "%p = load ptr, ptr %q", "%p = call ptr @g()"
TWO = "@a = global [2 x i32] zeroinitializer\n@b = global i32 2\n"
TEXT = '@text = private constant [2 x i8] c"a<<b|c>>"\n'
READER = (
    "@x = global i32 0\ndeclare i32 @g(ptr) memory({})\ndefine i32 @f(i32 %a, ptr noalias %q) {{\n{}\nret i32 %r\n}}"
)
SUNK = "<<{0}|>>\n%r = call i32 @g(ptr {1})\n<<|{0}>>"
LOCAL = """%p = alloca [3 x i32]
store i32 0, ptr %p
%second = getelementptr i32, ptr %p, i32 1
%third = getelementptr i32, ptr %p, i32 2
{}
%r = call i32 @g(ptr %p)"""
GIVEN = "declare void @g(ptr)\ndefine void @f() {{\n%p = alloca {}\ncall void @g(ptr %p)\nret void\n}}"
PHI = "define float @f(float %a) {{\nbr label %l\nl:\n%r = {}\nret float %r\n}}"

WRONG = {
    "a null argument": (NULL.format("", "", ARGUMENT), "%q = null"),
    "a null in memory": (NULL.format("", "", LOADED), "returns true"),
    "a null result": (NULL.format("", "", RESULT), "returns true"),
    "a rare trap": (RARELY.format("%r = add i32 0, 0\n<<|call void @llvm.trap()>>"), "%a = 3"),
    "a call that stops": (GIVEN.format("i32").replace("%p)", "%p) <<|noreturn>>"), "which does not return"),
    "an update in two steps": (
        """define i32 @f(ptr %p) {
<<%r = atomicrmw xchg ptr %p, i32 1 monotonic|%r = load atomic i32, ptr %p monotonic, align 4
store atomic i32 1, ptr %p monotonic, align 4>>
ret i32 %r
}""",
        "updating load",
    ),
    "a pointer in an initializer": (TWO + "@g = global ptr <<@a|@b>>", "initializer"),
    "an offset in an initializer": (TWO + "@g = global ptr getelementptr (i8, ptr @a, i32 <<4|2>>)", "initializer"),
    "null in an initializer": (TWO + "@g = global ptr <<null|@b>>", "starts as null"),
    "an expression in an initializer": (TWO + "@g = global i64 <<5|ptrtoint (ptr @a to i64)>>", "starts as 5"),
    "packed bits in an initializer": ("@g = global <2 x i1> <i1 1, i1 <<1|0>> >", "initializer"),
    "a long float in an initializer": ("@g = global fp128 0xL0000000000000000<<3|4>>FFF000000000000", "initializer"),
    "a pointer that state starts as": (
        TWO + "@g = internal global ptr <<@a|@b>>\n"
        "define ptr @f(ptr %p) {\n%r = load ptr, ptr @g\nstore ptr %p, ptr @g\nret ptr %r\n}",
        "returns @b",
    ),
    "an address space": ("@g = <<addrspace(3)|>> global i32 undef", "address space 0"),
    "thread_local": ("@g = <<thread_local|>> global i32 0", "thread_local"),
    "byval": ("define void @f(ptr <<byval(i32)|>> %p) {\nstore i32 1, ptr %p\nret void\n}", "parameter 1"),
    "signext": ("define <<signext|zeroext>> i8 @f(i8 %a) {\nret i8 %a\n}", "its result"),
    "nnan on a phi": (PHI.format("phi <<|nnan>> float [%a, %0]"), "returns poison"),
    "ninf on a call": (PHI.format("call <<|ninf>> float @g()") + "\ndeclare float @g()", "returns poison"),
    "a store sunk past a reader": (READER.format("read", SUNK.format("store i32 %a, ptr @x", "null")), "result"),
    "a store that a reader sees late": (
        READER.format("argmem: read", LOCAL.format("store i32 <<%a|7>>, ptr %second")),
        "result",
    ),
    "a store after a lifetime": (
        "define void @f() {\n%p = alloca i32\ncall void @llvm.lifetime.start.p0(ptr %p)\n"
        "<<|call void @llvm.lifetime.end.p0(ptr %p)>>\nstore i32 1, ptr %p\nret void\n}",
        "out of scope",
    ),
    "a rounding mode": (
        "define float @f(float %a) strictfp {\n%r = call float @llvm.experimental.constrained.sqrt.f32(float %a, "
        'metadata !"round.<<upward|downward>>", metadata !"fpexcept.ignore") strictfp\nret float %r\n}',
        "round.downward",
    ),
    "a smaller local": (GIVEN.format("<<[4 x i32]|i32>>"), "4 bytes and not 16"),
    "beside an empty struct": ("define i32 @f({} %a) {\n%r = freeze {} %a\nret i32 <<1|2>>\n}", "returns 2"),
}
UNKNOWN = {
    "a rare intrinsic": (RARELY.format("%r = <<add i32 0, 0|call i32 @llvm.vscale.i32()>>"), "some trials differ"),
    "a rare recursion": (RARELY.format("%r = <<add i32 0, 0|call i32 @f(i32 %a)>>"), "does not finish"),
    "a text that is passed": (TEXT + GIVEN.format("i32").replace("(ptr %p)", "(ptr @text)"), "@text"),
    "a text that is read": (TEXT + READER.format("argmem: read", "%r = call i32 @g(ptr @text)"), "@text"),
    "a text that is returned": (TEXT + "define ptr @f() {\nret ptr @text\n}", "@text"),
    "a text that is stored": (TEXT + "define void @f(ptr %p) {\nstore ptr @text, ptr %p\nret void\n}", "@text"),
    "a text behind a variable": (TEXT + "@g = global ptr @text", "@text"),
    "an alias": (TWO + "@g = alias i32, ptr <<@a|@b>>", "the same symbols"),
    "a constructor": (
        "<<@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @f, ptr null}]|>>\n"
        "define void @f() {\nret void\n}",
        "the same symbols",
    ),
    "weak": ("define void @f(ptr %p) {\ncmpxchg <<|weak>> ptr %p, i32 1, i32 2 acquire acquire\nret void\n}", "weak"),
    "a call's convention": (
        "declare spir_func void @g()\ndefine void @f() {\ncall <<spir_func|>> void @g()\nret void\n}",
        "calling convention",
    ),
    "denormals": ('define void @f() <<|"denormal-fp-math"="preserve-sign">> {\nret void\n}', "denormal-fp-math"),
    "byte order": ('target datalayout = "<<e|E>>"\ndefine void @f() {\nret void\n}', "big-endian"),
    "a volatile copy": (
        "define void @f(ptr %p) {\ncall void @llvm.memset.p0.i32(ptr %p, i8 0, i32 4, i1 <<true|false>>)\nret void\n}",
        "volatile memset",
    ),
}
RIGHT = {
    "a nonnull argument": NULL.format("", "nonnull", ARGUMENT),
    "a dereferenceable result": NULL.format("dereferenceable(4)", "", RESULT),
    "an offset spelled anew": TWO + "@g = global ptr getelementptr (<<i32, ptr @a, i32 1|i8, ptr @a, i32 4>>)",
    "packed bits as a word": "@g = global <<<2 x i1> <i1 0, i1 1> |i32 2>>",
    "nnan from a phi to a select": PHI.format("<<phi nnan float [%a, %0]|select nnan i1 true, float %a, float %a>>"),
    "a store that a reader cannot see": READER.format("argmem: read", SUNK.format("store i32 %a, ptr @x", "%q")),
    "a store of what is there": READER.format(
        "read", "%v = load i32, ptr @x\n<<store i32 %v, ptr @x|>>\n%r = call i32 @g(ptr null)"
    ),
    "a local filled in": READER.format("argmem: read", LOCAL.format("<<|store i32 7, ptr %third>>")),
    "a local without its padding": GIVEN.format("<<<3 x i32> |[3 x i32]>>"),
}


@pytest.mark.parametrize("case", [*WRONG, *UNKNOWN])
def test_it_does_not_pass(case):
    text, words = (WRONG | UNKNOWN)[case]
    before, after = versions(text)
    found = lanewise.compare(before, after, "scalar")
    assert (found.status, words in str(found)) == ("differs" if case in WRONG else "unknown", True), str(found)
    assert lanewise.compare(before, before, "scalar", effort=0.2).ok


@pytest.mark.parametrize("case", RIGHT)
def test_it_is_no_false_alarm(case):
    found = lanewise.compare(*versions(RIGHT[case]), "scalar")
    assert found.ok, str(found)


def test_two_uses_of_a_frozen_undef_are_not_proved_free():
    text = "define void @f() {\n%u = freeze i32 undef\ncall void @g(i32 <<%u|1>>, i32 <<%u|2>>)\nret void\n}"
    assert lanewise.compare(*versions(text + "\ndeclare void @g(i32, i32)"), "scalar").status != "proved"


def test_a_named_function_that_is_gone_is_no_pass():
    found = lanewise.compare("define internal void @g() {\nret void\n}", "", functions=["g"])
    assert (found.status, "compare its callers" in str(found)) == ("unknown", True)


@pytest.mark.parametrize(
    "body",
    [
        "%t = trunc i32 %a to i8\n%m = call i8 @llvm.dx.wave.reduce.umax.i8(i8 %t)\n%r = zext i8 %m to i32",
        "%t = load volatile i128, ptr %p\n%r = trunc i128 %t to i32",
        "%v = alloca i32\nstore i32 %a, ptr %v\nstore volatile i8 1, ptr %v\n%r = load volatile i32, ptr %v\n"
        "store volatile i24 1, ptr %p",
    ],
)
def test_an_effect_of_another_width_is_unknown_and_not_wrong(body):
    text = f"define i32 @f(i32 %a, ptr %p) convergent {{\n{body}\nret i32 %r\n}}"
    found = lanewise.compare(text, lanewise.legalize(text, "dxil").ir, "dxil")
    assert (found.status, "another width" in str(found)) == ("unknown", True), str(found)
    assert lanewise.compare(text, text, "dxil").status == "proved"


def test_a_narrow_volatile_store_of_another_value_differs():
    text = "define void @f(ptr %p) {\nstore volatile i8 <<1|2>>, ptr %p\nret void\n}"
    assert lanewise.compare(*versions(text), "scalar").status == "differs"


@pytest.mark.parametrize("factor", ["0x36A0000000000000", "0x36B0000000000000"])
def test_fast_math_may_avoid_an_underflow(factor):
    """The product keeps a bit or two of `%x`, and the quotient scales that up again."""
    module = "define float @f(float %x) {{\n{}\nret float %r\n}}"
    before = module.format(f"%tiny = fmul fast float %x, {factor}\n%r = fdiv fast float %tiny, {factor}")
    assert lanewise.compare(before, module.format("%r = fmul fast float %x, 1.0")).status != "differs"
    assert not lanewise.compare(before, module.format("%r = fmul fast float %x, 1024.0")).ok
