"""DXC replaces a loop that sums its counter by a formula in 33 or 65 bits, and its validator accepts that."""

from pathlib import Path
from types import ModuleType

import pytest

import lanewise
from tests.dxil.snippets import H, module

SUM = """
RWStructuredBuffer<uint> counts;
[numthreads(8, 1, 1)] void main(uint t : SV_DispatchThreadID) {
    TYPE sum = 0, cubes = 0, n = counts[t] & 15;
    for (TYPE i = 0; i < n; i++) { sum += i; cubes += i * i * i; }
    counts[t] = sum ^ cubes;
}
"""
STORE = (
    f"call void @dx.op.rawBufferStore.i32(i32 140, {H} %raw, i32 0, i32 undef, i32 %v, {'i32 undef, ' * 3}i8 1, i32 4)"
)


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.parametrize("kind", ["uint", "uint64_t"])
def test_a_summed_counter_is_passed_on_with_a_warning(dxc: ModuleType, tmp_path: Path, kind: str, level: int) -> None:
    (source := tmp_path / "sum.hlsl").write_text(SUM.replace("TYPE", kind))
    result = lanewise.legalize(dxc.compile_file(source, "-T", "cs_6_0", "-E", "main"), level=level, check=True)
    dxc.validate(result.container)
    assert any("as in the input, DXIL has no values of type" in each.message for each in result.warnings)


def with_constant(number: int) -> bytes:
    code = f"%a = zext i32 %n to i129 / %b = mul i129 %a, {number} / %v = trunc i129 %b to i32 / {STORE}"
    return lanewise.legalize(module(code), level=0).bitcode


@pytest.mark.parametrize("number", [1, -1, 2**63, 2**64 - 1, 2**64, 2**127 + 5, -(2**128)])
def test_a_wide_constant_survives_bitcode(number: int) -> None:
    assert f", {number}\n" in lanewise.disassemble(with_constant(number))


def test_an_odd_width_in_memory_is_still_refused() -> None:
    code = "%p = alloca i33 / %a = zext i32 %n to i33 / store i33 %a, i33* %p / %b = load i33, i33* %p"
    with pytest.raises(lanewise.LegalizeError, match="no values of type 'i33'"):
        lanewise.legalize(module(f"{code} / %v = trunc i33 %b to i32 / {STORE}"), level=0)
