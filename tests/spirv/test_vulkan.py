"""What Vulkan or llc lacks is made right, so that the shader compiles, validates and runs."""

import re
import struct
from pathlib import Path

import pytest

import lanewise
from tests.spirv import backend, graphs
from tests.spirv.shader import BIND, CELL, ODD, library, result, shader, with_image, words

COUNTER = 'target("spirv.VulkanBuffer", i32, 12, 1)'
PADDED = '<{ i32, target("spirv.Padding", 12) }>'
PEELED = f"<{{ [1 x {PADDED}], i32 }}>"  # `uint a[2]` in a constant buffer
DEEP = "[2 x { i32, [3 x { i32, [2 x [2 x [2 x i32]]] }] }]"


def with_constants(body, **members):
    """The buffer has binding 1. A member named `_` is padding."""
    t = 'target("spirv.VulkanBuffer", %layout, 2, 0)'
    named = {name: each for name, each in members.items() if name != "_"}
    before = [f"%layout = type <{{ {', '.join(members.values())} }}>", f"@C = global {t} poison"]
    before += [f"@{name} = external hidden addrspace(12) global {each}" for name, each in named.items()]
    before.append('@cb = private constant [2 x i8] c"C\\00"')
    start = f"%cb = call {t} {BIND}(i32 0, i32 1, i32 1, i32 0, ptr @cb); store {t} %cb, ptr @C"
    listed = ", ".join(f"ptr addrspace(12) @{name}" for name in named)
    return shader(f"{start}; {body}", "; ".join(before), f"!hlsl.cbs = !{{!0}}; !0 = !{{ptr @C, {listed}}}", A="i32")


