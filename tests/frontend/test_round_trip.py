"""Reading and printing change nothing that LLVM can see, and printing is a fixed point."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.ir import floats, types
from tests.frontend.samples import SYNTAX, TESTS, as_llvm_sees

FILES = sorted([*TESTS.glob("shaders/**/*.ll"), *TESTS.glob("reports/**/*.ll")])


def assert_kept(text):
    printed = print_module(read(text))
    assert as_llvm_sees(printed) == as_llvm_sees(text)
    assert print_module(read(printed)) == printed


@pytest.mark.parametrize("name", sorted(set(SYNTAX) - {"numbered block addresses"}))
def test_syntax_is_kept(name):
    assert_kept(SYNTAX[name])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_shaders_are_kept(path):
    assert_kept(path.read_text(encoding="utf-8").replace("-ve-", "-"))


def test_the_address_of_a_numbered_block_follows_it():
    printed = print_module(read(SYNTAX["numbered block addresses"]))
    assert "@a = global ptr blockaddress(@f, %addressed.7)" in printed and "\naddressed.7:\n  indirectbr" in printed


def test_each_overload_of_an_undeclared_intrinsic_is_declared():
    assert "declare double @llvm.fabs.f64(double)" in print_module(read(SYNTAX["intrinsics without their suffixes"]))


def test_newer_ir_passes_without_the_verifier():
    text = "define i32 @f(i32 %a) {\n  %b = frobnicate twice i32 %a, 7\n  ret i32 %b\n}\n"
    assert print_module(read(text, verify=False)) == text
    with pytest.raises(InputError, match="expected instruction opcode"):
        read(text)


def scalars():
    integers = st.sampled_from([1, 7, 8, 32, 64, 128]).map(lambda n: (f"i{n}", st.integers(-(2 ** (n - 1)), 2**n - 1)))
    widened = st.integers(0, 2**32 - 1).map(lambda bits: f"0x{floats.widen(bits, types.FLOAT):016X}")
    return integers | st.sampled_from(
        [
            ("half", st.integers(0, 2**16 - 1).map("0xH{:04X}".format)),
            ("float", widened),
            ("double", st.floats(allow_nan=False, allow_infinity=False).map("{:.17e}".format)),
            ("ptr addrspace(3)", st.just("null")),
        ]
    )


def composite(name, brackets, parts):
    """A type's text and the strategy for its constants, from those of its members."""
    members = st.tuples(*(values.map(lambda value, t=t: f"{t} {value}") for t, values in parts))
    special = st.sampled_from(["zeroinitializer", "undef", "poison"])
    return name, members.map(lambda listed: brackets.replace("_", ", ".join(listed))) | special


def repeated(brackets, element, count):
    return composite(brackets.replace("_", f"{count} x {element[0]}"), brackets, [element] * count)


def struct(brackets, parts):
    return composite(brackets.replace("_", ", ".join(t for t, _ in parts)), brackets, parts)


TYPES = st.recursive(
    scalars() | st.builds(repeated, st.just("<_>"), scalars(), st.integers(1, 5)),
    lambda inner: (
        st.builds(repeated, st.just("[_]"), inner, st.integers(0, 3))
        | st.builds(struct, st.sampled_from(["{_}", "<{_}>"]), st.lists(inner, max_size=3))
    ),
    max_leaves=4,
)
NAMES = st.binary(min_size=1, max_size=5).map(lambda data: '"' + "".join(f"\\{b or 32:02X}" for b in data) + '"')


@settings(max_examples=100)
@given(TYPES, NAMES, st.data())
def test_any_type_constant_and_name_is_kept(described, name, data):
    t, values = described
    assert_kept(
        f"@{name} = global {t} {data.draw(values)}\n"
        f"define {t} @function(i1 %{name}) {{\n"
        f"  %loaded = load {t}, ptr @{name}\n"
        f"  %chosen = select i1 %{name}, {t} %loaded, {t} {data.draw(values)}\n"
        f"  ret {t} %chosen\n}}\n"
    )
