import os
import shutil

import pytest
from hypothesis import settings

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


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="write the expected output of file tests anew")
