"""An instruction that is copied from the template of its shape is the one that the parser would make in its place."""

import re
from pathlib import Path

import pytest

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.parser import parse
from lanewise_frontend.formats.text.printer import print_module
from tests.frontend.samples import SYNTAX

SHADERS = Path(__file__).parents[1] / "shaders" / "dxil"
TEXTS = {**SYNTAX, **{path.name: path.read_text(encoding="utf-8") for path in sorted(SHADERS.glob("[pt]*.ll"))}}


def parsed(text):
    module = parse(text)
    return print_module(module), [(i.line, i.type.text) for i in module.instructions()]


def function(*lines, before=""):
    return before + "\ndefine void @f(ptr %p, i32 %a, float %x) {\n  " + "\n  ".join([*lines, "ret void"]) + "\n}\n"


@pytest.mark.parametrize("name", TEXTS)
def test_a_template_gives_what_the_parser_does(name):
    with_tabs = re.sub(r"(?m)^(  (?:%[-\w$.]+ = )?[a-z]+) ", "\\1\t", TEXTS[name])  # no such line gets a template
    assert parsed(TEXTS[name]) == parsed(with_tabs)


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("%v = load i32, ptr %p", ", align 2"),
        ("%v = load i32, ptr %p", ", !nontemporal !{i32 1}"),
        ("%v =", "load i32, ptr %p"),
        ("tail", "call void @f(ptr %p, i32 %a, float %x)"),
        ("call void @f(ptr %p, i32 %a, float %x)", "nounwind"),
        ("%v = alloca i32", ", i32 %a"),
    ],
)
def test_an_instruction_may_go_on_in_the_next_line(first, rest):
    assert print_module(read(function(first, rest))) == print_module(read(function(f"{first} {rest}")))


def test_a_name_may_be_a_type_in_one_module_and_another_type_in_the_next():
    for body in ("i32", "{ float }"):
        load = read(function("%v = load %T, ptr %p", before=f"%T = type {body}")).definitions[0].blocks[0].instrs[0]
        assert (load.type.body if load.type.is_named else load.type.text) == body


def test_an_invalid_module_leaves_no_wrong_template():
    with pytest.raises(InputError, match="defined with type 'i32' but expected 'float'"):
        read(function("%v = freeze float %a"))
    assert read(function("%v = freeze float %x")).definitions[0].blocks[0].instrs[0].type.text == "float"


def test_the_data_layout_has_a_say_in_a_shape():
    for space in (5, 3):
        text = function('%v = alloca i32, addrspace("A")', before=f'target datalayout = "A{space}"')
        assert read(text).definitions[0].blocks[0].instrs[0].type.space == space


def test_an_undefined_name_is_blamed_on_its_own_line():
    with pytest.raises(InputError, match="undefined value '%b'") as caught:
        read(function("%u = add i32 %a, %a", "", "%v = add i32 %a, %b"), verify=False)
    assert caught.value.diagnostic.line == 5


@pytest.mark.parametrize("gap", [" ", "\t"], ids=["template", "no template"])
@pytest.mark.parametrize("used", ["%a", "%later"])
def test_a_use_with_another_type_is_refused_without_the_verifier_too(used, gap):
    text = function(f"%v = extractelement{gap}<2 x i32> {used}, i32 0", "%later = add i32 %a, 1")
    with pytest.raises(InputError, match=f"'{used}' defined with type 'i32' but expected '<2 x i32>'") as caught:
        read(text, verify=False)
    assert caught.value.diagnostic.line == 3
