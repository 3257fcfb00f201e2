import os

import pytest

from tests.spirv import backend, driver


@pytest.fixture(scope="session")
def compile_and_validate(tool):
    for name in backend.TOOLS:
        tool(name)
    return backend.compile_and_validate


@pytest.fixture(scope="session")
def device():
    """Mesa's CPU Vulkan driver. Without it the test is skipped, except in CI."""
    try:
        found = driver.Device()
    except (ImportError, OSError) as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs 'vulkan' and mesa-vulkan-drivers: {error}")
    yield found
    found.close()
