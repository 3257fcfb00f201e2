from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanewise.cli import main
from lanewise_frontend import targets
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir.types import FLOAT, HALF, PTR, vector
from lanewise_frontend.targets import Target
from lanewise_frontend.targets.target_file import BUILT_IN, dump, for_triple, load


@pytest.fixture
def file(tmp_path):
    def write(text, name="gpu.toml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("name", "count", "widest", "even"),
    [
        ("spirv", 1, [1], [1]),
        ("spirv", 4, [4], [4]),
        ("spirv", 5, [4, 1], [3, 2]),
        ("spirv", 6, [4, 2], [3, 3]),
        ("spirv", 9, [4, 4, 1], [3, 3, 3]),
        ("opencl", 6, [4, 2], [3, 3]),
        ("opencl", 12, [8, 4], [8, 4]),
        ("opencl", 31, [16, 8, 4, 3], [16, 8, 4, 3]),
        ("scalar", 3, [1, 1, 1], [1, 1, 1]),
    ],
)
def test_cut(name, count, widest, even):
    assert [n for _, n in load(name).cut(vector(FLOAT, count))] == widest
    assert [n for _, n in load(name).cut(vector(FLOAT, count), balanced=True)] == even


def test_cut_is_not_greedy_and_pointers_are_scalars():
    assert Target("t", lanes={"default": (4, 6)}).cut(vector(FLOAT, 8)) == [(0, 4), (4, 4)]
    assert load("spirv").cut(vector(PTR, 2)) == [(0, 1), (1, 1)]


@given(st.integers(1, 200), st.sets(st.integers(2, 20), max_size=4))
def test_pieces_tile_the_vector(count, widths):
    target = Target("t", lanes={"default": tuple(widths)})
    cuts = [target.cut(vector(FLOAT, count), even) for even in (False, True)]
    assert len(cuts[0]) == len(cuts[1])
    for cut in cuts:
        assert [lane for first, n in cut for lane in range(first, first + n)] == list(range(count))
        assert {n for _, n in cut} <= {1, *widths}


@pytest.mark.parametrize(
    ("triple", "name"),
    [
        ("", "dxil"),
        ("dxil-pc-shadermodel6.3-library", "dxil"),
        ("spirv-unknown-vulkan1.3-compute", "spirv"),
        ("spirv1.6-unknown-vulkan1.3-compute", "spirv"),
        ("spirv-unknown-unknown", "spirv"),
        ("spirv64-unknown-unknown", "opencl"),
        ("spirv32v1.2-unknown-unknown", "opencl"),
        ("spir-unknown-unknown", "opencl"),
        ("spir64", "opencl"),
    ],
)
def test_the_triple_chooses(triple, name):
    assert for_triple(triple).name == name


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_printed_target_loads_as_itself(name, file):
    assert load(file(dump(load(name)))) == load(name)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_target_fits_the_schema(name):
    """By its name it is loaded unchecked, and by its path it is checked."""
    assert load(Path(targets.__file__).with_name(f"{name}.toml")) == load(name)


def test_a_file_adds_to_its_base(file):
    file('base = "spirv"\n[lanes]\nhalf = [2]\n[costs]\nuadd.sat = 3\nicmp = 2\n"icmp.eq" = 5', "family.toml")
    target = load(
        str(file('base = "family.toml"\n[ops]\nillegal = ["sqrt"]\nlegal = ["fshl"]\nscalar_only = ["fcmp"]'))
    )
    assert (target.name, target.widths(HALF), target.widths(FLOAT), target.logical) == ("gpu", (2,), (2, 3, 4), True)
    assert {"sqrt", "fshr"} <= set(target.illegal) and "fshl" not in target.illegal
    assert "fcmp.olt" in target.scalar_only
    assert [target.costs[op] for op in ("uadd.sat", "icmp.ne", "icmp.eq", "fdiv")] == [3, 2, 5, 4]
    assert load(target) is target
    assert load(file(dump(target))) == target


