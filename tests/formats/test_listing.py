"""The text of `dxc -Fc`, as users save or paste it."""

import re
import textwrap

import pytest

import lanewise
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.dxil import to_bitcode
from lanewise_frontend.formats.reader import read
from tests.dxil.editing import bytes_of

WARNING = "a.hlsl:3:9: warning: implicit truncation of vector type [-Wconversion]\n  float2 v = uv.xyz;\n         ^\n"
FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "BOM in a str": lambda text: "\ufeff" + text,
    "no header": lambda text: text[text.index("target datalayout") :],
    "BOM before the triple": lambda text: "\ufeff" + re.sub(r"(?s).*(target datalayout.*?\n)(.*?\n)", r"\2\1", text),
    "indented": lambda text: "\n" + textwrap.indent(text, "    ") + "    ",
    "indented with tabs": lambda text: textwrap.indent(text, "\t"),
    "not indented": lambda text: re.sub(r"(?m)^ +", "", text),
    "spaces at the ends": lambda text: text.replace("\n", "  \n"),
    "no blank lines": lambda text: re.sub(r"\n+", "\n", text).strip(),
    "no comments": lambda text: re.sub(r"(?m)(^|\s+); .*|^;$", "", text),
    "NUL at the end": lambda text: text.encode() + b"\0",
    "after warnings": lambda text: WARNING + text,
    "header file": lambda text: f"#if 0\n{text}\n#endif\n\nconst unsigned char g_main[] = {{\n  0x44, 0x58\n}};\n",
    "header file with CR": lambda text: f"#if 0\n{text}\n#endif\nconst char g[] = {{ 0 }};\n".replace("\n", "\r"),
    "indented header file": lambda text: textwrap.indent(f"#if 0\n{text}\n#endif\nconst char g[] = {{ 0 }};\n", "  "),
}


@pytest.fixture(scope="module")
def listing(dxc):
    return dxc.disassemble(bytes_of("waterfall_ps"))


@pytest.mark.parametrize("form", FORMS)
def test_it_gives_the_code_of_its_container(listing, form):
    assert to_bitcode(read(FORMS[form](listing))) == to_bitcode(read(bytes_of("waterfall_ps")))


@pytest.mark.parametrize("form", ["CRLF", "indented", "after warnings", "header file"])
def test_an_error_has_the_line_of_the_users_text(listing, form):
    text = FORMS[form](listing.replace("  ret void", "  ret i32 %missing"))
    with pytest.raises(InputError) as raised:
        read(text)
    assert "%missing" in text.split("\n")[raised.value.diagnostic.line - 1]


def test_debug_info_is_dropped(dxc):
    text = dxc.disassemble(bytes_of("debug_info_cs"))
    result = lanewise.legalize(text, level=0)
    assert "!dbg" in text and "!dbg" not in result.ir
    assert [warning.message for warning in result.warnings] == ["dropped the debug info, which described the old code"]


@pytest.mark.parametrize(
    ("cut", "words"),
    [
        (lambda text: text[: text.index("target datalayout")], "only comments"),
        (lambda text: text[: text.index("!llvm.ident")], r"!dx.shaderModel|undefined metadata"),
        (lambda text: text.encode("utf-16"), "UTF-16"),
        (lambda text: text[text.index("%dx.types.Handle = ") :], "target triple"),
        (lambda text: text[text.index("define void") :], "target triple"),
    ],
    ids=["header only", "no metadata", "from PowerShell", "no triple", "from the function on"],
)
def test_what_is_not_the_whole_text_is_named(listing, cut, words):
    with pytest.raises(InputError, match=words):
        lanewise.legalize(cut(listing), level=0)
