"""A job loads nothing that it does not use, since a cold process pays for each module."""

import re

import pytest

from tests.dxil.build import CONTAINERS

NO_JOB_USES = """
    lark rich pygments mpmath msgspec z3 dask distributed greenlet matplotlib filecheck numpy black difflib
    lanewise.prove lanewise.check.compare lanewise.check.meaning lanewise.check.backend lanewise.check.logical
    lanewise.explain lanewise.notebook lanewise.view lanewise.harvest lanewise.spirv
    lanewise.dxil.clang lanewise.dxil.older lanewise.driver.clang_steps lanewise.driver.older_steps
    lanewise.cli.batch.cache lanewise.cli.batch.cluster lanewise_egraph.rules importlib.metadata
"""
FOR_TEXT = """
    lanewise_frontend.formats.text.parser lanewise_frontend.formats.text.lalr
    lanewise.driver.ir_steps lanewise.passes.legalize
"""
FOR_CONTAINERS = """
    lanewise_frontend.formats.bitcode lanewise_frontend.formats.downgrade lanewise.check.dxil lanewise.dxil
    lanewise.driver.shader lanewise.driver.dxc_steps
"""
FOR_OPTIMIZING = "lanewise.driver.optimizer_steps lanewise.passes.optimize lanewise.passes.schedule"


def loaded(project, *arguments):
    """The modules of the command's own process. The first run may have to build the tables of rules and grammar."""
    assert project.run("legalize", *arguments).returncode == 0
    project.write("listing.py", "import atexit, sys\nfrom lanewise.cli import main\n"
                  "atexit.register(lambda: print(*sys.modules))\nmain()")  # fmt: skip
    return project.run("legalize", *arguments, module="listing").stdout.split()


def among(modules, packages):
    return [name for name in modules if any(re.match(rf"{each}($|\.)", name) for each in packages.split())]


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [("a.dxil -o b.dxil", FOR_TEXT), ("a.ll -o b.ll", FOR_CONTAINERS), ("a.ll -o b.ll -O0", FOR_OPTIMIZING)],
    ids=["container", "text", "text at -O0"],
)
def test_a_job_loads_only_what_it_uses(project, arguments, unused):
    project.write("a.dxil", (CONTAINERS / "careless_sample_ps.dxil").read_bytes())
    project.shader("a.ll")
    modules = loaded(project, *arguments.split())
    assert "lanewise.driver.legalize" in modules
    assert among(modules, f"{NO_JOB_USES} {unused}") == []


def test_the_command_of_a_batch_leaves_the_optimizer_to_its_workers(project):
    project.shader("in/a.ll", name="a")
    project.shader("in/b.ll", name="b")
    modules = loaded(project, "in", "-o", "out", "-j1")
    assert "lanewise.cli.batch.run" in modules
    assert among(modules, f"{NO_JOB_USES} egglog llvmlite lanewise.driver.legalize lanewise.passes") == []
