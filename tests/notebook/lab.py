"""A JupyterLab of our own on the loopback address, and a browser that drives it."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 240  # seconds, for a machine that is busy with other tests

_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


def environment(home):
    """For a kernel or a server that imports this clone, and reads none of the user's settings."""
    names = ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")
    roots = os.pathsep.join(str(ROOT / folder) for folder in (".", "frontend", "egraph", "extract"))
    return {"PYTHONPATH": roots, **{name: str(home / name.lower()) for name in names}}


@contextmanager
def server(folder, home):
    """Serve a folder. Gives a function from a notebook's path to its address."""
    env, token = os.environ | environment(home), secrets.token_hex()
    for name, settings in _SETTINGS.items():
        path = Path(env["JUPYTER_CONFIG_DIR"], f"lab/user-settings/@jupyterlab/{name}.jupyterlab-settings")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={token}"]
    options += ["--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    log = home / "lab.log"
    with log.open("w") as output:
        command = [sys.executable, "-m", "jupyterlab", *options]
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE
        while "is running at" not in log.read_text():
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        url = json.loads(next(Path(env["JUPYTER_RUNTIME_DIR"]).glob("jpserver-*.json")).read_text())["url"]
        yield lambda path: f"{url}doc/tree/{path}?token={token}"
    finally:
        process.terminate()
        process.wait(PATIENCE)


def run_all(page, address):
    """Open a notebook and run its cells, each in its turn, so that one that is meant to fail stops no other."""
    page.set_default_timeout(PATIENCE * 1000)
    page.goto(address)
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'")
    page.evaluate("""async () => {
        const notebook = jupyterapp.shell.currentWidget.content;
        jupyterapp.shell.collapseLeft();
        for (let index = 0; index < notebook.widgets.length; index++) {
            notebook.activeCellIndex = index;
            await jupyterapp.commands.execute('notebook:run-cell');
        }
    }""")


def set_theme(page, theme):
    """`theme` is Light or Dark."""
    page.evaluate("theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", f"JupyterLab {theme}")
    page.wait_for_selector(f'body[data-jp-theme-name="JupyterLab {theme}"]', state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")