ZEROS, COUNTING = words(0, 0, 0, 0), words(*range(24))
# By name: the shader, its buffers, and what the first of them holds afterwards.
CASES = {
    "a step across the fields of a variable": (
        shader(
            f"""%q = getelementptr i32, ptr addrspace(10) @g, i32 %id; store volatile i32 9, ptr addrspace(10) @g
            %v = load i32, ptr addrspace(10) %q; {result("%v")}""",
            "@g = internal addrspace(10) global { [2 x i32], i32, i32 } { [2 x i32] [i32 1, i32 2], i32 3, i32 4 }",
            A="i32",
        ),
        [ZEROS],
        words(9, 2, 3, 4),
    ),
    "a step across the fields of an element": (
        shader(
            f"""%p = B[0]; {ODD}; %m = select i1 %odd, i32 0, i32 12; %q = getelementptr i8, {CELL} %p, i32 %m
            %v = load i32, {CELL} %q; {result("%v")}""",
            A="i32",
            B="{ [1 x i16], i16, float, i32, i32 }",
        ),
        [ZEROS, words(1, 2, 3, 4)],
        words(4, 1, 4, 1),
    ),
    "each thread writes a byte of one shared word": (
        shader(
            f"""%p = getelementptr i8, ptr addrspace(3) @g, i32 %id; %n = add i32 %id, 1; %b = trunc i32 %n to i8
            store i8 %b, ptr addrspace(3) %p; %v = load volatile i8, ptr addrspace(3) %p; %w = zext i8 %v to i32
            %all = load volatile i32, ptr addrspace(3) @g; %by = shl i32 %id, 3; %s = lshr i32 %all, %by
            %own = and i32 %s, 255; %sum = add i32 %own, %w; {result("%sum")}""",
            "@g = addrspace(3) global [2 x i32] poison",
            A="i32",
        ),
        [ZEROS],
        words(2, 4, 6, 8),
    ),
    "an atomic on the first lane of a shared vector": (
        shader(
            f"""%p = getelementptr [4 x <2 x i32>], ptr addrspace(3) @g, i32 0, i32 %id
            store volatile <2 x i32> <i32 10, i32 100>, ptr addrspace(3) %p
            atomicrmw add ptr addrspace(3) %p, i32 %id syncscope("workgroup") monotonic
            %v = load volatile <2 x i32>, ptr addrspace(3) %p; %x = extractelement <2 x i32> %v, i32 0
            %y = extractelement <2 x i32> %v, i32 1; %sum = add i32 %x, %y; {result("%sum")}""",
            "@g = addrspace(3) global [4 x <2 x i32>] poison",
            A="i32",
        ),
        [ZEROS],
        words(110, 111, 112, 113),
    ),
    "a shared struct with halves is cleared whole": (
        shader(
            f"""%e = getelementptr {{ i16, i32, i16 }}, ptr addrspace(3) @g, i32 %id
            call void @llvm.memset.p3.i32(ptr addrspace(3) %e, i8 1, i32 12, i1 false)
            %c = getelementptr i8, ptr addrspace(3) %e, i32 8; %h = trunc i32 %id to i16
            store i16 %h, ptr addrspace(3) %c; %v = load volatile i32, ptr addrspace(3) %c; {result("%v")}""",
            "@g = addrspace(3) global [4 x { i16, i32, i16 }] poison",
            A="i32",
        ),
        [ZEROS],
        words(0x1010000, 0x1010001, 0x1010002, 0x1010003),
    ),
    "phi of pointers": (
        shader(
            f"""{ODD}; br i1 %odd, label %x, label %y; x:; %p = A[%id]; br label %z; y:; %q = B[2]; br label %z
            z:; %r = phi {CELL} [ %p, %x ], [ %q, %y ]; %v = load i32, {CELL} %r; {result("%v")}""",
            A="i32",
            B="i32",
        ),
        [words(5, 6, 7, 8), COUNTING],
        words(2, 6, 2, 8),
    ),
    "select of handles": (
        shader(
            f"{ODD}; %h = select i1 %odd, {{A}} %A, {{A}} %B; %p = A[%h, %id]; store i32 9, {CELL} %p", A="i32", B="i32"
        ),
        [ZEROS, ZEROS],
        words(0, 9, 0, 9),
    ),
    "handles that swap in a loop": (
        shader(
            f"""br label %loop; loop:; %n = phi i32 [ 0, %entry ], [ %next, %loop ]
            %g = phi {{A}} [ %A, %entry ], [ %h, %loop ]; %h = phi {{A}} [ %B, %entry ], [ %g, %loop ]
            %p = A[%g, %id]; %q = A[%h, %id]; %v = load i32, {CELL} %q; %w = add i32 %v, 1; store i32 %w, {CELL} %p
            %next = add i32 %n, 1; %more = icmp ult i32 %next, 3; br i1 %more, label %loop, label %end; end:""",
            A="i32",
            B="i32",
        ),
        [ZEROS, words(10, 20, 30, 40)],
        words(13, 23, 33, 43),
    ),
    "pointer that walks an element": (
        shader(
            f"""%first = B[%id]; br label %loop; loop:; %p = phi {CELL} [ %first, %entry ], [ %q, %loop ]
            %n = phi i32 [ 0, %entry ], [ %next, %loop ]; %sum = phi i32 [ 0, %entry ], [ %all, %loop ]
            %v = load i32, {CELL} %p; %all = add i32 %sum, %v; %q = getelementptr i8, {CELL} %p, i32 4
            %next = add i32 %n, 1; %more = icmp ult i32 %next, 3; br i1 %more, label %loop, label %end
            end:; {result("%all")}""",
            A="i32",
            B="[3 x i32]",
        ),
        [ZEROS, COUNTING],
        words(3, 12, 21, 30),
    ),
    "array of handles": (
        shader(
            f"""%all = alloca [2 x {{A}}]; %second = getelementptr [2 x {{A}}], ptr %all, i32 0, i32 1
            store {{A}} %B, ptr %all; store {{A}} %A, ptr %second; %k = and i32 %id, 1
            %v = call i32 @read(ptr byval([2 x {{A}}]) %all, i32 %k); {result("%v")}""",
            after=f"""define hidden i32 @read(ptr byval([2 x {{A}}]) %all, i32 %k) {{
            %slot = getelementptr {{A}}, ptr %all, i32 %k; %h = load {{A}}, ptr %slot
            %p = A[%h, 4]; %v = load i32, {CELL} %p; ret i32 %v; }}""",
            A="i32",
            B="i32",
        ),
        [words(0, 0, 0, 0, 7), COUNTING],
        words(4, 7, 4, 7, 7),
    ),
    "byte offset into a constant buffer": (
        with_constants(
            f"%v = load i32, ptr addrspace(12) getelementptr (i8, ptr addrspace(12) @a, i64 16); {result('%v')}",
            a=PEELED,
        ),
        [ZEROS, COUNTING],
        words(4, 4, 4, 4),
    ),
    "array in a struct of a constant buffer": (
        with_constants(
            f"""%k = and i32 %id, 1; %p = getelementptr {PADDED}, ptr addrspace(12) @s, i32 %k
            %v = load i32, ptr addrspace(12) %p; %w = load i32, ptr addrspace(12) @b
            %x = add i32 %v, %w; {result("%x")}""",
            s=f"<{{ {PEELED}, i32 }}>",
            b="i32",
        ),
        [ZEROS, COUNTING],
        words(6, 10, 6, 10),
    ),
    "long vector in a constant buffer": (
        with_constants(
            f"""%v = load <6 x i32>, ptr addrspace(12) @v; %k = add i32 %id, 2; %x = extractelement <6 x i32> %v, i32 %k
            %w = load i32, ptr addrspace(12) @b; %y = mul i32 %x, %w; {result("%y")}""",
            v="<6 x i32>",
            b="i32",
        ),
        [ZEROS, COUNTING],
        words(16, 24, 32, 40),
    ),
    "helper that reads a constant buffer": (
        with_constants(
            f"""%v = call i32 @get(); {result("%v")}; ret void; }}
            define hidden i32 @get() noinline {{; %v = load i32, ptr addrspace(12) @b; ret i32 %v; }}
            define hidden void @unused() {{""",
            a="i32",
            b="i32",
        ),
        [ZEROS, COUNTING],
        words(1, 1, 1, 1),
    ),
    "group-shared zero": (
        shader(
            f"%v = load i32, ptr addrspace(3) @n; %w = add i32 %v, %id; {result('%w')}",
            "@n = addrspace(3) global i32 0",
            A="i32",
        ),
        [words(9, 9, 9, 9)],
        words(0, 1, 2, 3),
    ),
    "constant cast of a variable": (
        shader(
            "%v = load i32, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(10) @t to ptr), i32 4)"
            f"; {result('%v')}",
            "@t = addrspace(10) global [2 x i32] [i32 5, i32 6]",
            A="i32",
        ),
        [ZEROS],
        words(6, 6, 6, 6),
    ),
    "group-shared zero of an illegal type": (
        shader(
            f"%v = load i2, ptr addrspace(3) @n; %w = zext i2 %v to i32; {result('%w')}",
            "@n = addrspace(3) global i2 0",
            A="i32",
        ),
        [words(9, 9, 9, 9)],
        ZEROS,
    ),
    "constant bitcast of a long vector": (
        shader(
            f"%p = A[0]; store <3 x double> bitcast (<6 x i32> splat (i32 1) to <3 x double>), {CELL} %p",
            A="<3 x double>",
        ),
        [words(*[9] * 8)],
        words(1, 1, 1, 1, 1, 1, 9, 9),
    ),
    "helper with an inout long vector": (
        shader(
            f"""%m = alloca <6 x i32>; %row = B[%id]; %v = load <6 x i32>, {CELL} %row, align 4
            store <6 x i32> %v, ptr %m; call void @twice(ptr %m); %w = load <6 x i32>, ptr %m
            %x = extractelement <6 x i32> %w, i32 5; {result("%x")}""",
            after="""define void @twice(ptr align 32 dereferenceable(32) %m) noinline {; %v = load <6 x i32>, ptr %m
            %w = add <6 x i32> %v, %v; store <6 x i32> %w, ptr %m; ret void; }""",
            A="i32",
            B="[6 x i32]",
        ),
        [ZEROS, COUNTING],
        words(10, 22, 34, 46),
    ),
    "path of eight indices": (
        shader(
            f"""%k = and i32 %id, 1; %e = B[0]
            %p = getelementptr {DEEP}, {CELL} %e, i32 0, i32 0, i32 1, i32 %k, i32 1, i32 1, i32 %k, i32 1
            %v = load i32, {CELL} %p; {result("%v")}""",
            A="i32",
            B=DEEP,
        ),
        [ZEROS, words(*range(56))],
        words(7, 18, 7, 18),
    ),
    "masked accesses": (
        shader(
            f"""%p = A[%id]; %q = B[%id]; %bits = trunc i32 %id to i2; %mask = bitcast i2 %bits to <2 x i1>
            %v = call <2 x i32> @llvm.masked.load.v2i32.p11({CELL} align 4 %q, <2 x i1> %mask, <2 x i32> poison)
            call void @llvm.masked.store.v2i32.p11(<2 x i32> %v, {CELL} align 4 %p, <2 x i1> %mask)""",
            A="<2 x i32>",
            B="[2 x i32]",
        ),
        [words(*[9] * 8), COUNTING],
        words(9, 9, 2, 9, 9, 5, 6, 7),
    ),
    "whole element of another type": (
        shader(
            f"%q = B[0]; %v = load <6 x i32>, {CELL} %q, align 4; %p = A[0]; store <6 x i32> %v, {CELL} %p, align 8",
            threads=1,
            A="<3 x double>",
            B="[6 x i32]",
        ),
        [words(*[9] * 8), COUNTING],
        words(0, 1, 2, 3, 4, 5, 9, 9),
    ),
    "vector at an offset that Vulkan forbids": (
        shader(
            f"""%e = B[%id]; %p = getelementptr i8, {CELL} %e, i32 4; %v = load <2 x i32>, {CELL} %p, align 4
            %x = extractelement <2 x i32> %v, i32 1; {result("%x")}""",
            A="i32",
            B="<{ i32, <2 x i32> }>",
        ),
        [ZEROS, COUNTING],
        words(2, 5, 8, 11),
    ),
    "counter after the last buffer access": (
        shader(
            f"""{result("%id")}
            %c = call {COUNTER} @llvm.spv.resource.counterhandlefromimplicitbinding({{A}} %A, i32 0, i32 0)
            %n = call i32 @llvm.spv.resource.updatecounter({COUNTER} %c, i8 1)""",
            A="i32",
        ),
        [ZEROS, words(0)],
        words(0, 1, 2, 3),
    ),
    "phi of a non-uniform read": (
        shader(
            f"""{ODD}; br i1 %odd, label %x, label %z; x:; %k = call i32 @llvm.spv.resource.nonuniformindex(i32 0)
            %h = call {{A}} {BIND}(i32 0, i32 1, i32 1, i32 %k, ptr @B); %p = A[%h, %id]; %v = load i32, {CELL} %p
            br label %z; z:; %w = phi i32 [ %v, %x ], [ 8, %entry ]; {result("%w")}""",
            A="i32",
            B="i32",
        ),
        [ZEROS, COUNTING],
        words(8, 1, 8, 3),
    ),
    "non-uniform index that is also data": (
        shader(
            f"""%j = lshr i32 %id, 4; %k = call i32 @llvm.spv.resource.nonuniformindex(i32 %j)
            {ODD}; br i1 %odd, label %x, label %z; x:; %h = call {{A}} {BIND}(i32 0, i32 1, i32 1, i32 %k, ptr @B)
            %p = A[%h, %id]; %v = load i32, {CELL} %p; %u = add i32 %v, %k; br label %z
            z:; %w = phi i32 [ %u, %x ], [ %k, %entry ]; {result("%w")}""",
            A="i32",
            B="i32",
        ),
        [words(9, 9, 9, 9), COUNTING],
        words(0, 1, 0, 3),
    ),
    "counter that is read after a loop with two exits": (
        shader(
            f"""br label %loop; loop:; %n = phi i32 [ %id, %entry ], [ %next, %again ]; %p = B[%n]
            %v = load i32, {CELL} %p; %found = trunc i32 %v to i1; br i1 %found, label %hit, label %again
            again:; %next = add i32 %n, 1; %more = icmp ult i32 %next, 6; br i1 %more, label %loop, label %end
            hit:; {result("%n")}; br label %end; end:""",
            A="i32",
            B="i32",
        ),
        [words(9, 9, 9, 9), words(1, 0, 1, 0, 0, 0)],
        words(0, 2, 2, 9),
    ),
    "struct under another data layout": (
        shader(
            f"""%e = B[%id]; %p = getelementptr i8, {CELL} %e, i32 12; %v = load i32, {CELL} %p; {result("%v")}""",
            A="i32",
            B="{ <3 x i32>, i32 }",
        ).replace("v96:128", "v96:32"),
        [ZEROS, COUNTING],
        words(3, 7, 11, 15),
    ),
    "narrowing twice and widening": (
        shader(
            f"""%p = B[%id]; %v = load i32, {CELL} %p; %b = trunc i32 %v to i8; %bit = trunc i8 %b to i1
            %h = zext i1 %bit to i16; %n = sub i16 5, %h; %w = sext i16 %n to i32; {result("%w")}""",
            A="i32",
            B="i32",
        ),
        [ZEROS, COUNTING],
        words(5, 4, 5, 4),
    ),
    "narrowing and widening": (
        shader(
            f"""%p = B[%id]; %v = load i32, {CELL} %p; %b = trunc i32 %v to i8; %h = zext i8 %b to i16
            %square = mul i16 %h, %h; %w = sext i16 %square to i32; {result("%w")}""",
            A="i32",
            B="i32",
        ),
        [ZEROS, words(0x101, 0x202, 0x380, 0x404)],
        words(1, 4, 0x4000, 16),
    ),
}


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("name", CASES)
def test_it_compiles_validates_and_runs(name, level, compile_and_validate, device):
    text, buffers, expected = CASES[name]
    made = lanewise.legalize(text, level=level)
    assert not made.warnings and not lanewise.verify(made.ir)
    assert device.run(compile_and_validate(made.ir), buffers, uniform=[1] if "hlsl.cbs" in text else [])[0] == expected


