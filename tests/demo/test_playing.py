"""The real bot, played in Chromium in real time."""

import asyncio
import json
import re
import sys

import pytest
from playwright.async_api import expect

from bot.demo.loopback.interactions import COMPONENT
from tests.demo.stage import LONG_NAMES, Window, staged
from tests.loopback.launch import __file__ as launcher
from tests.loopback.thumbs import THUMB
from tests.loopback.waiting import PATIENCE

TAP_GAP_SECONDS = 0.06
GUARDED_DEMO = """
import runpy, sys
sys.addaudithook(runpy.run_path(sys.argv[1])["refuse_other_hosts"])
from bot.cli.main import main
sys.exit(main(["demo", "--no-browser"]))
"""


def pressed(stage):
    return [each.data["custom_id"] for each in stage.world.interactions.values() if each.kind == COMPONENT]


async def ana_has_thrown(stage, **options):
    stage.load_dice("12346")
    board = await stage.table("pokerdice", **options)
    await stage.press("Roll")
    return board


async def test_a_newcomer_plays_in_two_clicks_and_nothing_leaves_the_machine_or_stays_on_it(
    browser, tmp_path
):
    settings = {
        "TMPDIR": str(tmp_path),
        "DISCORD_TOKEN": "not-to-be-used",
        "DATABASE_URL": "sqlite:///real.db",
    }
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-c", GUARDED_DEMO, launcher, cwd=tmp_path, env=settings, **pipes
    )
    try:
        address = re.search(r"http://127\.0\.0\.1\S+", (await demo.stdout.readline()).decode())[0]
        phone = await Window.open(browser, address)
        async with phone.page:
            await expect(phone.page.get_by_text("A simulation")).to_be_in_viewport(ratio=1)
            await phone.page.get_by_role("button", name="Play Poker Dice").first.tap()
            await phone.button("Start").tap()
            await expect(phone.button("Roll")).to_be_in_viewport(ratio=1)
            await asyncio.sleep(THUMB)
            await phone.button("Roll").tap()
            await expect(phone.button("A").locator("img")).not_to_have_js_property("naturalWidth", 0)
            await expect(phone.page.get_by_label("Send")).to_be_in_viewport(ratio=1)
            assert not phone.errors
            demo.terminate()
            await expect(phone.notice).to_contain_text("The demo has ended")
        _, log = await asyncio.wait_for(demo.communicate(), PATIENCE)
    finally:
        if demo.returncode is None:
            demo.kill()
    assert (demo.returncode, log) == (0, b"")
    assert not list(tmp_path.iterdir())


async def test_quick_taps_reach_the_bot_in_order_with_the_ids_that_were_drawn(stage, phone):
    board = await ana_has_thrown(stage)
    drawn = [board.button(letter) for letter in "CAB"]
    earlier = len(pressed(stage))
    for letter in "CAB":
        box = await phone.button(letter).bounding_box()
        await phone.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        await asyncio.sleep(TAP_GAP_SECONDS)
    await stage.until(lambda: not set(drawn) & set(board.buttons.values()), "three holds")
    assert pressed(stage)[earlier:] == drawn

    stage.load_dice("55 66")
    roll, earlier = board.button("Roll"), len(pressed(stage))
    await phone.page.mouse.dblclick(*await phone.centre_of("Roll"), delay=20)
    await stage.until(lambda: len(pressed(stage)) == earlier + 2, "both halves of a double tap")
    assert pressed(stage)[earlier] == roll
    await stage.settle()
    assert list(stage.loaded) == [6, 6]


async def test_a_second_tap_lands_on_what_was_drawn_after_the_first(stage, phone):
    board = await ana_has_thrown(stage)
    hold, earlier = board.button("A"), len(pressed(stage))

    await phone.page.touchscreen.tap(*await phone.centre_of("A"))
    await expect(phone.button("A")).not_to_have_attribute("data-press", hold)
    release = board.button("A")
    await phone.page.touchscreen.tap(*await phone.centre_of("A"))

    await stage.until(lambda: len(pressed(stage)) == earlier + 2, "both taps")
    assert pressed(stage)[earlier:] == [hold, release]


async def test_a_redraw_does_not_eat_a_tap_in_progress(stage, phone):
    board = await ana_has_thrown(stage)
    drawn = board.button("Stand")
    await phone.page.mouse.move(*await phone.centre_of("Stand"))
    await phone.page.mouse.down()
    await stage.press("Stand")
    stage.members[2].say(stage.channel, "This would push the button away")
    earlier = len(pressed(stage))
    await phone.settle()
    await phone.page.mouse.up()
    await expect(phone.channel).to_contain_text("This would push")
    await stage.until(lambda: pressed(stage)[earlier:], "the tap")
    assert pressed(stage)[earlier:] == [drawn]


