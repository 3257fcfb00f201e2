"""`verify` on DXC's dialect. Where DXC is at hand, its validator's verdict on each case is checked too."""
# ruff: noqa: E501  (the tables have a case to a line)

import pytest

import lanewise
from lanewise.check.dxil import Review, new_findings
from lanewise_frontend.dxil.flags import hardware
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.formats.container import Container, parse
from lanewise_frontend.formats.reader import read
from tests.dxil.editing import NAMES, bytes_of, edited, text_of
from tests.dxil.snippets import F4, I4, H, module


def sample(coordinates="float %x, float %x, float undef", offsets="i32 0, i32 0, i32 undef", texture="%texture"):
    operands = f"{H} {texture}, {H} %sampler, {coordinates}, float undef, {offsets}"
    return f"%s = call {F4} @dx.op.sampleLevel.f32(i32 62, {operands}, float 0.0)"


def store(values="i32 %n, i32 undef", mask=1, offset="undef", handle="%raw"):
    operands = f"{H} {handle}, i32 0, i32 {offset}, {values}, i32 undef, i32 undef, i8 {mask}"
    return f"call void @dx.op.rawBufferStore.i32(i32 140, {operands}, i32 4)"


def load(mask, name="l"):
    return f"%{name} = call {I4} @dx.op.rawBufferLoad.i32(i32 139, {H} %raw, i32 0, i32 undef, i8 {mask}, i32 4)"


def outputs(lanes):
    return " / ".join(f"call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 {lane}, float %x)" for lane in lanes)


def cell(name, index, variable="@shared"):
    return f"%{name} = getelementptr [8 x float], [8 x float] addrspace(3)* {variable}, i32 0, i32 {index}"


P = "float addrspace(3)*"
DIAMOND = "br i1 %c, label %then, label %join / then: / {} / br label %join / join:"
LOOP = "br label %loop / loop: / br i1 %c, label %loop, label %done, !llvm.loop {} / done:"
BOUND = f"%h = call {H} @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind {{ i32 0, i32 0, i32 0, i8 1 }}, i32 0, i1 false)"
ANNOTATED = f"%a = call {H} @dx.op.annotateHandle(i32 216, {H} %h, %dx.types.ResourceProperties {{ i32 4107, i32 0 }})"
INFINITY = "0x7FF0000000000000"