# By file: its buffers, and what they hold afterwards.
FAULTS = {
    "buffer-pointer-phi": ([bytes(40)], [struct.pack("<10f", 1, 1, 0, 0, 0, 0, 0, 0, 0, 1)]),
    "cbuffer-byte-offset": ([COUNTING, words(9)], [COUNTING, words(4)]),
    "counter-before-store": ([words(9), words(5)], [words(5), words(6)]),
    "dead-hidden-helper": ([words(9)], [words(1)]),
    "groupshared-initializer": ([words(9)], [words(1)]),
    "select-of-handles": ([words(9), words(9)], [words(9), words(1)]),
    "whole-element-store": ([words(*[9] * 8)], [words(0, 2, 3, 4, 5, 6, 7, 8)]),
}


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.parametrize("name", FAULTS)
def test_what_clang_emits_runs_at_every_level(name, level, compile_and_validate, device):
    made = lanewise.legalize((Path(__file__).parent / "faults" / f"{name}.ll").read_text(), level=level)
    assert not made.warnings and not lanewise.verify(made.ir)
    before, after = FAULTS[name]
    assert device.run(compile_and_validate(made.ir), before, uniform=[0] if "cbuffer" in name else []) == after


def lane_at(offset):
    return f"%e = T[%id]; %p = getelementptr i8, {CELL} %e, i32 {offset}"


