"""Hexadecimal floating-point literals of every length have the value that LLVM gives them."""

import random

import pytest

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.ir import floats
from tests.frontend.samples import as_llvm_sees

KINDS = [
    ("x86_fp80", "K", 20),
    ("fp128", "L", 32),
    ("ppc_fp128", "M", 32),
    ("half", "H", 4),
    ("bfloat", "R", 4),
    ("double", "", 16),
]


@pytest.mark.parametrize(("name", "letter", "longest"), KINDS, ids=[kind[0] for kind in KINDS])
def test_a_short_literal_is_read_as_llvm_reads_it(name, letter, longest):
    rng = random.Random(0)
    digits = ["".join(rng.choices("0001789CFF", k=length)) for length in range(1, longest + 1) for _ in range(20)]
    text = "".join(f"@g{n} = global {name} 0x{letter}{each}\n" for n, each in enumerate(digits))
    assert as_llvm_sees(print_module(read(text))) == as_llvm_sees(text)


def test_the_first_four_digits_of_an_x86_fp80_are_its_exponent():
    t = read("@g = global x86_fp80 0xK0").variables[0].content
    assert floats.parse("0xK3FFF8000000000000000", t) == 0x3FFF << 64 | 1 << 63
    assert floats.parse("0xK00001", t) == 1
    assert floats.parse("0xK8000", t) == 1 << 79


@pytest.mark.parametrize(
    "literal",
    [
        "half 0xH12345",
        "half 0xR3F80",
        "fp128 0xK1",
        "double 0x12345678123456781",
        "fp128 0xL" + "1" * 33,
        "x86_fp80 0xK" + "1" * 21,
    ],
)
def test_a_literal_that_does_not_fit_its_type_is_refused(literal):
    with pytest.raises(InputError):
        read(f"@g = global {literal}", verify=False)