# A name, the words of the one finding, and the arguments of `module`.
REFUSED = [
    ("unused declaration", "@dx.op.isHelperLane.i1 is declared, and never", "", "cs_6_6", "declare i1 @dx.op.isHelperLane.i1(i32) #1"),
    ("unused static", "the variable @idle is never used", "", "cs_6_2", "@idle = internal global i32 0"),
    ("unused shared", "the variable @idle is never used", "", "cs_6_2", "@idle = addrspace(3) global i32 undef"),
    ("undef in arithmetic", "undef as an operand of add", "%v = add i32 %n, undef"),
    ("undef in a select", "undef as an operand of select", "%v = select i1 %c, i32 %n, i32 undef"),
    ("undef coordinate", "coordinate 1 of SampleLevel on a texture 2d is undef", sample("float %x, float undef, float undef")),
    ("undef stored", "lane 1 of RawBufferStore on a raw buffer is stored, and is undef", store(mask=3)),
    ("0 in a spare coordinate", "coordinate 2 of SampleLevel on a texture 2d is unused", sample("float %x, float %x, float 0.0")),
    ("0 in a spare offset", "offset 2 of SampleLevel on a texture 2d is unused", sample(offsets="i32 0, i32 0, i32 0")),
    ("0 as a raw buffer's offset", "coordinate 1 of RawBufferStore on a raw buffer is unused", store(offset=0)),
    ("0 outside the mask", "lane 1 of RawBufferStore on a raw buffer is outside the mask", store("i32 %n, i32 0")),
    ("gap in a mask", "must be 1, 3, 7 or 15, and is 2", store("i32 undef, i32 %n", 2)),
    ("part of a typed element", "must store all four lanes",
     f"call void @dx.op.bufferStore.f32(i32 69, {H} %typed, i32 0, i32 undef, float %x, float undef, float undef, float undef, i8 1)"),
    ("variable offset", "must be a constant from -8 to 7", sample(offsets="i32 %n, i32 0, i32 undef")),
    ("sample of a buffer", "SampleLevel cannot use a typed buffer", sample(texture="%typed")),
    ("large bias", "a constant bias of SampleBias",
     f"%s = call {F4} @dx.op.sampleBias.f32(i32 61, {H} %texture, {H} %sampler, float %x, float %x, float undef, "
     "float undef, i32 0, i32 0, i32 undef, float 16.0, float undef)", "ps_6_2"),
    ("past a constant buffer", "reads byte 16 of a constant buffer of 4 bytes",
     f"%r = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, {H} %constants, i32 1)"),
    ("depth of a 2D texture", "lane 2 of GetDimensions",
     f"%d = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, {H} %texture, i32 0) / %z = extractvalue %dx.types.Dimensions %d, 2"),
    ("status that is none", "must come straight from", "%m = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %n)"),
    ("register out of range", "register 5 of the range 0 to 0", f"%h = call {H} @dx.op.createHandle(i32 57, i8 0, i32 0, i32 5, i1 false)"),
    ("variable register", "its resource is no array", f"%h = call {H} @dx.op.createHandle(i32 57, i8 0, i32 0, i32 %n, i1 false)"),
    ("no such resource", "the metadata does not list", f"%h = call {H} @dx.op.createHandle(i32 57, i8 0, i32 4, i32 0, i1 false)"),
    ("phi of handles", "a handle cannot go through a phi",
     DIAMOND.format("") + f" / %h = phi {H} [ %raw, %entry ], [ %raw, %then ] / " + store(handle="%h")),
    ("select of handles", "a handle cannot go through a select", f"%h = select i1 %c, {H} %raw, {H} %raw / " + store(handle="%h")),
    ("old handle", "CreateHandle is not allowed in a library or after shader model 6.5", store(), "cs_6_6"),
    ("handle not annotated", "must go through AnnotateHandle", f"{BOUND} / {store(handle='%h')}", "cs_6_6"),
    ("phi of shared pointers", "one getelementptr from its variable, not a phi",
     f"{cell('a', 0)} / {DIAMOND.format(cell('b', '%n'))} / %p = phi {P} [ %a, %entry ], [ %b, %then ]"),
    ("select of shared pointers", "not a select", f"{cell('a', '%n')} / {cell('b', '%n', '@other')} / %p = select i1 %c, {P} %a, {P} %b"),
    ("GEP of a GEP", "not a getelementptr of another pointer", f"{cell('a', '%n')} / %p = getelementptr float, {P} %a, i32 %n"),
    ("GEP on bytes", "no values of type 'i8'",
     "%b = bitcast [8 x float] addrspace(3)* @shared to i8 addrspace(3)* / %p = getelementptr i8, i8 addrspace(3)* %b, i32 %n"),
    ("wider access", "which has another size",
     f"{cell('a', '%n')} / %b = bitcast {P} %a to double addrspace(3)* / %v = load double, double addrspace(3)* %b"),
    ("udiv by 0", "udiv by a constant 0", "%v = udiv i32 %n, 0"),
    ("log of infinity", "Log of a constant infinity", f"%v = call float @dx.op.unary.f32(i32 23, float {INFINITY})"),
    ("asin of infinity", "Asin of a constant infinity", "%v = call float @dx.op.unary.f32(i32 16, float 0xFFF0000000000000)"),
    ("index out of bounds", "a constant index is outside '[4 x i32]'", "%p = getelementptr [4 x i32], [4 x i32]* @table, i32 0, i32 4"),
    ("variable opcode", "needs a constant opcode", "%v = call float @dx.op.unary.f32(i32 %n, float %x)"),
    ("variable barrier", "the mode of Barrier must be a constant", "call void @dx.op.barrier(i32 80, i32 %n)"),
    ("group barrier in a pixel shader", "Barrier (DXIL op 80) is not allowed in a pixel", "call void @dx.op.barrier(i32 80, i32 9)", "ps_6_2"),
    ("unknown opcode", "DXIL op 999 (@dx.op.unary.f32) is in no shader model", "%v = call float @dx.op.unary.f32(i32 999, float %x)"),
    ("wrong class", "DXIL op 35 is of class 'binary', not 'unary'", "%v = call float @dx.op.unary.f32(i32 35, float %x)"),
    ("wrong overload", "DXIL op 13 has no overload for 'double'", "%v = call double @dx.op.unary.f64(i32 13, double 1.0)"),
    ("wrong stage", "Discard (DXIL op 82) is not allowed in a compute", "call void @dx.op.discard(i32 82, i1 %c)"),
    ("early op", "needs shader model 6.4, and this is cs_6_2", "%v = call i32 @dx.op.dot4AddPacked.i32(i32 163, i32 0, i32 %n, i32 %n)"),
    ("early derivative", "in a compute shader needs shader model 6.6", "%v = call float @dx.op.unary.f32(i32 83, float %x)"),
    ("insertvalue", "no instruction 'insertvalue'", f"{load(1)} / %v = insertvalue {I4} %l, i32 %n, 0"),
    ("unreachable", "'unreachable' may only follow", "br i1 %c, label %trap, label %on / trap: / unreachable / on:"),
    ("i8", "no values of type 'i8'", "%v = trunc i32 %n to i8"),
    ("llvm.fabs", "no intrinsic @llvm.fabs.f32", "%v = call float @llvm.fabs.f32(float %x)"),
    ("import", "only a library may call @imported", "%v = call float @imported(float %x)"),
    ("vector", "no instruction 'insertelement' before shader model 6.9", "%v = insertelement <2 x float> undef, float %x, i32 0"),
    ("vector in memory", "no vectors such as '<2 x float>'", "%v = alloca <2 x float>"),
    ("nested array", "no nested arrays", "%v = alloca [2 x [2 x float]]"),
    ("bits of a minimum precision", "no bits to bitcast", "%h = fptrunc float %x to half / %v = bitcast half %h to i16"),
    ("precise minimum precision", "cannot be precise",
     "%h = fptrunc float %x to half / %v = call half @dx.op.binary.f16(i32 35, half %h, half %h), !dx.precise !23"),
    ("private atomic", "needs group-shared memory", "%p = alloca i32 / %v = atomicrmw add i32* %p, i32 1 seq_cst"),
    ("irreducible flow", "is irreducible",
     "br i1 %c, label %a, label %b / a: / br i1 %c, label %b, label %done / b: / br label %a / done:"),
    ("loop with no exit", "a loop with no exit", "br i1 %c, label %spin, label %done / spin: / br label %spin / done:"),
    ("recursion", "@f calls itself", "call void @f()", "cs_6_2", "define internal void @f() {\ncall void @f()\nret void\n}"),
    ("part of a position", "lane 3 of SV_Position is never stored", outputs(range(3)), "vs_6_2"),
    ("no such row", "names row 1, lane 0 of SV_Target", "call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 1, i8 0, float %x)", "ps_6_2"),
    ("clang's attribute", 'no function attribute "hlsl.shader"', "call void @f()", "cs_6_2",
     'define internal void @f() "hlsl.shader"="compute" {\nret void\n}'),
    ("clang's named metadata", "no named metadata !hlsl.cbs", "", "cs_6_2", "!hlsl.cbs = !{!23}"),
    ("mustprogress", "!llvm.loop holds at most one hint", LOOP.format("!24")),
    ("unknown attachment", "no metadata !mine", "%v = add i32 %n, 1, !mine !23"),
]  # fmt: skip