# By name: the shader, its channels, and the first eight words of the typed buffer afterwards. They start at 0 to 7.
TEXELS = {
    "first lane": (with_image(f"%p = T[%id]; store i32 9, {CELL} %p", "i32", 16, 30), 4, (9, 1, 2, 3, 9, 5, 6, 7)),
    "no format": (with_image(f"%p = T[%id]; store i32 9, {CELL} %p", "i32", 16, 0), 4, (9, 1, 2, 3, 9, 5, 6, 7)),
    "variable lane": (
        with_image(
            f"%k = and i32 %id, 3; %at = shl i32 %k, 2; {lane_at('%at')}; store i32 9, {CELL} %p", "i32", 16, 30
        ),
        4,
        (9, 1, 2, 3, 4, 9, 6, 7),
    ),
    "two channels": (
        with_image(f"{lane_at(4)}; %v = load i32, {CELL} %p; store i32 %v, {CELL} %e", "i32", 8, 35),
        2,
        (1, 1, 3, 3, 5, 5, 7, 7),
    ),
    "another type": (
        with_image(
            f"%p = T[%id]; %v = load float, {CELL} %p; %w = fneg float %v; store float %w, {CELL} %p", "i32", 4, 33
        ),
        1,
        (1 << 31, 1 << 31 | 1, 1 << 31 | 2, 1 << 31 | 3, 4, 5, 6, 7),
    ),
}


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize("name", TEXELS)
def test_a_texel_is_moved_whole(name, level, compile_and_validate, device):
    text, channels, expected = TEXELS[name]
    assert lanewise.verify(text)
    binary = compile_and_validate(lanewise.legalize(text, level=level, check=True).ir)
    assert device.run(binary, [ZEROS, COUNTING], images={1: channels})[1][:32] == words(*expected)


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("held", ["<{ i32, i32, <4 x i32> }>", "<{ i32, <8 x i32> }>", "[6 x i32]"])
def test_a_push_constant_keeps_its_bytes(held, level, compile_and_validate, device):
    body = f"""%p = getelementptr i8, ptr addrspacecast (ptr addrspace(13) @c to ptr), i32 8
        %v = load <4 x i32>, ptr %p, align 4; %x = extractelement <4 x i32> %v, i32 %id; {result("%x")}"""
    text = shader(body, f"@c = external hidden addrspace(13) externally_initialized global {held}", A="i32")
    binary = compile_and_validate(lanewise.legalize(text, level=level, check=True).ir)
    assert device.run(binary, [ZEROS], push=COUNTING) == [words(2, 3, 4, 5)]


