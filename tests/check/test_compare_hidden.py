"""Differences that ordinary trials of one thread hide: other threads' writes, long loops, and what a linker may do."""

import pytest

import lanewise
from tests.check.test_compare_promises import versions
from tests.dxil.snippets import H, module

SHARED = """<<@g = internal addrspace(3) global [64 x i32] undef|{variable}>>
define i32 @f(i32 %i) {{
  <<%p = getelementptr inbounds [64 x i32], ptr addrspace(3) @g, i32 0, i32 %i
  store i32 %i, ptr addrspace(3) %p|{store}>>
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  <<%v = load i32, ptr addrspace(3) %p
  ret i32 %v|ret i32 %i>>
}}"""
VARIABLE = "@g = internal addrspace(3) global [64 x i32] undef"
STORE = "%p = getelementptr inbounds [64 x i32], ptr addrspace(3) @g, i32 0, i32 %i\nstore i32 %i, ptr addrspace(3) %p"
LOOP = """define i32 @f(i32 %x) {{
entry:
  br label %loop
loop:
  %j = phi i32 [0, %entry], [%next, %loop]
  %sum = phi i32 [0, %entry], [%more, %loop]
  <<%k = add i32 %j, 0|{}>>
  %more = add i32 %sum, %k
  %next = add i32 %j, 1
  %again = icmp ult i32 %next, %x
  br i1 %again, label %loop, label %end
end:
  ret i32 %more
}}"""
CASES = {
    "load forwarded across a barrier": (SHARED.format(variable=VARIABLE, store=STORE), "differs"),
    "and its variable dropped": (SHARED.format(variable="", store=""), "differs"),
    "masked counter": (LOOP.format("%k = and i32 %j, 8191"), "differs"),
    "capped counter": (LOOP.format("%k = call i32 @llvm.umin.i32(i32 %j, i32 5000)"), "differs"),
    "harmless large number": (LOOP.format("%t = add i32 %j, 5000\n%k = sub i32 %t, 5000"), "tested"),
    "tail": (
        "declare void @e(ptr)\ndefine void @f() {\n%a = alloca i32\n<<|tail>> call void @e(ptr %a)\nret void\n}",
        "unknown",
    ),
    "invariant": (
        "define void @f(ptr %p) {\n<<|%t = call ptr @llvm.invariant.start.p0(i64 4, ptr %p)>>\nret void\n}",
        "unknown",
    ),
    "stage": (
        'target triple = "dxil-pc-shadermodel6.6-<<compute|pixel>>"\ndefine void @f() {\nret void\n}',
        "differs",
    ),
    "weak callee inlined": (
        "define weak i32 @w() {\nret i32 1\n}\ndefine i32 @f() {\n%r = <<call i32 @w()|add i32 1, 0>>\nret i32 %r\n}",
        "unknown",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_verdict(case):
    text, status = CASES[case]
    assert lanewise.compare(*versions(text), "dxil").status == status


def test_rounding_to_even_has_no_leeway_without_precise():
    store = f"call void @dx.op.rawBufferStore.i32(i32 140, {H} %raw, i32 0, i32 undef, i32 %bits"
    store += ", i32 undef, i32 undef, i32 undef, i8 1, i32 4)"
    half, end = "%h = fmul float %x, 0.5", f"%bits = bitcast float %r to i32 / {store}"
    even = module(f"{half} / %r = call float @dx.op.unary.f32(i32 26, float %h) / {end}")
    up = module(f"{half} / %g = fadd float %h, 0.5 / %r = call float @dx.op.unary.f32(i32 27, float %g) / {end}")
    assert lanewise.compare(even, up).status == "differs"


BARRIER = "call void @llvm.dx.group.memory.barrier.with.group.sync()"
BUFFER = 'target("dx.RawBuffer", <2 x float>, 1, 0)'
TILE = f"""@tile = internal addrspace(3) global [4 x <3 x float>] undef, align 16
define <3 x float> @f(i32 %i, <3 x float> %v) convergent {{
  %own = and i32 %i, 3
  %p = getelementptr inbounds [4 x <3 x float>], ptr addrspace(3) @tile, i32 0, i32 %own
  store <3 x float> %v, ptr addrspace(3) %p, align 4
  {BARRIER}
  %other = xor i32 %own, 1
  %q = getelementptr inbounds [4 x <3 x float>], ptr addrspace(3) @tile, i32 0, i32 %other
  %r = load <3 x float>, ptr addrspace(3) %q, align 4
  %first = load float, ptr addrspace(3) @tile, align 4
  %s = insertelement <3 x float> %r, float %first, i32 0
  ret <3 x float> %s
}}"""


@pytest.mark.parametrize(
    ("old", "new", "statuses"),
    [
        ("", "", {"proved", "tested"}),
        ("@tile.i1, i32 0, i32 %other", "@tile.i1, i32 0, i32 %own", {"differs"}),
        ("@tile.i1, i32 0, i32 %own", "@tile.i1, i32 0, i32 0", {"differs"}),
        ("@tile.i", "@column", {"unknown"}),
    ],
)
def test_a_shared_table_is_compared_with_its_columns(old, new, statuses):
    output = lanewise.legalize(TILE, "dxil").ir
    assert "@tile.i2" in output and old in output
    assert lanewise.compare(TILE, output.replace(old, new), "dxil").status in statuses


@pytest.mark.parametrize(("store", "is_ok"), [("", True), ("store i32 %x, ptr addrspace(3) %p", False)])
def test_no_thread_writes_a_shared_table_that_is_only_read_through_a_select(store, is_ok):
    text = f"""@a = internal addrspace(3) global i32 7
@b = internal addrspace(3) global i32 7
define i32 @f(i1 %c, i32 %x) convergent {{
  %p = select i1 %c, ptr addrspace(3) @a, ptr addrspace(3) @b
  {BARRIER}
  %v = load i32, ptr addrspace(3) %p
  {store}
  ret i32 %v
}}"""
    folded = f"define i32 @f(i1 %c, i32 %x) convergent {{\n{BARRIER}\nret i32 7\n}}"
    assert lanewise.compare(text, folded, "dxil").ok is is_ok


def test_a_container_from_clang_is_compared_with_its_columns():
    text = f"""target triple = "dxil-pc-shadermodel6.6-compute"
@tile = hidden addrspace(3) global [64 x <2 x float>] zeroinitializer
@name = private constant [2 x i8] c"B\\00"
define void @main() convergent "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" {{
  %buffer = call {BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %own = call i32 @llvm.dx.flattened.thread.id.in.group()
  %cell = call ptr @llvm.dx.resource.getpointer({BUFFER} %buffer, i32 %own)
  %v = load <2 x float>, ptr %cell
  %p = getelementptr inbounds [64 x <2 x float>], ptr addrspace(3) @tile, i32 0, i32 %own
  store <2 x float> %v, ptr addrspace(3) %p
  {BARRIER}
  %other = xor i32 %own, 1
  %q = getelementptr inbounds [64 x <2 x float>], ptr addrspace(3) @tile, i32 0, i32 %other
  %r = load <2 x float>, ptr addrspace(3) %q
  store <2 x float> %r, ptr %cell
  ret void
}}"""
    container = lanewise.legalize(text, container=True).container
    assert "@tile.i1" in lanewise.disassemble(container)
    found = lanewise.compare(text, container)
    assert found.ok, str(found)


@pytest.mark.parametrize("barrier", [BARRIER, ""])
@pytest.mark.parametrize(
    ("old", "new"),
    [("float %first, i32 0", "float %first, i32 2"), ("store <3 x float> %v,", "store <2 x float> zeroinitializer,")],
    ids=["never read", "never written"],
)
def test_a_column_that_is_dropped_is_no_difference(old, new, barrier):
    text = TILE.replace(old, new).replace(BARRIER, barrier)
    output = lanewise.legalize(text, "dxil").ir
    assert ("@tile.i1" in output, "@tile.i2" in output) == (True, False)
    assert lanewise.compare(text, output, "dxil").status in ({"unknown"} if barrier else {"proved", "tested"})
