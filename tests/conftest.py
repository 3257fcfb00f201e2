import errno
import os
import shutil
import subprocess

import pytest
from hypothesis import settings

from tests.dxil.build import referee

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def tool():
    """Find a program. Without it the test is skipped, except in CI, which must run every test."""

    def find(name):
        found = shutil.which(name)
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return found

    return find


@pytest.fixture(scope="session")
def dxc():
    """The referee `dxc.py`, from $SHARED or ../shared. Without it the test is skipped, except in CI."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    module = referee("dxc")
    if not module:
        give_up("dxc/dxc.py is neither in $SHARED nor in ../shared")
    try:
        module.version()
    except (OSError, subprocess.CalledProcessError) as error:
        give_up(f"DXC's library cannot be loaded: {error}")
    return module


@pytest.fixture(scope="session")
def vkd3d(dxc, tool):
    """The referee `vkd3d.py`, which fetches its compiler with apt at its first use."""
    tool("apt-get")
    module = referee("vkd3d")
    try:
        module.compiler()
    except OSError as error:
        if error.errno != errno.ENOTEMPTY:  # another worker fetched it at the same time
            raise
    return module


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="write the expected output of file tests anew")
