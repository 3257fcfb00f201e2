"""An unbounded array of resources gets a length in IR, and is a runtime array in a binary."""

import re

import pytest

import lanewise
from tests.spirv import backend
from tests.spirv.shader import BIND, CELL, ODD, shader

READ = f"%p = A[0]; %n = load i32, {CELL} %p"


def indexed(body, after="", size=-1):
    """A shader of four threads that writes to the buffers 0 and `%i` of an array."""
    uses = [
        f"%h{n} = call {{A}} {BIND}(i32 0, i32 1, i32 {size}, i32 {index}, ptr @B)"
        f"; %q{n} = A[%h{n}, %id]; store volatile i32 1, {CELL} %q{n}"
        for n, index in enumerate(["0", "%i"])
    ]
    return shader("; ".join([body, *uses, after]), '@B = private constant [2 x i8] c"B\\00"', A="i32")


def loop(test, step=1):
    start = f"{READ}; br label %loop; loop:; %i = phi i32 [0, %entry], [%next, %loop]"
    return indexed(start, f"%next = add i32 %i, {step}; %c = icmp {test}; br i1 %c, label %loop, label %end; end:")


BOUNDED = {
    "the first": (indexed("%i = and i32 %id, 0"), 1),
    "a constant": (indexed("%i = add i32 2, 3", size=0), 6),
    "a row of threads": (indexed("%r = shl i32 %id, 1; %i = add i32 %r, 1"), 8),
    "an axis": (indexed("%i = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)"), 4),
    "a lane": (
        indexed(
            "%v = insertelement <2 x i32> poison, i32 %id, i32 0; %w = insertelement <2 x i32> %v, i32 9, i32 1"
            "; %i = extractelement <2 x i32> %w, i32 0"
        ),
        4,
    ),
    "non-uniform": (indexed("%i = call i32 @llvm.spv.resource.nonuniformindex(i32 %id)"), 4),
    "a remainder": (indexed(f"{READ}; %i = urem i32 %n, 5"), 5),
    "the top bits": (indexed(f"{READ}; %i = lshr i32 %n, 29"), 8),
    "a choice": (indexed(f"{READ}; {ODD}; %m = and i32 %n, 7; %i = select i1 %odd, i32 %m, i32 9"), 10),
    "a counter": (loop("slt i32 %next, 40"), 40),
    "a counter that is tested late": (loop("ule i32 %i, 40"), 42),
}
UNBOUNDED = {
    "from memory": indexed(f"{READ}; %i = add i32 %n, 1"),
    "a difference": indexed("%i = sub i32 %id, 1"),
    "a dispatch": indexed("%i = call i32 @llvm.spv.thread.id.i32(i32 0)"),
    "a counter with no limit": loop("ult i32 %next, %n"),
    "a counter that wraps": loop("slt i32 %next, 40", 1 << 31),
}


@pytest.mark.parametrize("name", BOUNDED)
def test_ir_declares_as_many_as_the_shader_can_reach(name, compile_and_validate):
    text, length = BOUNDED[name]
    made = lanewise.legalize(text, level=0, check="counter" not in name)
    assert set(re.findall(r"\(i32 0, i32 1, i32 (-?\d+), i32 \S+ ptr @B", made.ir)) == {str(length)}
    assert not made.warnings and not lanewise.verify(made.ir) and compile_and_validate(made.ir)


@pytest.mark.parametrize("name", UNBOUNDED)
def test_an_index_with_no_bound_needs_a_binary(name, compile_and_validate):
    text = UNBOUNDED[name]
    with pytest.raises(lanewise.LegalizeError, match=r"(?s)an unbounded array.*spv file"):
        lanewise.legalize(text, level=0)
    assert [each.severity for each in lanewise.verify(text) if "unbounded" in each.message] == ["error"]
    binary = lanewise.legalize(text, level=0, spirv_binary=True).spirv
    assert b"OpCapability RuntimeDescriptorArray" in backend.run(["spirv-dis", "-"], binary)
