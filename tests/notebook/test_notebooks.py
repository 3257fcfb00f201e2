"""The manual's notebooks and the magic, on one real kernel."""

import re
from html import unescape

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient

import lanewise
from tests.notebook import lab
from tests.notebook.modules import SINE

NOTES = lab.ROOT / "notes"


@pytest.fixture(scope="module")
def execute(tmp_path_factory):
    """Run a notebook in a fresh namespace. Gives what each of its code cells shows, as text."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in lab.environment(tmp_path_factory.mktemp("jupyter")).items():
            patch.setenv(name, value)
        manager = KernelManager()
        manager.start_kernel(cwd=NOTES)

    def shown(output):
        if output.output_type == "error":
            return "\n".join(output.traceback)
        html = output.get("data", {}).get("text/html")
        if html is None:
            return output.get("text") or output.data["text/plain"]
        return unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", html, flags=re.DOTALL))

    def run(notebook):
        notebook.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
        client = NotebookClient(notebook, manager, timeout=lab.PATIENCE, startup_timeout=lab.PATIENCE)
        client.execute()
        client.kc.stop_channels()
        return ["\n".join(map(shown, cell.outputs)) for cell in notebook.cells[1:] if cell.cell_type == "code"]

    yield run
    manager.shutdown_kernel(now=True)


def cells(*sources):
    """Any of them may fail."""
    made = [nbformat.v4.new_code_cell(source, metadata={"tags": ["raises-exception"]}) for source in sources]
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("%reload_ext lanewise"), *made])


# What each code cell must show, so that the text around it stays true.
EXPECTED = {
    "tour": [
        "",
        r"\[6 x float\].*@dx\.op\.unary\.f32",
        r"best cost ∞.*address @rows",
        r"6slice-lanewise.*store [a-z ]*<3 x float>",
        r"split-store.*%sum\.i0 = fadd float",
        r"✗ fadd <3 x float>.*✓ fadd float",
        r"saturated.*finished",
        r"e-graph nodes.*best cost",
        r"fmul float \S+ 0\.25.*chosen.*fdiv",
        r"slice-lanewise.*call-dx-op",
        r"fadd <2 x float>.*%quarter = fdiv",
        r"failed.*no 'sqrt'.*3 illegal terms",
    ],
    "write-a-rule": [
        "",
        r"'fuse' is rejected, because it is wrong.*with .*before .*after ",
        r"proved",
        r"%loose = call float @dx\.op\.tertiary.*%strict = fadd",
        r"✓ ⇒ %loose'.*@llvm\.fmuladd",
        r"3 helped, 0 hurt, 1 same",
        r"\d+ of \d{3,} classes.*@llvm\.fmuladd",
    ],
    "wrong-stride": [
        "",
        r"@red",
        r"^\[\]$",
        r"@red: differs.*%i = 1.*returns 4\.0.*returns 5\.0",
        r"@red: proved",
        r"^'proved'$",
    ],
}


@pytest.mark.parametrize("path", sorted(NOTES.glob("*.ipynb")), ids=lambda path: path.stem)
def test_notebook(execute, path):
    for shown, pattern in zip(execute(nbformat.read(path, 4)), EXPECTED[path.stem], strict=True):
        assert re.search(pattern, shown, re.DOTALL), shown


def test_running_a_cell_again_replaces_its_rule(execute):
    define = """
from lanewise.rules import *
@optimizing
def mine(x: Value):
    '''Doubling.'''
    yield refine(add(x, x), {})
"""
    use = """%%lanewise --target scalar --rules mine --cost add=9 --disable integers --disable ranges
define i32 @f(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}"""
    versions = "mul(x, const(2)), same(T, I32)", "sub(x, sub(const(0), x))"
    _, _, first, _, second = execute(cells(*(cell for each in versions for cell in (define.format(each), use))))
    assert "mul i32 %x, 2" in first
    assert "sub i32 0, %x" in second and "mul" not in second


def test_the_magic_takes_a_container_and_its_text(execute):
    path = "examples/lights.dxil"
    text = lanewise.disassemble((NOTES / path).read_bytes())
    same = "from_file.container[:4], pasted.container, pasted.bitcode == from_file.bitcode"
    _, line, cell, pasted, found = execute(
        cells(f"%lanewise {path} --into from_file", f"%%lanewise\n{path}\n", f"%%lanewise --into pasted\n{text}", same)
    )
    assert line == cell and '!{!"cs", i32 6, i32 0}' in line
    assert all(shown.count("call void @dx.op.bufferStore.f32") == 2 for shown in (line, pasted))
    assert found == "(b'DXBC', None, True)"


def test_errors_have_no_traceback(execute):
    mistakes = {
        f"%%lanewise\n{SINE}": "<cell>:3:3: error: target 'dxil' has no 'sin' on 'double'",
        "%%lanewise\ndefine void @f() {\n  ret i32 0\n}": "<cell>:3:",
        f"\n\n%%lanewise\n\n{SINE}": "<cell>:6:3:",
        f"%%lanewise --target dxl\n{SINE}": "did you mean 'dxil'?",
        f"%%lanewise --rules absent\n{SINE}": "there is no variable or file 'absent'",
        f"%%lanewise --cost fdiv\n{SINE}": "--cost takes an op and a number",
        f"%%lanewise --lanes two\n{SINE}": "--lanes takes widths",
        "\nfrom lanewise.rules import *\n@optimizing\ndef f(x: Value):\n    yield refine(add(x, 0), x)": "]>:5:18:",
        "@optimizing\ndef g(x: Value):\n    yield refine(fneg(x), x)": "]>:1: error: the rule 'g' is rejected",
        "%lanewise": "give a file",
        "%lanewise absent.dxil": "absent.dxil: error: cannot read",
        f"%%lanewise examples/lights.dxil\n{SINE}": "not both",
        f"%%lanewise --wrong\n{SINE}": "unrecognized arguments: --wrong",
        f"import lanewise; lanewise.explore({SINE!r}).run().error": "no 'sin' on 'double'",
    }
    for shown, words in zip(execute(cells(*mistakes))[1:], mistakes.values(), strict=True):
        assert words in shown and "Traceback" not in shown and "ipykernel" not in shown
