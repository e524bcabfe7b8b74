"""Races and the daily on a phone: each page fits the screen with its buttons."""

from tests.demo.stage import staged
from tests.loopback.waiting import answer_to

FIFTY = tuple(f"{number:02} Wolfeschlegelstein-Bergerdorf" for number in range(50))


async def test_the_lobby_the_scoreboard_and_a_run_each_fit(browser):
    async with staged(FIFTY, browser=browser) as stage:
        host, rival, *_, watcher = stage.members
        lobby = await stage.lobby("yacht", 49, pace="together")
        phone = await stage.window(watcher)
        assert not (await phone.measure(lobby)).hidden

        await stage.press("Start", host)
        for member, dice, box in ((rival, "23456", "large_straight"), (host, "66666", "yacht")):
            view = (await stage.press("Play", member)).reply
            stage.load_dice(dice)
            await stage.rest(member)
            await answer_to(member.press(view, "Roll"))
            await stage.rest(member)
            await answer_to(member.choose_id(view, view.menus[0]["custom_id"], box))
        scoreboard = await stage.until(
            lambda: "+50" in (found := stage.newest("Play")).text and found, "shouts"
        )
        assert (await phone.measure(scoreboard)).fits and "41 more" in scoreboard.text

        await phone.become(host)
        assert not (await phone.measure(view)).hidden and "Large straight · +40" in view.text
        stage.load_dice("66123")
        await answer_to(host.press(view, "Roll"))
        assert not (await phone.measure(view)).hidden and view.button("Keep")


async def test_the_daily_fits_and_the_demo_can_skip_to_its_end(browser):
    async with staged(FIFTY[:1], browser=browser) as stage:
        phone = await stage.window()
        await phone.type("/daily")
        await phone.button("Roll").click()
        view = await stage.until(lambda: stage.newest("A"), "dice")
        assert not (await phone.measure(view)).hidden

        await phone.page.get_by_role("button", name="New game").click()
        await phone.page.get_by_role("option", name="Skip to the next day").click()

        final = await stage.until(lambda: stage.newest("Play today"), "the final scoreboard")
        assert "wins" in final.text and (await phone.measure(final)).fits