# DXC's validator accepts these.
OVERLOOKED = [
    ("lane outside a load's mask", "lane 1 of a RawBufferLoad is read, and is outside its mask 1", f"{load(1)} / %v = extractvalue {I4} %l, 1"),
    ("i24", "no values of type 'i24'", "%a = trunc i32 %n to i24 / %v = zext i24 %a to i32"),
    ("no readnone", "must be declared 'nounwind readnone', not 'nounwind'",
     "%v = call i32 @dx.op.unaryBits.i32(i32 31, i32 %n)", "cs_6_2", "declare i32 @dx.op.unaryBits.i32(i32, i32) #2"),
    ("readnone wave op", "must be declared 'nounwind', not 'nounwind readnone'",
     "%v = call i1 @dx.op.waveIsFirstLane(i32 110)", "cs_6_2", "declare i1 @dx.op.waveIsFirstLane(i32) #0"),
    ("readnone call of a store", "a call of RawBufferStore is marked 'readnone'", store() + " #0"),
]  # fmt: skip

LEGAL = [
    ("unused handle and lane", f"{load(3)} / %v = extractvalue {I4} %l, 1 / %s = extractvalue {I4} %l, 4"),
    ("dead block", "br label %on / dead: / br label %on / on:"),
    ("undef in a phi", DIAMOND.format("") + " / %v = phi i32 [ undef, %entry ], [ %n, %then ]"),
    ("undef in a dx.op", "%v = call float @dx.op.unary.f32(i32 13, float undef)"),
    ("undef output", "call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float undef)", "ps_6_2"),
    ("annotated handle", f"{BOUND} / {ANNOTATED} / {store(handle='%a')} / {store(handle='%a')}", "cs_6_6"),
    ("shared float as an integer", f"{cell('a', '%n')} / %b = bitcast {P} %a to i32 addrspace(3)* / store i32 %n, i32 addrspace(3)* %b"),
    ("fdiv by 0, asin of 2", "%v = fdiv float %x, 0.0 / %w = call float @dx.op.unary.f32(i32 16, float 2.0)"),
    ("phi of results", f"{load(1)} / {DIAMOND.format(load(1, 'm'))} / %p = phi {I4} [ %l, %entry ], [ %m, %then ]"),
    ("switch, frem, tail, alloca",
     "%a = alloca [2 x float] / %v = frem float %x, 2.0 / %w = tail call float @dx.op.unary.f32(i32 13, float %v) / "
     "switch i32 %n, label %on [ i32 1, label %on ] / on:"),
    ("helper function", "call void @f()", "cs_6_2", "define internal void @f() {\nret void\n}"),
    ("whole position", outputs(range(4)), "vs_6_2"),
    ("part of a target", outputs(range(2)), "ps_6_2"),
    ("unroll hint", LOOP.format("!26")),
]  # fmt: skip