@pytest.mark.parametrize("name", [name for name in CASES if "constant buffer" in name or "helper" in name])
def test_compare_follows_what_became_of_the_interface(name):
    text = CASES[name][0]
    ir = lanewise.legalize(text).ir
    assert lanewise.compare(text, ir, effort=0.2, prove=False).ok
    wrong = ir.replace("store i32 %", "store i32 3, ptr addrspace(11) %out ; %")
    assert lanewise.compare(text, wrong, effort=0.2, prove=False).status == "differs"


def test_compare_pairs_the_calls_of_a_handle_that_was_retyped():
    text = shader(f"%p = A[%id]; store <3 x i32> zeroinitializer, {CELL} %p", A="<3 x i32>")
    text = text.replace(BIND, f"{BIND}.tspirv.VulkanBuffer_a0v3i32_12_1t").replace("ptr @A)", "ptr nonnull @A)")
    assert "a0a3i32" in lanewise.legalize(text, check=True).ir


@pytest.mark.parametrize("seed", [*range(8), 24, 64, 65, 67])
def test_any_reducible_control_flow_is_nested(seed, compile_and_validate, device):
    graph = graphs.graph(seed)
    before, after = graphs.buffers(graph)
    binary = compile_and_validate(lanewise.legalize(graphs.text(graph), level=seed % 3).ir)
    assert device.run(binary, [before]) == [after]


