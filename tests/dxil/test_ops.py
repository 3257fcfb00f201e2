"""The table of DXIL ops, against itself and against DXC."""

import re

import pytest

import lanewise
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir.dxil_ops import BY_NAME, BY_OPCODE, State, Trait, dx_op_of, require_known_ops
from tests.dxil import intrinsics
from tests.dxil.editing import text_of

CASES = list(intrinsics.cases())

# No HLSL makes DXC emit these. Most are for shaders that were converted from shader model 5.
NEVER_EMITTED = """
    TempRegLoad TempRegStore MinPrecXRegLoad MinPrecXRegStore CycleCounterLegacy CBufferLoad EmitThenCutStream
    IsNormal IMul UMul UDiv USubb Ibfe Ubfe LegacyDoubleToFloat LegacyDoubleToSInt32 LegacyDoubleToUInt32
    BitcastI16toF16 BitcastF16toI16 BitcastI32toF32 BitcastF32toI32 BitcastI64toF64 BitcastF64toI64
""".split()  # noqa: SIM905


def test_every_opcode_up_to_shader_model_6_9_has_a_row():
    reserved = {*range(226, 238), *range(259, 262), *range(290, 303), *range(305, 309)}
    assert list(BY_OPCODE) == [opcode for opcode in range(312) if opcode not in reserved]
    assert len(BY_NAME) == len(BY_OPCODE)


def test_every_op_that_dxc_1_8_can_emit_has_a_case():
    older = {name for name, row in BY_NAME.items() if row.model <= (6, 8)}
    assert older - {op for _, ops, _ in CASES for op in ops} == set(NEVER_EMITTED)


@pytest.mark.parametrize(("shader", "ops", "statements"), CASES, ids=[" ".join(ops) for _, ops, _ in CASES])
def test_dxc_emits_the_row(dxc, tmp_path, shader, ops, statements):
    """DXC's disassembly names each op in a comment. `verify` holds the call to the rest of its row."""
    text, flags = intrinsics.source(shader, statements)
    (tmp_path / "case.hlsl").write_text(text)
    container = dxc.compile_file(tmp_path / "case.hlsl", *flags)
    named = re.findall(r'@"?dx\.op\..*?\(i32 (\d+).*\)  ; (\w+)\(', dxc.disassemble(container))
    assert all(BY_OPCODE[int(opcode)].name == name for opcode, name in named)
    assert set(ops) <= {name for _, name in named}
    assert lanewise.verify(container) == []


def test_effects_admit_all_that_dxc_declares():
    for row in BY_OPCODE.values():
        if row.attribute in ("readnone", "readonly"):
            assert not row.writes, row.name
        else:
            assert row.writes or row.is_convergent, row.name
        assert (row.attribute == "noreturn") == (Trait.NORETURN in row.traits), row.name
        assert State.INPUTS not in row.writes


@pytest.mark.parametrize(
    ("reader", "writer"),
    [
        ("IsHelperLane", "Discard"),
        ("WaveActiveOp", "Discard"),
        ("AtomicBinOp", "Discard"),
        ("LoadPatchConstant", "StorePatchConstant"),
        ("RayTCurrent", "ReportHit"),
        ("WaveGetLaneIndex", "TraceRay"),
        ("RayQuery_CommittedRayT", "RayQuery_CommitProceduralPrimitiveHit"),
        ("RawBufferLoad", "Barrier"),
        ("TextureLoad", "CallShader"),
        ("EmitStream", "StoreOutput"),
    ],
)
def test_an_op_does_not_move_over_what_changes_its_result(reader, writer):
    assert BY_NAME[reader].reads & BY_NAME[writer].writes


def test_a_derivative_is_not_pure_though_it_shares_a_readnone_declaration():
    assert BY_NAME["DerivFineX"].family == BY_NAME["Sin"].family
    assert BY_NAME["Sin"].is_pure and not BY_NAME["DerivFineX"].is_pure


@pytest.mark.parametrize("opcode", [226, 312, 2147483648])
def test_an_unknown_opcode_is_refused_by_number(opcode):
    text = text_of("root_signature_cs").replace("(i32 93, i32 0)", f"(i32 {opcode}, i32 0)")
    with pytest.raises(InputError, match=f"DXIL op {opcode} .* is in no shader model from 6.0 to 6.9") as raised:
        require_known_ops(read(text))
    assert "dx.op.threadId" in text.split("\n")[raised.value.diagnostic.line - 1]


def test_an_op_whose_name_is_in_quotes_is_found():
    calls = [i for f in read(text_of("path_tracer_lib")).definitions for i in f.instructions() if i.callee[:1] == '"']
    assert calls and {dx_op_of(call).name for call in calls} == {"CreateHandleForLib"}
