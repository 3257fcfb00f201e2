"""The public functions take what Python takes for a switch, a name or bytes. CI runs this on the wheel too."""

import pytest

import lanewise
from tests.frontend.samples import TESTS

EXAMPLE = TESTS.parent / "notes" / "examples" / "tint.ll"
SQUARE = b"define <2 x float> @f(<2 x float> %x) {\n  %y = fmul <2 x float> %x, %x\n  ret <2 x float> %y\n}\n"


@pytest.mark.parametrize("value", [0, 1, None])
@pytest.mark.parametrize("switch", ["verify", "verify_each", "check", "split_signatures", "keep_signatures"])
def test_any_truth_value_is_a_switch(switch, value):
    assert lanewise.legalize(SQUARE, **{switch: value}).ir == lanewise.legalize(SQUARE, **{switch: bool(value)}).ir


@pytest.mark.parametrize("buffer", [bytearray, memoryview])
def test_a_buffer_stands_for_its_bytes(buffer):
    assert lanewise.legalize(buffer(SQUARE), check=True).ir == lanewise.legalize(SQUARE).ir
    assert [found.line for found in lanewise.verify(buffer(SQUARE), verify=0)] == [2]


def test_a_path_is_a_name():
    assert str(lanewise.verify(SQUARE, name=EXAMPLE)[0]).startswith(f"{EXAMPLE}:2:3: error")


@pytest.mark.parametrize("function", ["legalize", "verify", "disassemble"])
@pytest.mark.parametrize("module", [EXAMPLE, None])
def test_what_is_no_module_is_a_usage_error(function, module):
    with pytest.raises(lanewise.UsageError, match="must be LLVM IR in a str, or bytes"):
        getattr(lanewise, function)(module)