async def test_two_windows_share_the_table_and_keep_private_answers_apart(stage, phone):
    ana, ben = stage.members[:2]
    other = await stage.window(ben, theme="light")
    board = await ana_has_thrown(stage)

    before = board.button("A")
    reaction = phone.message(board).get_by_label("Reaction 🇦")
    await reaction.tap()
    await expect(reaction).to_have_attribute("aria-pressed", "true")
    await expect(other.message(board).get_by_label("Reaction 🇦")).to_contain_text("2")
    await expect(other.button("A")).not_to_have_attribute("data-press", before)
    await reaction.tap()
    await expect(other.button("A")).to_have_attribute("data-press", before)

    await other.page.get_by_label("Language").select_option(label="Português")
    await other.type("/aces start")
    await expect(other.channel).to_contain_text("Only you can see this")
    asked = list(stage.world.interactions.values())[-1]
    assert (asked.member, asked.payload()["locale"], ana.locale) == (ben, "pt-BR", "en-GB")
    await expect(phone.message(asked.reply)).to_have_count(0)

    await other.message(asked.reply).get_by_role("link").first.click()
    await expect(other.message(board)).to_be_focused()
    await phone.become(ben)
    await phone.button("Dismiss").click()
    await expect(other.message(asked.reply)).to_have_count(0)

    await other.page.reload()
    await expect(other.page.get_by_label("Play as")).to_have_value(str(ben.id))


async def test_a_match_is_typed_played_and_saved_by_keyboard_alone(stage, phone):
    keys = phone.page.keyboard

    async def tab_to(label, key="Tab"):
        await expect(phone.button(label)).to_be_visible()
        await stage.rest()
        await phone.settle()
        for _ in range(25):
            if await phone.button(label).evaluate("button => button === document.activeElement"):
                return
            await keys.press(key)
        pytest.fail(f"{key} never came to {label}")

    await keys.type("/pokerd")
    await keys.press("Tab")
    await expect(phone.line).to_have_value("/pokerdice start ")
    await keys.type("rounds:2 clock 10\n")
    await expect(phone.notice).to_contain_text("rounds must be a whole number")
    await expect(phone.line).to_have_value("/pokerdice start rounds:2 clock 10")
    for _ in " 10":
        await keys.press("Backspace")
    await keys.type(":100\n")
    lobby = await stage.until(lambda: stage.newest("Start"), "the lobby")
    given = lobby.interaction.data["options"][0]["options"]
    assert {option["name"]: option["value"] for option in given} == {"rounds": 2, "clock": 100}

    ben = stage.members[1]
    stage.load_dice("66666 12346 12346 66666")
    await stage.press("Join", ben)
    await tab_to("Start", "Shift+Tab")
    await keys.press("Enter")
    await tab_to("Roll")
    await keys.press("Enter")
    await stage.until(lambda: stage.board.button("Stand"), "Ana's throw")
    await stage.settle()
    await tab_to("Stand")
    await keys.press("Space")
    await stage.until(lambda: stage.on_turn is ben, "Ben's turn")
    for label in ("Roll", "Stand") * 2:
        await stage.press(label, ben)
    await stage.press("Roll")
    await expect(phone.message(stage.board).locator(":focus")).to_contain_text("Stand")  # A board later.
    await stage.rest()
    await keys.press("Enter")

    await expect(phone.button("Rematch")).to_be_visible()
    await keys.type("/table record\n")
    await expect(phone.channel.get_by_role("link", name=".json")).to_be_visible()
    for _ in range(6):
        if await phone.page.locator("a[download]:focus").count():
            break
        await keys.press("Shift+Tab")
    async with phone.page.expect_download() as downloading:
        await keys.press("Enter")
    record = json.loads((await (await downloading.value).path()).read_text())
    assert record["throws"][0]["dice"] == [6] * 5
    await phone.settle()
    assert await phone.page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")


async def test_a_full_table_of_long_names_never_runs_off_the_side(browser):
    async with staged(LONG_NAMES, browser=browser) as stage:
        board = await ana_has_thrown(stage, seats=12)
        phone = await stage.window(stage.on_turn)
        assert (await phone.measure(board)).room == 624
        for part in ("html", "header", "#channel", "footer"):
            await expect(phone.page.locator(part)).to_have_js_property("scrollWidth", 390)
        assert (await phone.message(board).locator(".container > .text").first.bounding_box())["width"] == 282
