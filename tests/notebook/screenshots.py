"""Run the manual's notebooks in JupyterLab, and save each output as a picture, in both themes.

    python -m tests.notebook.screenshots FOLDER [NOTEBOOK...]

`tour-0-light.png` is notes/side-by-side.png.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.notebook import lab


def main(out, *names):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        home, copy = Path(scratch), Path(scratch, "clone")  # JupyterLab saves what it runs
        for folder in ("notes", "tests/shaders"):
            shutil.copytree(lab.ROOT / folder, copy / folder)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with lab.server(copy, home) as address:
            for name in names or sorted(path.stem for path in copy.glob("notes/*.ipynb")):
                page = browser.new_page(viewport={"width": 1440, "height": 1500})
                lab.run_all(page, address(f"notes/{name}.ipynb"))
                for theme in ("Light", "Dark"):
                    lab.set_theme(page, theme)
                    cells = page.locator(".jp-CodeCell:has(.jp-OutputArea-child)").filter(visible=True).all()
                    for number, cell in enumerate(cells):
                        for line in cell.locator(".lw-pane + .lw-pane [data-line]", has_text="%sum.i1 =").all()[:1]:
                            line.hover(position={"x": 90, "y": 8})
                        cell.screenshot(path=Path(out, f"{name}-{number}-{theme.lower()}.png"))
                page.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
