"""Addresses from end to end: the rules that flatten them, their flags, index widths, and volatile accesses."""

import pytest

import lanewise
from lanewise.cli import main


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
    assert "x ptr>" not in lanewise.legalize(text, target, level=0, keep_signatures=True, check=True).ir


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


GRID = """
    @grid = internal global [4 x [8 x float]] zeroinitializer
    define float @f(i32 %i, i32 %j) {
      %row = getelementptr inbounds [4 x [8 x float]], ptr @grid, i32 0, i32 %i
      %p = getelementptr inbounds [8 x float], ptr %row, i32 0, i32 %j
      %v = load float, ptr %p
      ret float %v
    }"""

ROWS = """
    @grid = internal global {t} {initializer}
    define <{n} x float> @f(i32 %i, i32 %j, <{n} x float> %x) {{
      %first = getelementptr <{n} x float>, ptr @grid, i32 %j
      store <{n} x float> %x, ptr %first
      %p = getelementptr {t}, ptr @grid, {indices}
      %v = load <{n} x float>, ptr %p
      ret <{n} x float> %v
    }}"""

TABLE_OF_PAIRS = """
    @pairs = internal constant [3 x [2 x i32]] [
      [2 x i32] [i32 1, i32 2], [2 x i32] [i32 3, i32 5], [2 x i32] [i32 8, i32 9]]
    define i32 @f(i32 %i) {
      %p = getelementptr inbounds [3 x [2 x i32]], ptr @pairs, i32 0, i32 %i, i32 1
      %v = load i32, ptr %p
      ret i32 %v
    }"""


def explanation_of_the_first_gep(text, level, path, capsys):
    lines = lanewise.legalize(text, target="dxil", level=level).ir.splitlines()
    line = next(n for n, each in enumerate(lines, 1) if "= getelementptr" in each)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit):
        main(["explain", str(path), "--line", str(line), "--target", "dxil", f"-O{level}"])
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "level", "rule"),
    [
        (GRID, 0, "flatten-index"),
        (GRID, 0, "add-variable-index"),
        (GRID.replace("i32 %j\n", "i32 3\n"), 0, "add-constant-index"),
        (GRID.replace("i32 %j", "i64 %j"), 0, "resize-index"),
        (ROWS.format(t="[2 x <4 x float>]", n=4, initializer="undef", indices="i32 0, i32 %i"), 0, "lane-to-element"),
        (ROWS.format(t="[2 x <3 x float>]", n=3, initializer="undef", indices="i32 0, i32 %i"), 0, "wrap-index"),
        (TABLE_OF_PAIRS, 1, "split-columns"),
    ],
    ids=lambda value: value if isinstance(value, str) and "define" not in value else "",
)
def test_the_rule_does_the_work(text, level, rule, tmp_path, capsys):
    assert rule in explanation_of_the_first_gep(text, level, tmp_path / "in.ll", capsys)
    with pytest.raises(lanewise.LanewiseError, match="no rule lowers it"):
        lanewise.legalize(text, target="dxil", level=level, disable=[rule])


@pytest.mark.parametrize("t", ["float", "i32"])
def test_an_access_that_no_rule_leads_to_an_element_is_refused_as_such(t):
    text = f"""
    @a = global [4 x [8 x {t}]] zeroinitializer
    define {t} @f(i32 %i, i32 %j) {{
      %p = getelementptr inbounds [4 x [8 x {t}]], ptr @a, i32 0, i32 %i, i32 %j
      %v = load {t}, ptr %p
      ret {t} %v
    }}"""
    with pytest.raises(lanewise.LegalizeError, match=f"no load of '{t}' at this place in the variable"):
        lanewise.legalize(text, target="dxil", disable=["flatten-index"])