def test_arms_that_share_a_join_get_their_own(compile_and_validate):
    text = graphs.text([[1, 2], [7], [3, 4], [7], [5, 6], [7], [7], []])
    assert "is not nested" in lanewise.verify(text)[0].message
    assert compile_and_validate(lanewise.legalize(text).ir)


LIBRARIES = {
    "long vectors": "define <6 x float> @f(<9 x float> %a) {; %r = call <6 x float> @g(<9 x float> %a)"
    "; ret <6 x float> %r; }; declare <6 x float> @g(<9 x float>)",
    "inout": "define void @f(ptr align 32 %p) {; store <8 x i32> zeroinitializer, ptr %p; ret void; }",
    "constant steps": "define i32 @f(ptr %p) {; %q = getelementptr i32, ptr %p, i32 2"
    "; %v = load i32, ptr %q; ret i32 %v; }",
    "variable steps": "define i32 @f(ptr dereferenceable(32) %p, i32 %i) {; %q = getelementptr i32, ptr %p, i32 %i"
    "; %v = load i32, ptr %q; ret i32 %v; }",
}


@pytest.mark.parametrize("name", LIBRARIES)
def test_an_exported_function_compiles(name, compile_and_validate):
    text = library(LIBRARIES[name])
    made = lanewise.legalize(text, check=True)
    assert lanewise.verify(text) and not lanewise.verify(made.ir) and not made.warnings
    assert compile_and_validate(made.ir)
    assert lanewise.legalize(text, keep_signatures=True).warnings


