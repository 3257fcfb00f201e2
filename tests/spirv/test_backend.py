"""Faults of LLVM 22's backend, each shown on short vectors, and what lanewise does about them."""

import re

import pytest

import lanewise
from tests.spirv import backend, host
from tests.spirv.matrix import BUFFER, MANGLED, TRIPLES, Program
from tests.spirv.operations import Operation, operations

F = "<float>"
ROWS = """%p = alloca [2 x [4 x float]]; %q = getelementptr [2 x [4 x float]], ptr %p, i32 0, i32 1, i32 0
    store float 1.0, ptr %q; %q1 = getelementptr [2 x [4 x float]], ptr %p, i32 0, i32 1, i32 1
    store float %a, ptr %q1; %step = getelementptr float, ptr %q, i32 1; %r = load float, ptr %step"""
HANDLE = f"""%p = alloca {BUFFER}; store {BUFFER} %in, ptr %p; %h = load {BUFFER}, ptr %p
    %e = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.{MANGLED}({BUFFER} %h, i32 0)
    %w = load <4 x i64>, ptr addrspace(11) %e; %r = fadd {F} %a, %a; store <4 x i64> %w, ptr addrspace(11) %e"""
CASES = {op.name: op for op in operations(4, "spirv")} | {
    "step": Operation("step", ("float large",), "float", ROWS),
    "casts": Operation("casts", ("<i32>",), "<i64>", "%t = trunc <i32> %a to <i8>; %r = zext <i8> %t to <i64>"),
    "handle": Operation("handle", (F,), F, HANDLE),
}


def shader(name):
    program = Program([CASES[name]], 4, "spirv")
    if name == "handle":
        program.ir = program.ir.replace("@case0()", "@case0() noinline optnone", 1)
    return program


@pytest.mark.parametrize("name", ["handle", "casts", "ldexp <float>", "fcmp uno", "ctpop <i64>", "mul <i1>"])
def test_what_the_backend_refuses_is_rewritten(name, compile_and_validate):
    ir = shader(name).ir
    with pytest.raises(backend.Refused):
        compile_and_validate(ir)
    assert compile_and_validate(lanewise.legalize(ir, level=0).ir)


@pytest.mark.parametrize("name", ["step", "icmp ult <i1>", "smul.with.overflow"])
def test_what_the_backend_gets_wrong_is_rewritten(name, compile_and_validate, device):
    p = shader(name) if name == "step" else Program([CASES[name]] * 8, 4, "spirv")
    expected = host.run(p.ir, p.buffers)
    assert p.differences(expected, device.run(compile_and_validate(p.ir), p.buffers))
    assert not p.differences(expected, device.run(compile_and_validate(lanewise.legalize(p.ir, level=0).ir), p.buffers))


def test_a_barrier_orders_no_memory(compile_and_validate):
    ir = f"""target triple = "{TRIPLES["spirv"]}"
        define void @main() convergent "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" {{
          call void @llvm.spv.group.memory.barrier.with.group.sync()
          ret void
        }}"""
    text = backend.run(["spirv-dis", "-"], backend.run(["llc-22", "-O0", "-filetype=obj"], ir.encode())).decode()
    assert re.search(r"OpControlBarrier \S+ \S+ %uint_16\n", text)  # sequential consistency, of no storage class


def function(body, parameters="ptr %p"):
    return f'target triple = "{TRIPLES["spirv"]}"\n@s = addrspace(3) global {{ i32, i32 }} poison\n' + (
        f"define void @f({parameters}) {{\n" + body.replace("; ", "\n") + "\nret void\n}"
    )


def test_an_untyped_path_into_a_variable_is_illegal():
    step = "%q = getelementptr i32, ptr addrspace(3) @s, i32 1; store i32 0, ptr addrspace(3) %q"
    (found,) = lanewise.verify(function(step))
    assert (found.line, "no typed path" in found.message) == (5, True)
    assert not lanewise.verify(lanewise.legalize(function(step)).ir)


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.parametrize(("root", "index"), [("@deep", "i32"), ("@deep", "i8"), ("%p", "i32")])
def test_a_long_path_stays_typed(root, index, level):
    t = "[2 x { i32, [3 x { float, [2 x [2 x i32]] }] }]"
    ir = f"""target triple = "{TRIPLES["spirv"]}"
        @deep = addrspace(3) global {t} poison
        define i32 @f(ptr addrspace(3) %p, {index} %i, {index} %j) {{
          %q = getelementptr {t}, ptr addrspace(3) {root}, i32 0, {index} %i, i32 1, {index} %j, i32 1, i32 1, i32 1
          %r = load i32, ptr addrspace(3) %q
          ret i32 %r
        }}"""
    result = lanewise.legalize(ir, level=level)
    assert (result.ir.count("getelementptr"), f"getelementptr {t}" in result.ir) == (1, True)
    assert not result.warnings
    assert lanewise.compare(ir, result.ir).ok


@pytest.mark.parametrize("index", ["i32", "i64"])
@pytest.mark.parametrize(("unit", "factor"), [("i8", 32), ("i8", 128), ("i32", 8), ("[3 x i32]", 4)])
@pytest.mark.parametrize("field", [4, -4])
def test_a_scaled_index_steps_over_whole_structs(unit, factor, index, field):
    size = factor * {"i8": 1, "i32": 4, "[3 x i32]": 12}[unit]
    t = f"[4 x {{ i32, [{size // 4 - 2} x i32], i32 }}]"
    ir = f"""target triple = "{TRIPLES["spirv"]}"
        @g = addrspace(3) global {t} poison
        define i32 @f({index} %i) {{
          %which = and {index} %i, 3
          %steps = mul {index} %which, {factor}
          %p = getelementptr {unit}, ptr addrspace(3) @g, {index} %steps
          %q = getelementptr i8, ptr addrspace(3) %p, i32 {field % size}
          %r = load i32, ptr addrspace(3) %q
          ret i32 %r
        }}"""
    output = lanewise.legalize(ir).ir
    assert re.search(rf"getelementptr {re.escape(t)}, ptr addrspace\(3\) @g, i\d+ 0, i\d+ %\w+, i32 [12]", output)
    assert lanewise.compare(ir, output).ok


def test_a_warning_quotes_its_line_however_lines_end():
    text = function("store <8 x i32> zeroinitializer, ptr %p")
    clean, *others = (
        lanewise.legalize(text.replace("\n", end), keep_signatures=True).warnings for end in ("\n", "\r\n", "\r")
    )
    assert others == [clean, clean] and clean[0].source.startswith("store")
