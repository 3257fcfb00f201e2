"""What the optimizer does with DXC's code, and what it must leave alone."""

import re

import pytest

import lanewise
from lanewise.dxil import fallback
from lanewise_frontend.formats.reader import load
from lanewise_frontend.targets import target_file
from tests.dxil.editing import NAMES, bytes_of
from tests.dxil.snippets import F4, I4, H, module

ROW = "%dx.types.CBufRet.i32"
LEVELS = pytest.mark.parametrize("level", [1, 2])


def write(value):
    store = f"call void @dx.op.rawBufferStore.i32(i32 140, {H} %raw, i32 %n, i32 undef, i32 {value}"
    return store + ", i32 undef, i32 undef, i32 undef, i8 1, i32 4)"


def write_float(value):
    return f"%bits = bitcast float {value} to i32 / {write('%bits')}"


def read(name):
    load = f"call {I4} @dx.op.rawBufferLoad.i32(i32 139, {H} %raw, i32 0, i32 undef, i8 1, i32 4)"
    return f"%{name}.all = {load} / %{name} = extractvalue {I4} %{name}.all, 0"


def constant(name):
    load = f"call {ROW} @dx.op.cbufferLoadLegacy.i32(i32 59, {H} %constants, i32 0)"
    return f"%{name}.row = {load} / %{name} = extractvalue {ROW} %{name}.row, 0"


def sample(name, coordinate):
    operands = f"float {coordinate}, float %x, float undef, float undef, i32 0, i32 0, i32 undef, float undef"
    call = f"call {F4} @dx.op.sample.f32(i32 60, {H} %texture, {H} %sampler, {operands})"
    return f"%{name}.all = {call} / %{name} = extractvalue {F4} %{name}.all, 0"


def output(value):
    return f"call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float {value})"


def body(*lines, level=1, profile="cs_6_2"):
    """The optimized code of a snippet. It has an instruction to spare, so that the input is not simply kept."""
    text = lanewise.legalize(module(" / ".join(["%spare = add i32 %n, 0", *lines]), profile), level=level).ir
    code = text.partition("define void @main()")[2].partition("\n}")[0]
    assert "%spare" not in code
    return code


@LEVELS
def test_reads_of_a_constant_buffer_merge_across_a_write(level):
    code = body(constant("a"), write("%a"), constant("b"), write("%b"), level=level)
    assert code.count("@dx.op.cbufferLoadLegacy") == 1


@LEVELS
def test_reads_of_a_writable_buffer_do_not_merge_across_a_write(level):
    code = body(read("a"), write("%n"), read("b"), "%sum = add i32 %a, %b", write("%sum"), level=level)
    assert code.count("@dx.op.rawBufferLoad") == 2


def test_reads_of_an_input_merge():
    again = "%m = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)"
    code = body(again, "%y = uitofp i32 %m to float", "%z = fmul fast float %x, %y", output("%z"), profile="ps_6_2")
    assert code.count("@dx.op.loadInput") == 1


def test_an_unused_read_goes():
    assert "Load" not in body(constant("a"), read("b"), write("%n"))


def test_rules_see_through_a_call():
    twice = (f"%{new} = call float @dx.op.unary.f32(i32 7, float %{old})" for old, new in ("xa", "ab"))
    assert body(*twice, write_float("%b")).count("@dx.op.unary.f32(i32 7") == 1


@LEVELS
def test_a_precise_call_is_kept_with_its_mark(level):
    root = "%a = call float @dx.op.unary.f32(i32 24, float %x), !dx.precise !23"
    code = body(root, "%b = fmul fast float %a, %a", write_float("%b"), level=level)
    assert re.search(r"@dx.op.unary.f32\(i32 24, float %x\), !dx.precise", code)
    assert "fmul fast float %a, %a" in code


@LEVELS
@pytest.mark.parametrize(("flags", "products"), [("fast", 1), ("", 2)])
def test_only_fast_arithmetic_is_reassociated(level, flags, products):
    chain = f"%a = fmul {flags} float %x, 3.0 / %b = fmul {flags} float %a, 5.0"
    code = body(chain, write_float("%b"), level=level)
    assert code.count("fmul") == products
    assert ("fmul fast" in code) == bool(flags)


