"""The displays in JupyterLab, in chromium."""

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from tests.notebook import lab
from tests.notebook.modules import MARKUP, NAMES, ROWS

WINDOW = {"width": 1440, "height": 900}
CELLS = {
    "load": "import lanewise\n%load_ext lanewise",
    "sides": f"%%lanewise -O0 --into rows\n{ROWS}",
    "graph": "lanewise.explore(rows.source, level=0).run().graph('sum')",
    "names": f"%%lanewise -O0 --into named\n{NAMES}",
    "displays": f"""
import pathlib
run, value = lanewise.explore(named.source, level=0, name={MARKUP!r}), {"s" + MARKUP!r}
pathlib.Path("a&amp;b.ll").write_text(named.source)
table = lanewise.measure(".", disable=["slices"], level=0)
display(run.step(), run.run(), run.graph(value), run.alternatives(value), run.explain(value), table, table.rows[0])
display(lanewise.compare(named.source, named.ir, prove=False))""",
    "flags": f"%%lanewise -O0\n{ROWS.replace('fadd', 'fadd reassoc nnan ninf nsz arcp afn')}",
    "error": f"%%lanewise -O0 --disable slices\n{NAMES}",
    "rule": """from lanewise.rules import Value, const, i64, lshr, optimizing, refine, udiv

@optimizing
def halve(x: Value, c: i64):
    "A shift that is too long."
    yield refine(udiv(x, const(c)), lshr(x, const(2)), c == 2)""",
}


@pytest.fixture(scope="module")
def page(tool, tmp_path_factory):
    folder, home = tmp_path_factory.mktemp("served"), tmp_path_factory.mktemp("home")
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    made = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS.values())), metadata=metadata)
    nbformat.write(made, folder / "views.ipynb")
    with lab.server(folder, home) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=tool("chromium")).new_page(viewport=WINDOW)
        page.add_init_script("window.hits = 0; window.hit = () => window.hits++")
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url))
        lab.run_all(page, address("views.ipynb"))
        yield page


def output(page, name):
    return page.locator(".jp-CodeCell").nth(list(CELLS).index(name)).locator(".jp-OutputArea")


def painted(locator, name):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def brightness(colour):
    return sum(map(float, colour.partition("(")[2].rstrip(")").split(",")[:3])) / 3


def pointing_marks_the_source_line(page):
    before, after = output(page, "sides").locator(".lw-pane").all()
    assert before.bounding_box()["y"] == after.bounding_box()["y"]
    assert "9 instructions" in before.locator(".lw-title").inner_text()
    for line, source, count in (("%sum.i1 =", "%sum = fadd", 6), ("%root.i2 =", "%root = call", 3)):
        after.locator("[data-line]", has_text=line).hover(position={"x": 90, "y": 8})
        (marked,) = before.locator(".lw-linked").all()
        assert source in marked.inner_text() and after.locator(".lw-linked").count() == count
        assert painted(marked, "backgroundColor") != painted(before.locator("[data-line]").first, "backgroundColor")


def operands_stay_in_sight(page):
    panes = output(page, "flags").locator(".lw-code")
    assert panes.evaluate_all("panes => panes.map(pane => pane.scrollWidth - pane.clientWidth)") == [0, 0]
    line = panes.last.locator("[data-line]", has_text="%sum.i1 =")
    assert "fadd reassoc nnan ninf nsz arcp afn float %row.i1" in line.inner_text()
    assert line.locator(".lw-flags").bounding_box()["width"] < 60 and line.bounding_box()["height"] < 25


def the_graph_is_readable(page):
    graph = output(page, "graph").locator(".lw-graph")
    illegal, chosen = graph.locator(".lw-illegal").first, graph.locator(".lw-chosen").first
    assert "fadd <3 x float> %row, %v" in illegal.text_content()
    assert "fadd float %row.i0, %v.i0" in chosen.text_content()
    plain = graph.locator(".lw-term:not(.lw-chosen, .lw-illegal)").first
    assert len({painted(row.locator("rect"), "fill") for row in (illegal, chosen, plain)}) == 3
    faults = graph.evaluate("""svg => {
        const box = element => element.getBoundingClientRect(), all = (root, what) => [...root.querySelectorAll(what)];
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        const overlapping = things => things.filter(a => things.some(b => a != b && meet(box(a), box(b))));
        const outside = text => box(text).right > box(text.closest('.lw-class').querySelector('.lw-frame')).right;
        const texts = all(svg, 'text');
        return [...overlapping(all(svg, '.lw-frame')), ...overlapping(texts), ...texts.filter(outside),
                ...texts.filter(text => box(text).height < 10)].map(element => element.outerHTML);
    }""")
    assert faults == []


def names_stay_text(page):
    views = (output(page, name).locator(".jp-RenderedHTML") for name in ("names", "displays", "error"))
    shown = [words for each in views for words in each.all_inner_texts()]
    assert len(shown) == 10
    assert [words for words in shown if "<script>" not in words and "a&amp;b.ll" not in words] == []
    assert MARKUP in output(page, "names").inner_text()
    assert page.locator(".jp-OutputArea :is(script, img, mjx-container)").count() == 0
    assert page.evaluate("hits") == 0


def a_wrong_rule_names_its_cell(page):
    said = output(page, "rule").inner_text()
    assert f"<cell In[{list(CELLS).index('rule') + 1}]>:3: error: the rule 'halve' is rejected" in said
    assert "before udiv i3(x, 2)" in said and "Traceback" not in said


def colours_follow_the_theme(page):
    for theme, sign in (("Dark", 1), ("Light", -1)):
        lab.set_theme(page, theme)
        pane, term = output(page, "sides").locator(".lw-pane").first, output(page, "graph").locator(".lw-chosen").first
        assert sign * (brightness(painted(pane, "color")) - brightness(painted(pane, "backgroundColor"))) > 150
        assert sign * (brightness(painted(term, "fill")) - brightness(painted(term.locator("rect"), "fill"))) > 150


def test_the_displays_in_jupyterlab(page):
    """One test, so that parallel workers do not each start a server and a browser."""
    pointing_marks_the_source_line(page)
    operands_stay_in_sight(page)
    the_graph_is_readable(page)
    names_stay_text(page)
    a_wrong_rule_names_its_cell(page)
    colours_follow_the_theme(page)
    assert all(url.startswith(("http://127.0.0.1:", "data:", "blob:")) for url in page.requested)
