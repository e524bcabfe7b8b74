"""The player on turn sees all that they need, with the buttons, on one phone screen."""

import pytest
from playwright.async_api import expect

from tests.demo.stage import LONG_NAMES, staged


async def seen_by_the_player_on_turn(stage):
    """The board's text, having checked that no control has left the screen, and the lines that have."""
    phone = stage.windows[0] if stage.windows else await stage.window()
    await phone.become(stage.on_turn)
    measure = await phone.measure(stage.board)
    shown = await phone.message(stage.board).inner_text()
    for line in measure.hidden:
        shown = shown.replace(line, "", 1)
    assert "▶" in shown and "Join" in shown
    return shown, measure


@pytest.mark.parametrize(
    ("options", "needed"), [({}, "to beat"), ({"mode": "chicago", "faces": "cards"}, "Target")]
)
@pytest.mark.parametrize("seats", [2, 12])
async def test_poker_dice(browser, seats, options, needed):
    async with staged(LONG_NAMES, browser=browser) as stage:
        stage.load_dice("66554" + "12346" * (seats - 2) + "33322")
        await stage.table("pokerdice", seats, **options)
        for _ in range(seats - 1):
            await stage.press("Roll")
            await stage.press("Stand")
        await stage.press("Roll")

        shown, measure = await seen_by_the_player_on_turn(stage)

        assert all(words in shown for words in (needed, "Full house", "throw 1 of 3", "time runs out"))
        assert options or "Two pair, sixes and fives" in shown
        assert seats > 2 or not measure.hidden


@pytest.mark.parametrize("seats", [2, 8])
async def test_aces(browser, seats):
    async with staged(LONG_NAMES, browser=browser) as stage:
        stage.load_dice("6" + "1" * (seats - 1) + "23333 5333 133 33" + "125333 233 53 3")
        await stage.table("aces", seats, lives=5)
        for _ in range(3):
            assert (await seen_by_the_player_on_turn(stage))[1].fits
            await stage.press("Roll")


@pytest.mark.parametrize("seats", [2, 12])
async def test_mia(browser, seats):
    async with staged(LONG_NAMES, browser=browser) as stage:
        stage.load_dice("6" + "1" * (seats - 1) + "31")
        await stage.table("mia", seats, lives=5)
        view = (await stage.press("Roll")).reply
        phone = await stage.window(stage.on_turn)
        assert not (await phone.measure(view)).hidden
        await stage.press("Claim 31")
        for _ in range(seats - 1):
            await stage.press("Pass")

        shown, measure = await seen_by_the_player_on_turn(stage)

        assert all(words in shown for words in ("claims", "Roll", "Pass as", "Doubt", "time runs out"))
        assert seats > 2 or not measure.hidden


@pytest.mark.parametrize("seats", [2, 12])
async def test_liars_dice(browser, seats):
    async with staged(LONG_NAMES, browser=browser) as stage:
        stage.load_dice("6" + "1" * (seats - 1) + "12345" * seats)  # A one adds a line to the private dice.
        await stage.table("liarsdice", seats)
        for _ in range(4):
            await stage.press("Raise")

        shown, measure = await seen_by_the_player_on_turn(stage)

        needed = ("bids 1", f"{5 * seats} dice in play", "Raise", "Doubt", "Peek", "time runs out")
        assert all(words in shown for words in needed)
        assert seats > 2 or not measure.hidden

        view = (await stage.press("Peek")).reply
        assert not (await stage.windows[0].measure(view)).hidden


@pytest.mark.parametrize("seats", [2, 12])
async def test_a_new_round_of_liars_dice_shows_the_verdict_the_buttons_and_the_new_dice(browser, seats):
    async with staged(LONG_NAMES, browser=browser) as stage:
        await stage.table("liarsdice", seats)
        await stage.press("Raise")
        await stage.press("Doubt")
        await stage.until(lambda: stage.board and "round 2" in stage.board.text, "the second round")

        shown, _ = await seen_by_the_player_on_turn(stage)

        phone = stage.windows[0]
        assert all(words in shown for words in ("dice in play", "Raise"))
        for words in ("was right", "round 2 · your dice"):
            await expect(phone.channel.get_by_text(words).last).to_be_in_viewport(ratio=1)