def each(cases):
    return pytest.mark.parametrize("case", [case[1:] for case in cases], ids=[case[0] for case in cases])


@each(REFUSED + OVERLOOKED)
def test_fault_is_found(case):
    words, *arguments = case
    errors = [found.message for found in lanewise.verify(module(*arguments)) if found.severity == "error"]
    assert errors and words in errors[0]


@each(LEGAL)
def test_legal_code_passes(case):
    assert lanewise.verify(module(*case)) == []


@each([case for case in REFUSED if case[0] != "no such resource"])  # which crashes DXC's validator
def test_dxc_refuses_it_too(dxc, case):
    with pytest.raises(dxc.Refused) as refusal:
        dxc.validate(dxc.assemble(module(*case[1:])))
    assert "Flags must match" not in str(refusal.value)


@each(LEGAL + [(name, *arguments) for name, _, *arguments in OVERLOOKED])
def test_dxc_accepts_it(dxc, case):
    dxc.validate(dxc.assemble(module(*case)))


@pytest.mark.parametrize("name", NAMES)
def test_what_dxc_wrote_passes(name):
    """As a container, so with its flags, SFI0, HASH and RDAT, and as text.

    `helpers_lib` samples in a loop whose count is an argument, so a caller may make it differ within a quad.
    """
    expected = ["warning"] if name in ("careless_sample_ps", "helpers_lib") else []
    assert [found.severity for found in lanewise.verify(bytes_of(name))] == expected
    assert [found.severity for found in lanewise.verify(text_of(name))] == expected