def test_a_file_saved_on_windows(file):
    assert load(file(b"\xef\xbb\xbfformat = 1\r\n[lanes]\r\nhalf = [2]\r\n")).widths(HALF) == (2,)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[lane]\nhalf = [2]", ["gpu.toml:1:1", "'lane' is no key", "did you mean 'lanes'"]),
        ("[lanes]\n\nflaot = [2]", ["gpu.toml:3:1", "'lanes.flaot'", "did you mean 'float'"]),
        ("[lanes]\nhalf = 2", ["'lanes.half' must be a list"]),
        ("[lanes]\nhalf = [1, 2]", ["'lanes.half' lists 1", "a scalar"]),
        ("[lanes]\nhalf = [2.5]", ["'lanes.half' lists 2.5"]),
        ("[lanes]\nhalf = [99999]", ["'lanes.half' lists 99999"]),
        ("[lanes]\nbase = 'spirv'", ["'lanes.base'", "above the first table"]),
        ("lanes = [2]", ["'lanes' must be a table"]),
        ("illegal = []", ["belongs under [ops]"]),
        ("[ops]\nillegal = ['llvm.sqrt']", ["'ops.illegal' lists 'llvm.sqrt'", "did you mean 'sqrt'"]),
        ("[ops]\nillegal = [[1]]", ["'ops.illegal' lists [1]"]),
        ("[ops]\nillegal = ['sqrt']\nlegal = ['sqrt']", ["'ops.legal' lists 'sqrt'"]),
        ("[ops]\ndx_ops = 'yes'", ["'ops.dx_ops' must be true or false"]),
        ("[types]\nintegers = [32]", ["'types.integers' must include 1"]),
        ("[types]\nfloats = ['f32']", ["'types.floats' lists 'f32'"]),
        ("[costs]\nfdvi = 1", ["'costs.fdvi'", "did you mean 'fdiv'"]),
        ("[costs]\nfdiv = -1", ["gpu.toml:2:1", "'costs.fdiv' must be a number"]),
        ("[costs]\nfdiv = nan", ["'costs.fdiv' must be a number"]),
        ("[costs]\nfdiv = true", ["'costs.fdiv' must be a number"]),
        ("format = 2\nnew = 1", ["'format' is 2"]),
        ("format = '1'", ["'format' must be a whole number, without quotes"]),
        ('name = "a\\nb"', ["'name' must be one line"]),
        ("name = 3", ["'name' must be"]),
        ("data_layout = 'e-q'", ["'data_layout' is no LLVM data layout"]),
        ("base = 'sprv'", ["'base' names 'sprv'", "did you mean 'spirv'"]),
        ("base = 'gone.toml'", ["'base' names 'gone.toml'", "no file"]),
        ("base = 'gpu.toml'", ["'base' goes in a circle: gpu.toml -> gpu.toml"]),
        ("\nname = gpu", ["gpu.toml:2:8", "not valid TOML"]),
        ("name = 'a'".encode("utf-16"), ["not UTF-8"]),
    ],
)
def test_a_mistake_names_its_key(text, expected, file):
    with pytest.raises(UsageError) as caught:
        load(file(text))
    for words in expected:
        assert words in str(caught.value)


@pytest.mark.parametrize(
    ("target", "words"), [("sprv", "did you mean 'spirv'"), ("gone.toml", "cannot read"), ("", "no target"), (3, "int")]
)
def test_an_unknown_target(target, words):
    with pytest.raises(UsageError, match=words):
        load(target)


def test_the_command_lists_prints_and_checks(capsys, file):
    def lanewise(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["targets", *arguments])
        return ended.value.code, *capsys.readouterr()

    status, listed, _ = lanewise()
    assert status == 0 and tuple(line.split()[0] for line in listed.splitlines()) == BUILT_IN
    assert load(file(lanewise("spirv")[1])) == load("spirv")
    status, printed, message = lanewise(str(file("[lanes]\nhalf = 2")))
    assert (status, printed) == (2, "") and "'lanes.half'" in message


def test_a_description_may_be_pasted_from_a_web_page(file):
    description = "My\N{NO-BREAK SPACE}GPU \N{WOMAN}\N{ZERO WIDTH JOINER}\N{MICROSCOPE}"
    target = load(file(f"description = '{description}'"))
    assert target.description == load(file(dump(target))).description == description
