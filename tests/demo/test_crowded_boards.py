"""At the largest tables, what a player has just done or must decide is on their phone's screen."""

from tests.demo.stage import LONG_NAMES, staged


async def test_any_other_bid_fits_with_the_bid_the_total_and_the_dice(browser):
    async with staged(LONG_NAMES, browser=browser) as stage:
        await stage.table("liarsdice", 12)
        await stage.press("Raise")
        await stage.press("Any other bid…")
        view = stage.newest("6")
        await stage.press("6")
        phone = await stage.window(stage.on_turn)

        assert (await phone.measure(view)).fits and len(view.menus) == 3
        assert all(words in view.text for words in ("bids", "60 dice", "your dice"))


async def test_eight_turns_of_aces_are_on_one_screen(browser):
    async with staged(LONG_NAMES, browser=browser) as stage:
        stage.load_dice("61111111" + "13333 1333 333" * 8)
        await stage.table("aces", 8, lives=5)
        for _ in range(8):
            await stage.press("Roll")
        phone = await stage.window(stage.on_turn)

        assert not (await phone.measure(stage.board)).hidden and stage.board.text.count("threw") == 8


async def test_a_full_lobby_with_a_queue_and_a_fitted_game_keeps_its_title_on_screen(browser):
    async with staged(browser=browser) as stage:
        lobby = await stage.lobby("aces", 12)
        phone = await stage.window()
        for game in ("Aces knockout, with lives", "Liar's Dice"):
            await stage.press(game)
            assert not (await phone.measure(lobby)).hidden and "Fitted" in lobby.text
