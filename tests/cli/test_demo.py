"""The demo, played in a real browser as a new user would."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 30_000
QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found:
        (pytest.fail if os.environ.get("TEST_REQUIRE_BROWSER") else pytest.skip)("Chromium is not on PATH")
    return found


@pytest.fixture
def demo_address(chromium, tmp_path):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()
        assert demo.wait() == 0
    assert not list(tmp_path.iterdir())


def test_one_person_plays_a_match_against_a_computer_on_a_phone(chromium, demo_address):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(demo_address)
        channel = page.locator("#channel-message-list")

        def button(label):
            return channel.get_by_role("button", name=re.compile(rf"\b{label}\b"))

        page.locator("#channel-composer-input").fill("/pokerdice start")
        page.get_by_role("option", name=re.compile("pokerdice start")).click()
        page.get_by_role("button", name=re.compile("Run|Send")).last.click()
        button("Add computer").click()
        expect(channel).to_contain_text("2 of 12 seats")
        button("Start").click()

        for number in (1, 2, 3):
            # In round 2 the computer goes first, and nobody refreshes the page.
            expect(channel).to_contain_text(
                re.compile(rf"round {number} of 3.*Ana · \d wins? · to roll", re.S)
            )
            expect(button("Roll")).to_be_in_viewport()
            if number == 1:
                expect(channel).to_contain_text(
                    re.compile(r"in [1-5][1-7] seconds")
                )  # The clock counts down.
            button("Roll").click()
            expect(channel).to_contain_text("throw 1 of 3")
            button("B").click()
            expect(channel).to_contain_text("held: B")
            button("Stand").click()

        expect(button("Rematch")).to_be_visible()
        expect(channel).to_contain_text(re.compile("Secret: [0-9a-f]{64}"))
        dice = channel.locator("img[class*=emoji]").first
        assert dice.evaluate("image => image.naturalWidth") > 0
