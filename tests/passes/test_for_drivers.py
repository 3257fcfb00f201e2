"""In DXC's code, the passes leave what a driver needs, even where that takes more instructions."""

import pytest

from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.analysis.pressure import vector_registers
from lanewise.passes.optimize.blocks import skip_empty_blocks
from lanewise.passes.optimize.redundancy import merge_speculatively
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import DXIL_TRIPLE
from lanewise_frontend.targets import target_file

LOOP_IN_TWO_IFS = """
define void @f(i1 %a, i1 %b) {
entry:
  br i1 %a, label %inner, label %join
inner:
  br i1 %b, label %loop, label %join
loop:
  %again = call i1 @next()
  br i1 %again, label %loop, label %exit
exit:
  br label %join
join:
  ret void
}
declare i1 @next()
"""


def context(text, triple):
    module = read(text)
    made = FunctionContext(module.definitions[0], ModuleContext(module, target_file.load("dxil")))
    module.triple = triple  # only now, since the text lacks DXC's metadata
    return made


@pytest.mark.parametrize(("triple", "stays"), [(DXIL_TRIPLE, True), ("", False)])
def test_a_loop_keeps_its_exit_before_a_join_of_other_paths(triple, stays):
    ctx = context(LOOP_IN_TWO_IFS, triple)
    skip_empty_blocks(ctx)
    assert ("exit" in [block.name for block in ctx.function.blocks]) == stays


def nested_guards(levels):
    """Each level has eight values, which two of its guarded blocks compute. The next level lies between those."""

    def guarded(name, level, then):
        lines = [f"%{name}.on = call i1 @next()", f"br i1 %{name}.on, label %{name}, label %{then}", f"{name}:"]
        for n in range(8):
            lines += [f"%{name}.{n} = xor i32 %x, {level * 8 + n + 1}", f"call void @use(i32 %{name}.{n})"]
        return "\n".join([*lines, f"br label %{then}", f"{then}:", ""])

    opening = [guarded(f"first{n}", n, f"down{n}") for n in range(levels)]
    closing = [guarded(f"second{n}", n, f"up{n}") for n in reversed(range(levels))]
    body = "".join([*opening, *closing])
    return f"define void @f(i32 %x) {{\n{body}ret void\n}}\ndeclare i1 @next()\ndeclare void @use(i32)"


@pytest.mark.parametrize(
    ("levels", "triple", "least", "most"), [(4, DXIL_TRIPLE, 32, 39), (6, "", 48, 50), (6, DXIL_TRIPLE, 24, 39)]
)
def test_speculation_stops_short_of_many_more_registers(levels, triple, least, most):
    ctx = context(nested_guards(levels), triple)
    assert merge_speculatively(ctx)
    assert least <= vector_registers(ctx.function, ctx.cfg) <= most