def test_a_finding_names_its_line():
    (found,) = lanewise.verify(module("%v = udiv i32 %n, 0"), name="a.ll")
    assert (found.file, found.source) == ("a.ll", "%v = udiv i32 %n, 0")


DERIVATIVE = "%d = call float @dx.op.unary.f32(i32 85, float %y)"
SQUARE = "%y = fmul float %x, %x"
COUNTED = "br label %loop / loop: / %i = phi i32 [ 0, %entry ], [ %j, %loop ] / %j = add i32 %i, 1 / {} / "
COUNTED += "%more = icmp ult i32 %j, {} / br i1 %more, label %loop, label %done / done:"
VOTED = "%any = call i1 @dx.op.waveAnyTrue(i32 113, i1 %c) / " + DIAMOND.replace("i1 %c", "i1 %any")


@pytest.mark.parametrize(
    ("snippet", "warns"),
    [
        (DIAMOND.format(f"{SQUARE} / {DERIVATIVE}"), True),
        (f"{SQUARE} / {DIAMOND.format(DERIVATIVE)}", False),
        (VOTED.format(f"{SQUARE} / {DERIVATIVE}"), False),
        (
            f"{DIAMOND.format('%z = fmul float %x, %x')} / %y = phi float [ %x, %entry ], [ %z, %then ] / {DERIVATIVE}",
            False,
        ),
        (f"br i1 %c, label %out, label %on / out: / ret void / on: / {SQUARE} / {DERIVATIVE}", True),
        (COUNTED.format(f"{SQUARE} / {DERIVATIVE}", "%n"), True),
        (COUNTED.format(f"{SQUARE} / {DERIVATIVE}", "4"), False),
        (f"{COUNTED.format(SQUARE, '%n')} / {DERIVATIVE}", False),
        (
            DIAMOND.format("") + " / %k = phi i1 [ true, %entry ], [ false, %then ] / br i1 %k, label %a, label %b / "
            f"a: / {SQUARE} / {DERIVATIVE} / br label %b / b:",
            True,
        ),
    ],
    ids=[
        "inside",
        "before",
        "uniform",
        "after",
        "early return",
        "divergent loop",
        "uniform loop",
        "after a loop",
        "phi",
    ],
)
def test_derivative_of_what_only_part_of_a_quad_computes(snippet, warns):
    assert [found.severity for found in lanewise.verify(module(snippet, "cs_6_6"))] == (["warning"] if warns else [])


def test_a_branch_on_a_flat_input_does_not_split_a_quad():
    assert lanewise.verify(module(DIAMOND.format(f"{SQUARE} / {DERIVATIVE}"), "ps_6_0")) == []


@pytest.mark.parametrize(
    ("name", "changes", "words"),
    [
        ("root_signature_cs", [("i64 8192", "i64 8196")], "claim what the code does not use: doubles"),
        ("waterfall_ps", [("i64 524304", "i64 16")], "lack what the code uses: wave ops"),
        ("particle_billboard_gs", [("(i32 98, i8 0)", "(i32 98, i8 1)")], "CutStream names stream 1"),
        ("particle_billboard_gs", [("(i32 4, i32 2, i32 0, i8 0, i32 0)", "(i32 4, i32 2, i32 0, i8 0, i32 1)")], "vertex 1 of a primitive or patch that has 1"),
        ("terrain_ds", [("i8 0, i32 3)", "i8 0, i32 4)")], "vertex 4 of a primitive or patch that has 4"),
        ("meshlet_ms", [("  call void @dx.op.setMeshOutputCounts", "  ;"), ("declare void @dx.op.setMesh", ";")], "must come before"),
        ("meshlet_cull_as", [("  call void @dx.op.dispatchMesh", "  ;"), ("declare void @dx.op.dispatchMesh", ";")], "must call DispatchMesh"),
        ("terrain_hs", [("  call void @dx.op.storePatchConstant.f32(i32 106, i32 1", "  ;")] * 4, "SV_InsideTessFactor is never stored"),
    ],
)  # fmt: skip
def test_fault_in_a_real_shader(name, changes, words):
    assert words in lanewise.verify(edited(text_of(name), *changes))[0].message