def test_a_module_with_no_triple_is_a_library(compile_and_validate):
    text = (
        "define i32 @f(ptr %p, i32 %i) {\n%q = getelementptr i32, ptr %p, i32 %i\n%v = load i32, ptr %q\nret i32 %v\n}"
    )
    with pytest.raises(lanewise.LegalizeError, match="steps through a pointer"):
        lanewise.legalize(text, "spirv")
    assert "steps through a pointer" in lanewise.verify(text, "spirv")[0].message
    assert [found.severity for found in lanewise.legalize(text, "spirv", keep_signatures=True).warnings] == ["warning"]
    assert compile_and_validate(
        lanewise.legalize(text.replace("ptr %p,", "ptr dereferenceable(32) %p,", 1), "spirv").ir
    )


def test_an_integer_input_of_a_pixel_shader_is_flat(compile_and_validate):
    text = """target triple = "spirv1.6-unknown-vulkan1.3-pixel"
        @in = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !0
        @out = external hidden thread_local addrspace(8) global i32, !spirv.Decorations !0
        define void @main() "hlsl.shader"="pixel" {
          %v = load i32, ptr addrspace(7) @in
          store i32 %v, ptr addrspace(8) @out
          ret void
        }
        !0 = !{!1}
        !1 = !{i32 30, i32 0}"""
    assert [found.line for found in lanewise.verify(text) if "is not Flat" in found.message] == [2]
    binary = compile_and_validate(lanewise.legalize(text, check=True).ir)
    assert backend.run(["spirv-dis", "-"], binary).count(b" Flat") == 1


def test_a_kernel_can_reach_the_first_field_of_a_struct(compile_and_validate):
    text = """target triple = "spirv64-unknown-unknown"
        define spir_kernel void @k(ptr addrspace(1) %p, i32 %i) {
          %q = getelementptr { [4 x i32], float }, ptr addrspace(1) %p, i32 %i, i32 0, i32 %i
          store i32 1, ptr addrspace(1) %q
          ret void
        }"""
    with pytest.raises(backend.Refused):
        compile_and_validate(text)
    assert compile_and_validate(lanewise.legalize(text, check=True).ir)


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize(
    ("t", "body", "stored"),
    [
        ("i32", "%v = ashr i32 2, 29", "0"),
        ("<2 x i32>", "%v = ashr <2 x i32> <i32 -64, i32 2>, splat (i32 4)", "<i32 -4, i32 0>"),
        (
            "<2 x i32>",
            "%u = add <2 x i32> <i32 1, i32 2>, splat (i32 1)\n%v = xor <2 x i32> %u, splat (i32 3)",
            "<i32 1, i32 0>",
        ),
    ],
)
def test_a_kernel_keeps_its_indices_beside_a_folded_zero(t, body, stored, level, compile_and_validate):
    text = f"""target triple = "spirv64"
        define float @f(ptr %out, {{ float, float }} %pair) {{
          %x = extractvalue {{ float, float }} %pair, 0
          {body}
          store {t} %v, ptr %out
          ret float %x
        }}"""
    assert ["a wrong index" in each.message for each in lanewise.verify(text)] == [True]
    ir = lanewise.legalize(text, level=level).ir
    assert f"store {t} {stored}, " in ir
    assert re.search(rb"OpCompositeExtract %float %pair 0\n", backend.run(["spirv-dis", "-"], compile_and_validate(ir)))


def test_a_kernel_can_saturate_to_a_bit(compile_and_validate):
    text = """target triple = "spirv64-unknown-unknown"
        define i1 @f(float %x) {
          %r = call i1 @llvm.fptosi.sat.i1.f32(float %x)
          ret i1 %r
        }"""
    assert compile_and_validate(lanewise.legalize(text, check=True).ir)
