import os

import pytest

from tests.demo.stage import CHROMIUM, staged


@pytest.fixture
def browser_is_there():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("TEST_REQUIRE_BROWSER") else pytest.skip)("Chromium is not on PATH")


@pytest.fixture
async def stage():
    async with staged() as stage:
        yield stage


@pytest.fixture
async def phone(browser_is_there, stage):
    """Ana's window."""
    return await stage.window()
