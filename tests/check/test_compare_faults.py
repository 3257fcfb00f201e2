"""`lanewise.compare` on what one thread's results hide: races, marks, far aliases, unreached code and promises."""

import pytest

import lanewise
from tests.check.test_compare_promises import versions

TRIPLE = 'target triple = "dxil-pc-shadermodel6.6-library"\n'
RAW, TYPED = 'target("dx.RawBuffer", i32, 1, 0)', 'target("dx.TypedBuffer", <2 x float>, 1, 0, 0)'
VULKAN = 'target("spirv.VulkanBuffer", [0 x i32], 12, 1)'
TILE = "@tile = addrspace(3) global [64 x i32] undef\n"
SLOT = "%p = getelementptr i32, ptr addrspace(3) @tile, i32 %k\n"


def function(body, top="", parameters="i32 %x, i32 %n", attributes=""):
    return f"{top}\ndefine i32 @f({parameters}) {attributes} {{\nentry:\n{body}\n}}"


def element(handle=RAW, slot=0, index="0", at="%n", name="p", space="dx"):
    pointer = "ptr addrspace(11)" if space == "spv" else "ptr"
    binding = f"i32 0, i32 {slot}, i32 8, i32 {index}, ptr null"
    return f"""%h{name} = call {handle} @llvm.{space}.resource.handlefrombinding({binding})
%{name} = call {pointer} @llvm.{space}.resource.getpointer({handle} %h{name}, i32 {at})
"""


def hashed(rest, top=""):
    """`%next` is a hash that neither a trial nor the prover can invert."""
    body = """br label %loop
loop:
%h = phi i32 [%x, %entry], [%next, %loop]
%i = phi i32 [0, %entry], [%j, %loop]
%m = mul i32 %h, -1640531535
%s = lshr i32 %m, 15
%next = xor i32 %m, %s
%j = add i32 %i, 1
%more = icmp ult i32 %j, 70
br i1 %more, label %loop, label %test
test:
"""
    return function(body + rest, top)


def rarely(hit, test="%c = icmp eq i32 %next, 1592594996", top=""):
    return hashed(f"{test}\nbr i1 %c, label %hit, label %miss\nhit:\n{hit}\nret i32 %a\nmiss:\nret i32 %next", top)


def swapped(first, second):
    return f"<<{first}\n{second}|{second}\n{first}>>\n"


def far(offset=400, store="", load="", top="", parameters="ptr %p, ptr %q, i32 %n"):
    accesses = swapped(f"store i32 %n, ptr %far{store}", f"%v = load i32, ptr %q{load}")
    return function(f"%far = getelementptr i8, ptr %p, i32 {offset}\n{accesses}ret i32 %v", top, parameters)


MARK = "%u = call i32 @llvm.dx.resource.nonuniformindex(i32 %x)\n"
READ = "%v = load i32, ptr %p\nret i32 %v"
SCOPES = "!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}\n"
TBAA = """!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}
!3 = !{!4, !4, i64 0}
!4 = !{!"long", !2, i64 0}"""
SPIN = "br label %l\nl:\n%c = icmp eq i32 %x, 12\nbr i1 %c, label %l, label %e\ne:\nret i32 0"
CALL = "%r = call i32 @g(i32 %x){}\nret i32 %r"
DDX = "%d = call float @llvm.dx.ddx.coarse.f32(float %t)\n%r = bitcast float %d to i32\nret i32 %r\nelse:\nret i32 0"
BRANCH = "%c = icmp ult i32 %n, 2\nbr i1 %c, label %then, label %else\nthen:"

