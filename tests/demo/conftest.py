"""One Chromium serves all these tests, so they and their fixtures share its event loop."""

import os

import pytest
import pytest_asyncio

from tests.demo.stage import CHROMIUM, chromium, staged


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest.fixture(scope="session")
def browser_is_there():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("TEST_REQUIRE_BROWSER") else pytest.skip)("Chromium is not on PATH")


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def browser(browser_is_there):
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def stage():
    async with staged() as stage:
        yield stage


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browser, stage):
    """Ana's window."""
    stage.browser = browser
    return await stage.window()