RESOURCE_FAULTS = [
    ("integer texture", ("!15 = !{i32 0, i32 9}", "!15 = !{i32 0, i32 5}"), "cannot filter", "UNORM, SNORM or FLOAT"),
    ("comparison sampler", ("i32 1, i32 0, null}", "i32 1, i32 1, null}"), "must not be a comparison", "default mode"),
]


@each(RESOURCE_FAULTS)
def test_a_sample_must_suit_its_resources(case):
    change, words, _ = case
    (found,) = lanewise.verify(edited(module(sample()), change))
    assert words in found.message


@each(RESOURCE_FAULTS)
def test_dxc_refuses_such_a_sample(dxc, case):
    change, _, words = case
    with pytest.raises(dxc.Refused, match=words):
        dxc.validate(dxc.assemble(edited(module(sample()), change)))


def test_a_record_is_not_used_after_it_is_complete():
    text = text_of("work_graph_lib")
    line = next(line for line in text.split("\n") if line.startswith("  call void @dx.op.outputComplete"))
    (found,) = lanewise.verify(edited(text, (line, f"{line}\n{line}")))
    assert "after its OutputComplete" in found.message


@pytest.mark.parametrize(
    ("name", "part", "change", "words"),
    [
        ("waterfall_ps", "SFI0", lambda old: bytes(8), "the SFI0 part does not state"),
        ("waterfall_ps", "HASH", lambda old: old[:-1] + bytes([old[-1] ^ 1]), "the HASH part is not"),
        ("waterfall_ps", "PSV0", lambda old: None, "lacks its PSV0 part"),
        ("waterfall_ps", "MINE", lambda old: bytes(4), "DXIL has no part 'MINE'"),
        ("draw_offsets_vs", "PSV0", lambda old: old[:29] + b"\0" + old[30:], "whether SV_ViewID is used"),
        ("meshlet_ms", "PSV0", lambda old: old[:4] + b"\x01" + old[5:], "the size of group-shared memory"),
        ("helpers_lib", "RDAT", lambda old: old.replace(b"\0Shade\0", b"\0Shape\0"), "the RDAT part does not state"),
    ],
)
def test_wrong_part_is_found(name, part, change, words):
    parts = parse(bytes_of(name)).parts
    parts[part] = change(parts.get(part))
    damaged = Container({key: data for key, data in parts.items() if data}).signed()
    (found,) = [found for found in lanewise.verify(damaged) if found.severity == "error"]
    assert words in found.message


def test_a_target_file_narrows_dxil(tmp_path):
    target = tmp_path / "narrow.toml"
    target.write_text('base = "dxil"\n[types]\nfloats = ["float"]\n[ops]\nillegal = ["sin"]\n')
    text = module("%v = fpext float %x to double / %w = call float @dx.op.unary.f32(i32 13, float %x)")
    messages = [found.message for found in lanewise.verify(text, target)]
    assert messages == ["target 'narrow' has no type 'double'", "target 'narrow' has no 'sin'"]


def test_only_a_finding_that_the_input_lacked_is_new():
    old, moved, added = Diagnostic("careless", 5), Diagnostic("careless", 3), Diagnostic("careless", 9)
    assert new_findings([old], [moved]) == new_findings([old], [old, old]) == new_findings([old], []) == []
    assert new_findings([old], [old, added])[0] == added


def regressions(before, after):
    earlier = read(module(before, "cs_6_6"))
    had = Review(earlier)
    return Review(read(module(after, "cs_6_6"))).regressions(hardware(had.flags), lambda: had)


def test_a_review_allows_the_faults_and_features_of_the_input_only():
    careless = DIAMOND.format(f"{SQUARE} / {DERIVATIVE}")
    assert regressions(careless, f"%v = add i32 %n, 1 / {careless}") == []
    (found,) = regressions(careless, f"%v = zext i32 %n to i64 / {careless}")
    assert found.message.endswith("that the input does not: int64")
    careful = f"{SQUARE} / {DIAMOND.format(DERIVATIVE)}"
    assert [found.severity for found in regressions(careful, careless)] == ["warning"]
