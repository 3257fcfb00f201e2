"""What lowering and emitting add to the address rules: flags, index widths and volatile accesses."""

import pytest

import lanewise


def legalized(text, target):
    result = lanewise.legalize(text, target=target, level=0)
    comparison = lanewise.compare(text, result.ir, target=target)
    assert comparison.ok, str(comparison)
    return result.ir


@pytest.mark.parametrize(
    ("content", "unit"), [("{ i32, i32 }", "i32"), ("[2 x [2 x i32]]", "i8"), ("[2 x { <2 x i32>, i32, i32 }]", "i32")]
)
@pytest.mark.parametrize("step", ["-1", "%j"])
def test_part_of_an_offset_is_not_in_bounds(content, unit, step):
    """Only the sum of both steps is known to lie in the variable."""
    second = f"{unit}, ptr %p, i32 -1" if step == "-1" else f"{'i32' if unit == 'i8' else content}, ptr %p, i32 %j"
    text = f"""
        @g = global {content} zeroinitializer
        define {unit} @f(i32 %i, i32 %j) {{
          %p = getelementptr inbounds {unit}, ptr @g, i32 %i
          %q = getelementptr inbounds {second}
          %v = load {unit}, ptr %q
          ret {unit} %v
        }}"""
    assert "inbounds" not in legalized(text, "scalar")


@pytest.mark.parametrize("target", ["opencl", "spirv"])
def test_legal_vector_of_indices_steps_over_an_illegal_type(target):
    text = """
        define float @f(ptr %p, <2 x i32> %i) {
          %all = getelementptr <5 x float>, ptr %p, <2 x i32> %i
          %one = extractelement <2 x ptr> %all, i32 1
          %v = load float, ptr %one
          ret float %v
        }"""
    assert "x ptr>" not in legalized(text, target)


TABLE = """
    target datalayout = "e-p:{bits}:{bits}"
    @g = global [4 x [4 x i32]] zeroinitializer
    define i32 @f(i32 %i) {{
      %j = sext i32 %i to i64
      %p = getelementptr inbounds [4 x [4 x i32]], ptr @g, i64 0, i64 %j, i64 1
      %v = load i32, ptr %p
      ret i32 %v
    }}"""


@pytest.mark.parametrize("base", ["scalar", "spirv"])
def test_target_without_the_index_type_indexes_by_words(base, tmp_path):
    path = tmp_path / "words.toml"
    path.write_text(f'format = 1\nname = "words"\nbase = "{base}"\n[types]\nintegers = [1, 32]\n', encoding="utf-8")
    assert " i64" not in legalized(TABLE.format(bits=64), str(path))


def test_offsets_of_more_than_64_bits_are_refused():
    with pytest.raises(lanewise.LanewiseError, match="offsets of 128 bits; the limit is 64"):
        lanewise.legalize(TABLE.format(bits=128), target="scalar")


@pytest.mark.parametrize(("t", "count"), [("i8", 1), ("i24", 1), ("i48", 1), ("<3 x i8>", 3)])
def test_volatile_load_of_a_widened_variable_reads_each_cell_once(t, count):
    text = f"""
        define void @f() {{
          %p = alloca {t}
          store {t} zeroinitializer, ptr %p
          %unused = load volatile {t}, ptr %p
          ret void
        }}"""
    assert legalized(text, "dxil").count("load volatile") == count


BYTE = """
    @g = global [4 x i32] zeroinitializer
    define void @f(i8 %x) {{
      %p = getelementptr i8, ptr @g, i32 1
      {access}, ptr %p
      ret void
    }}"""


def test_volatile_load_of_part_of_a_word_is_refused():
    with pytest.raises(lanewise.LanewiseError, match="no volatile load of 'i8' from part of a word"):
        lanewise.legalize(BYTE.format(access="%v = load volatile i8"), target="dxil")


@pytest.mark.parametrize("level", [0, 1])
def test_volatile_store_to_part_of_a_word_stays_one_volatile_access(level):
    assert (
        lanewise.legalize(BYTE.format(access="store volatile i8 %x"), target="dxil", level=level).ir.count("volatile")
        == 1
    )