@pytest.mark.parametrize("target", ["dxil", "scalar"])
@pytest.mark.parametrize(
    ("t", "indices", "count"),
    [
        ("[2 x <3 x float>]", "i32 0, i32 %i", 6),
        ("[2 x <3 x float>]", "i32 %j, i32 %i", 6),
        ("[2 x <3 x float>]", "i32 134217727, i32 %i", 6),
        ("[2 x [2 x <3 x float>]]", "i32 0, i32 %i, i32 %j", 12),
    ],
)
def test_index_that_wraps_finds_its_row_of_a_packed_array(t, indices, count, target):
    """With 32-bit offsets, row 2 ** 28 of 16-byte rows is row 0. Of 12-byte rows, it is far outside."""
    text = 'target datalayout = "e-p:32:32"' + ROWS.format(t=t, n=3, initializer="zeroinitializer", indices=indices)
    made = legalized(text, target)
    assert f"[{count} x float]" in made or "[3 x float]" in made
    assert made.count("and i32") == made.count(", 268435455") == 2


def test_index_that_cannot_wrap_is_not_masked():
    text = ROWS.format(t="[2 x <3 x float>]", n=3, initializer="zeroinitializer", indices="i32 0, i32 %i")
    assert " and " not in legalized(text.replace("getelementptr", "getelementptr inbounds"), "dxil")
    assert " and " not in legalized('target datalayout = "e-p:64:64"' + text, "scalar")


def test_access_that_has_the_packed_type_still_reads_the_old_places():
    text = """
        @g = internal global [2 x <3 x float>] [
          <3 x float> <float 1.0, float 2.0, float 3.0>, <3 x float> <float 4.0, float 5.0, float 6.0>]
        define float @f() {
          %all = load [6 x float], ptr @g
          %v = extractvalue [6 x float] %all, 2
          %w = extractvalue [6 x float] %all, 4
          %sum = fadd float %v, %w
          ret float %sum
        }"""
    assert "global [6 x float]" in legalized(text, "dxil")


@pytest.mark.parametrize("steps", [(1 << 50, -(1 << 50)), (1 << 63, 1 << 63), (3 << 39, -(3 << 39))])
def test_far_offsets_that_cancel(steps):
    text = f"""
        target datalayout = "e-p:64:64"
        @g = internal global [2 x <3 x i32>] [<3 x i32> <i32 1, i32 2, i32 3>, <3 x i32> <i32 4, i32 5, i32 6>]
        define i32 @f() {{
          %p = getelementptr i8, ptr @g, i64 {steps[0]}
          %q = getelementptr i8, ptr %p, i64 {steps[1] + 20}
          %v = load i32, ptr %q
          ret i32 %v
        }}"""
    assert "[6 x i32]" in legalized(text, "scalar")


@pytest.mark.parametrize(("index", "factor"), [("1", "i32 0, i32 200"), ("%i", "mul i32 %i, 200")])
def test_long_chain_of_geps_takes_few_rounds(index, factor):
    steps = "".join(f"%p{n + 1} = getelementptr inbounds i32, ptr %p{n}, i32 {index}\n" for n in range(200))
    text = f"""
        define void @f(i32 %i) {{
          %p0 = alloca [16 x [16 x i32]]
          {steps}
          store i32 7, ptr %p200
          ret void
        }}"""
    result = lanewise.legalize(text, target="dxil", level=0)
    assert factor in result.ir
    assert result.statistics.rounds < 40


@pytest.mark.parametrize("name", ["row", "p"])
def test_gep_of_the_input_is_explained_by_the_addresses_of_its_lanes(name, tmp_path, capsys):
    text = GRID.replace("x float]", "x <3 x float>]").replace(" float @", " <3 x float> @")
    (tmp_path / "in.ll").write_text(
        text.replace("load float", "load <3 x float>").replace("ret float", "ret <3 x float>")
    )
    with pytest.raises(SystemExit):
        main(["explain", str(tmp_path / "in.ll"), "--value", name, "--target", "dxil", "-O0"])
    assert capsys.readouterr().out.count("flatten-index") >= 3
