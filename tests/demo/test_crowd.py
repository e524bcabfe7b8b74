"""A crowd's night on a phone, from the scheduled call to a table in a thread."""

import re

from playwright.async_api import expect

from tests.demo.stage import LONG_NAMES, staged
from tests.loopback.waiting import answer_to


async def test_from_the_schedule_to_a_table_in_a_thread(browser):
    async with staged(LONG_NAMES, browser=browser) as stage:
        phone = await stage.window()
        await stage.command("settings language", language="de")
        await phone.type("/evening schedule day:Friday time:8pm role:@Dice")
        await stage.until(lambda: stage.newest("Stop"), "the schedule")
        await phone.page.locator("#new-game").click()
        await phone.page.get_by_text("Skip to the weekly night").click()
        await stage.until(lambda: stage.world.pings, "the call")
        lobby = next(each for each in stage.channel.messages.values() if each.menus)
        [join] = (id for id in lobby.buttons.values() if ":join:" in id)
        for member in stage.members:
            await answer_to(member.press_id(lobby, join))
        assert (await phone.measure(lobby)).fits

        await stage.rest()
        await phone.button("Teilen").dblclick()
        await phone.channel.get_by_text(re.compile("#.*Tisch 2")).click()

        await phone.arrival_in(stage.threads[1])
        await expect(phone.channel.get_by_text(re.compile("6 von 8"))).to_be_visible()
        assert len(stage.threads) == 2