@LEVELS
def test_the_coordinate_of_a_sample_stays_above_its_branch(level):
    before = "%u = fmul fast float %x, 3.0 / br i1 %c, label %then, label %end / then:"
    code = body(before, sample("s", "%u"), output("%s"), "br label %end / end:", level=level, profile="ps_6_2")
    assert code.index("fmul") < code.index("br i1") < code.index("@dx.op.sample")


@LEVELS
def test_a_wave_op_is_not_merged_into_a_branch(level):
    vote = "call i1 @dx.op.waveAnyTrue(i32 113, i1 %c)"
    first = f"%a = {vote} / %a.wide = zext i1 %a to i32 / {write('%a.wide')} / br i1 %c, label %then, label %end"
    second = f"then: / %b = {vote} / %b.wide = zext i1 %b to i32 / {write('%b.wide')} / br label %end / end:"
    assert body(first, second, level=level).count("@dx.op.waveAnyTrue") == 2


def calls(text, name):
    """The constant operands of each call of an op, in order."""
    return [re.findall(r"\b(?:i\d+) (-?\d+|true|false)", line) for line in re.findall(rf"call .*@dx.op.{name}.*", text)]


@LEVELS
@pytest.mark.parametrize(
    ("name", "op"),
    [
        ("non_uniform_ps", "createHandle"),
        ("waterfall_ps", "wave"),
        ("helper_lanes_ps", "(?:isHelperLane|atomic|wave|sample)"),
    ],
)
def test_calls_that_depend_on_other_threads_stay(level, name, op):
    result = lanewise.legalize(bytes_of(name), level=level)
    assert sorted(calls(result.ir, op)) == sorted(calls(result.source, op)) != []


def test_a_discard_takes_the_condition_of_its_branch():
    lines = "br i1 %c, label %then, label %done / then: / call void @dx.op.discard(i32 82, i1 true) / br label %done"
    code = body(lines, "done:", output("%x"), profile="ps_6_2")
    assert "@dx.op.discard(i32 82, i1 %c)" in code and "br " not in code


@LEVELS
def test_the_guard_of_a_break_stays(level):
    assert re.search(r"load i32, .*@dx.break.cond", lanewise.legalize(bytes_of("waterfall_ps"), level=level).ir)


@pytest.mark.parametrize("name", NAMES)
def test_no_function_costs_more(name):
    result = lanewise.legalize(bytes_of(name))
    target, before, after = target_file.load("dxil"), load(result.source).module, load(result.ir).module
    for function in after.definitions:
        given = fallback.price(before.symbols[function.name].blocks, target)
        assert fallback.price(function.blocks, target).operations <= given.operations


def test_a_function_that_gains_nothing_is_kept_as_it_came():
    text = module(f"%a = add i32 1, %n / {write('%a')}").replace(
        "%x = uitofp i32 %n to float\n%c = icmp eq i32 %n, 3\n", ""
    )
    assert "%a = add i32 1, %n" in lanewise.legalize(text).ir


def test_code_that_the_validator_would_refuse_is_not_written():
    """Folding would bring out an index past the array, in code that never runs."""
    index = "%zero = sub i32 %n, %n / %i = add i32 %zero, 9 / br i1 %c, label %then, label %end / then:"
    place = "%p = getelementptr [8 x float], [8 x float] addrspace(3)* @shared, i32 0, i32 %i"
    store = "store float %x, float addrspace(3)* %p, align 4 / br label %end / end:"
    load = "%q = getelementptr [8 x float], [8 x float] addrspace(3)* @shared, i32 0, i32 %n"
    load += " / %v = load float, float addrspace(3)* %q, align 4"
    text = module(" / ".join([index, place, store, load, write_float("%v")]))
    assert "%zero = sub i32 %n, %n" in lanewise.legalize(text).ir


@LEVELS
def test_no_bit_is_tested_by_truncation(level):
    lines = "%bit = and i32 %n, 1", "%step = uitofp i32 %bit to float", "%y = fmul fast float %x, %step"
    assert " to i1" not in body(*lines, write_float("%y"), level=level)


def test_a_load_stays_above_a_branch_while_registers_are_plenty():
    lines = read("a"), "%square = mul i32 %a, %a", "%is = icmp eq i32 %n, 7", "br i1 %is, label %then, label %end"
    code = body(*lines, "then:", write("%square"), "br label %end", "end:")
    assert code.index("rawBufferLoad") < code.index(" mul ") < code.index("br i1")