FAILING = {
    "a word written back": function(
        "%k = and i32 %n, 31\n"
        + SLOT
        + "%o = load i32, ptr addrspace(3) %p\n<<|store i32 %o, ptr addrspace(3) %p>>\nret i32 %o",
        TILE,
    ),
    "a store made unconditional": function(
        """%k = and i32 %n, 31\n"""
        + SLOT
        + """%c = icmp eq i32 %x, 9
%o = load i32, ptr addrspace(3) %p
%s = select i1 %c, i32 1, i32 %o
br i1 <<%c|true>>, label %a, label %b
a:
store i32 %s, ptr addrspace(3) %p
br label %b
b:
ret i32 0""",
        TILE,
    ),
    "a wider store to shared memory": function(
        "%o = load <2 x i32>, ptr addrspace(3) @tile, align 4\n%w = insertelement <2 x i32> %o, i32 %x, i32 0\n"
        "store <<i32 %x|<2 x i32> %w>>, ptr addrspace(3) @tile, align 4\nret i32 0",
        TILE,
    ),
    "a word written back after a barrier": function(
        "store i32 %x, ptr addrspace(3) @tile\ncall void @llvm.dx.group.memory.barrier.with.group.sync()\n"
        "%o = load i32, ptr addrspace(3) @tile\n<<|store i32 %o, ptr addrspace(3) @tile>>\nret i32 %o",
        TILE,
    ),
    "a word of internal shared memory written back": function(
        "%o = load i32, ptr addrspace(3) @tile\n<<|store i32 %o, ptr addrspace(3) @tile>>\nret i32 %o",
        "@tile = internal addrspace(3) global i32 undef\ndefine void @g(i32 %x) {\n"
        "store i32 %x, ptr addrspace(3) @tile\nret void\n}",
    ),
    "shared memory written back through a parameter": function(
        "%o = load i32, ptr addrspace(3) %p\n<<|store i32 %o, ptr addrspace(3) %p>>\nret i32 %o",
        "",
        "ptr addrspace(3) %p",
    ),
    "a buffer written back": function(element() + "%v = load i32, ptr %p\n<<|store i32 %v, ptr %p>>\nret i32 %v"),
    "a Vulkan buffer written back": function(
        element(VULKAN, space="spv")
        + "%v = load i32, ptr addrspace(11) %p\n<<|store i32 %v, ptr addrspace(11) %p>>\nret i32 %v"
    ),
    "a mark that is left unused": function(MARK + element(index="<<%u|%x>>") + READ),
    "a mark behind a sum": function(MARK + "%w = add i32 <<%u|%x>>, 1\n" + element(index="%w") + READ),
    "a mark behind a phi": function(
        MARK + "br label %b\nb:\n%w = phi i32 [<<%u|%x>>, %entry]\n" + element(index="%w") + READ
    ),
    "a mark behind a variable": function(
        MARK + "%a = alloca i32\nstore i32 <<%u|%x>>, ptr %a\n%w = load i32, ptr %a\n" + element(index="%w") + READ
    ),
    "a mark behind a cast": function(
        MARK + "%t = trunc i32 <<%u|%x>> to i16\n%w = zext i16 %t to i32\n" + element(index="%w") + READ
    ),
    "a mark of one of two handles": function(
        MARK + element(index="%u", name="q") + "store i32 1, ptr %q\n" + element(index="<<%u|%x>>") + READ
    ),
    "a Vulkan mark": function(
        MARK.replace("dx", "spv")
        + element(VULKAN, index="<<%u|%x>>", space="spv")
        + READ.replace("ptr", "ptr addrspace(11)")
    ),
    "a typed element in pieces": function(
        element(TYPED) + "%q = getelementptr float, ptr %p, i32 1\n"
        "<<store <2 x float> zeroinitializer, ptr %p, align 4|store float 0.0, ptr %p\n"
        "store float 0.0, ptr %q>>\nret i32 0"
    ),
    "an operand sunk to its derivative": function(
        swapped("%t = fmul float %x, 3.0", BRANCH) + DDX, parameters="float %x, i32 %n", attributes="convergent"
    ),
    "a far alias": far(),
    "a very far alias": far(-4_000_000),
    "a far alias with one TBAA type": far(store=", !tbaa !0", load=", !tbaa !0", top=TBAA),
    "a far alias beside scopes": far(store=", !alias.scope !0", top=SCOPES),
    "a near alias beside scopes": far(0, store=", !alias.scope !0", top=SCOPES),
    "a far alias of a variable": function(
        swapped("store i32 %n, ptr getelementptr (i32, ptr @g, i32 900)", "%v = load i32, ptr %q") + "ret i32 %v",
        "@g = global [1000 x i32] zeroinitializer",
        "ptr %q, i32 %n",
    ),
    "far stores that change places": function(
        "%far = getelementptr i8, ptr %p, i32 808\n"
        + swapped("store i32 1, ptr %far", "store i32 2, ptr %q")
        + "ret i32 0",
        parameters="ptr %p, ptr %q",
    ),
    "a far alias of a loaded pointer": far(parameters="ptr %p, ptr %r, i32 %n").replace(
        "entry:", "entry:\n%q = load ptr, ptr %r"
    ),
    "a load reused past a far store": function(
        "%far = getelementptr i8, ptr %p, i32 400\n%a = load i32, ptr %q\nstore i32 %n, ptr %far\n"
        "%b = load i32, ptr %q\n"
        "%v = add i32 %a, <<%b|%a>>\nret i32 %v",
        parameters="ptr %p, ptr %q, i32 %n",
    ),
    "a store forwarded past a far store": function(
        "%far = getelementptr i8, ptr %p, i32 400\nstore i32 5, ptr %q\nstore i32 %n, ptr %far\n"
        "<<%v = load i32, ptr %q\nret i32 %v|ret i32 5>>",
        parameters="ptr %p, ptr %q, i32 %n",
    ),
    "far indices of one array": function(
        "%k = add i32 %x, 7777\n%a = getelementptr i32, ptr %p, i32 %k\n%w = mul i32 %n, 3\n"
        "%b = getelementptr i32, ptr %p, i32 %w\n"
        + swapped("store i32 1234, ptr %a", "%v = load i32, ptr %b")
        + "ret i32 %v",
        parameters="ptr %p, i32 %x, i32 %n",
    ),
    "far indices of one array after a loop": hashed(
        "%a = getelementptr i32, ptr @g, i32 40000\n%w = lshr i32 %next, 16\n%b = getelementptr i32, ptr @g, i32 %w\n"
        + swapped("store i32 1234, ptr %a", "%v = load i32, ptr %b")
        + "ret i32 %v",
        "@g = global [65536 x i32] zeroinitializer",
    ),
    "two buffers that may be one": function(
        element(at="100")
        + element(slot=9, name="q")
        + swapped("store i32 %x, ptr %p", "%v = load i32, ptr %q")
        + "ret i32 %v"
    ),
    "an unreached sum": rarely("%a = add i32 %n, <<1|2>>"),
    "an unreached store": rarely("%a = add i32 %n, 1\n<<store i32 1, ptr @g|>>", top="@g = global i32 0"),
    "an unreached tie": rarely("%b = icmp <<slt|sle>> i32 %n, 77777\n%a = zext i1 %b to i32"),
    "an unreached flag": rarely("%a = add <<|nsw>> i32 %n, 1"),
    "an unreached callee": rarely(
        "%a = call i32 @g(i32 %n)", top="define internal i32 @g(i32 %n) {\n%a = add i32 %n, <<1|2>>\nret i32 %a\n}"
    ),
    "an unreached table": rarely("%a = load i32, ptr @t", top="@t = internal constant i32 <<1|2>>"),
    "another rare value": rarely("%a = add i32 %n, 1", "%c = icmp eq i32 %next, <<1592594996|1592594997>>"),
    "a rare block that only AFTER has": rarely("%a = add i32 %n, 1", "%c = icmp eq i32 <<0|%next>>, 1592594996"),
    "a rare block that AFTER drops": rarely("%a = add i32 %n, 1", "%c = icmp eq i32 <<%next|0>>, 1592594996"),
    "a rare select": hashed(
        "%c = icmp eq i32 %next, 1592594996\n%a = select i1 %c, i32 <<1|2>>, i32 %next\nret i32 %a"
    ),
    "a rare select that only AFTER has": hashed(
        "<<ret i32 %next|%c = icmp eq i32 %next, 1592594996\n%a = select i1 %c, i32 1, i32 %next\nret i32 %a>>"
    ),
    "a rare select on a range": hashed(
        "%c = icmp ult i32 %next, 9\n%z = icmp ne i32 %next, 0\n%b = and i1 %c, %z\n"
        "%a = select i1 %b, i32 <<1|2>>, i32 %next\nret i32 %a"
    ),
    "a rare case": hashed(
        "switch i32 %next, label %miss [i32 1592594996, label %hit]\nhit:\nret i32 <<1|2>>\nmiss:\nret i32 %next"
    ),
    "the bits of a fast result, in a few trials": function(
        "%a = fmul fast float %x, 3.5\n%b = <<fadd|fsub>> fast float %a, %x\n%i = bitcast float %b to i32\n"
        "%c = trunc i32 %n to i1\n%r = select i1 %c, i32 %i, i32 0\nret i32 %r",
        parameters="float %x, i32 %n",
    ),
    "willreturn": function(SPIN, attributes="<<|willreturn>>"),
    "mustprogress": function(SPIN, attributes="<<|mustprogress>>"),
    **{
        word: function(CALL.format(""), "declare i32 @g(i32)", attributes=f"<<|{word}>>")
        for word in ("nounwind", "nosync", "nofree", "norecurse")
    },
    "nounwind at a call": function(CALL.format(" <<|nounwind>>"), "declare i32 @g(i32)"),
    "willreturn on a declaration": function(CALL.format(""), "declare i32 @g(i32) <<|willreturn>>"),
    "nounwind that another call has": function(
        "call i32 @g(i32 1) nounwind\n" + CALL.format(" <<|nounwind>>"), "declare i32 @g(i32)"
    ),
    "progress that another loop has": function(
        "br label %k\nk:\n%d = icmp eq i32 %n, 12\nbr i1 %d, label %k, label %m, !llvm.loop !0\nm:\n"
        + SPIN.replace("label %e", "label %e<<|, !llvm.loop !1>>"),
        '!0 = distinct !{!0, !2}\n!1 = distinct !{!1, !2}\n!2 = !{!"llvm.loop.mustprogress"}',
    ),
    "initializes": function("ret i32 0", parameters="ptr <<|initializes((0, 4))>> %p"),
    "TBAA": function("%v = load i32, ptr %p<<|, !tbaa !0>>\nret i32 %v", TBAA, "ptr %p"),
    "TBAA that another access has": function(
        "store i32 1, ptr %q, !tbaa !3\n%w = load i32, ptr %r, !tbaa !0\n%v = load i32, ptr %p<<|, !tbaa !0>>\n"
        "ret i32 %v",
        TBAA,
        "ptr %p, ptr %q, ptr %r",
    ),
    "a scope": function("%v = load i32, ptr %p<<|, !noalias !0>>\nret i32 %v", SCOPES, "ptr %p"),
    "invariant.load that another load has": function(
        "%w = load i32, ptr %q, !invariant.load !{}\n%v = load i32, ptr %p<<|, !invariant.load !{}>>\nret i32 %v",
        "",
        "ptr %p, ptr %q",
    ),
    "nsz that another function has": "define float @g(float %a) {\n%r = fadd nsz float %a, %a\nret float %r\n}\n"
    "define float @f(float %a, float %b) {\n%r = fmul <<|nsz>> float %a, %b\nret float %r\n}",
    "a root signature": function("ret i32 0", "!dx.rootsignatures = !{!0}\n!0 = !{ptr @f, i32 <<1|2>>}"),
    "a validator version": function("ret i32 0", "<<!dx.valver = !{!0}|>>\n!0 = !{i32 1, i32 8}"),
    "lost thread counts": function("ret i32 0", attributes='<<"hlsl.numthreads"="8,8,1"|>>'),
}
PASSING = {
    "an unreached block that is spelled anew": rarely("%a = <<mul i32 %n, 2|shl i32 %n, 1>>"),
    "a dead block": rarely("%a = add i32 %n, <<1|2>>", "%e = shl i32 %next, 1\n%c = icmp eq i32 %e, 1"),
    "a mark that stays": function(MARK + "%w = <<add i32 %u, 1|sub i32 %u, -1>>\n" + element(index="%w") + READ),
    "a load moved over a noalias store": far(parameters="ptr noalias %p, ptr %q, i32 %n"),
    "a load moved over another TBAA type": far(store=", !tbaa !3", load=", !tbaa !0", top=TBAA),
    "a load moved over a near store of another type": far(0, store=", !tbaa !3", load=", !tbaa !0", top=TBAA),
    "a load moved over a store to an odd index": hashed(
        "%w = or i32 %n, 1\n%a = getelementptr i32, ptr @g, i32 %w\n%e = and i32 %next, 65534\n"
        "%b = getelementptr i32, ptr @g, i32 %e\n"
        + swapped("store i32 1234, ptr %a", "%v = load i32, ptr %b")
        + "ret i32 %v",
        "@g = global [65536 x i32] zeroinitializer",
    ),
    "a load moved over another scope": far(store=", !alias.scope !0", load=", !noalias !0", top=SCOPES),
    "a dead store to shared memory dropped": function(
        "<<store i32 7, ptr addrspace(3) @tile|>>\nstore i32 %x, ptr addrspace(3) @tile\nret i32 0", TILE
    ),
    "a struct passed by value": function(
        "%r = call i32 @g(ptr byval(%S) %p)\nret i32 %r",
        "%S = type {i32}\ndeclare i32 @g(ptr byval(%S))",
        "ptr byval(%S) %p",
    ),
    "the bits of a fast result that is rounded anew": function(
        "%a = fmul fast float %x, <<3.5|4.5>>\n%b = <<fadd fast float %a, %x|fadd fast float %a, -0.0>>\n"
        "%r = bitcast float %b to i32\nret i32 %r",
        parameters="float %x",
    ),
    "promises that the body keeps": function("ret i32 0", attributes="<<|willreturn nounwind nosync>>"),
}


def compared(text):
    return lanewise.compare(*versions(("" if "spirv" in text else TRIPLE) + text), effort=0.05)


@pytest.mark.parametrize("case", FAILING)
def test_it_does_not_pass(case):
    found = compared(FAILING[case])
    assert not found.ok, str(found)
    assert found.status == "differs" or "useful" not in str(found)  # the pair itself is sound


@pytest.mark.parametrize("case", PASSING)
def test_it_is_no_false_alarm(case):
    found = compared(PASSING[case])
    assert found.ok, str(found)
