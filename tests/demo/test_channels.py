"""Moving between channels and threads."""

from playwright.async_api import expect


async def test_a_visitor_starts_a_thread_and_plays_there(stage, phone):
    await phone.page.get_by_role("button", name="New game").click()
    await phone.page.get_by_role("option", name="Start a thread").click()
    [thread] = await stage.until(lambda: stage.threads, "a thread")
    await phone.arrival_in(thread)
    await phone.type("/aces start")
    there = stage.at(thread)
    lobby = await there.until(lambda: there.newest("Join"), "a lobby in the thread")
    assert (await phone.measure(lobby)).room == 624
    await phone.type("/roll private:true")
    await expect(phone.channel).to_contain_text("Only you can see this")

    await phone.page.get_by_role("button", name="Back to").click()
    await expect(phone.channel).to_have_text("Ana started a thread: Thread 1")
    await phone.channel.get_by_role("link").click()
    await expect(phone.message(lobby)).to_be_visible()
    await phone.page.reload()
    await expect(phone.message(lobby)).to_be_visible()

    thread.delete()
    await phone.arrival_in(stage.channel)


async def test_mentions_and_links_open_their_channel(stage, browser):
    club, bot, ben = stage.club, stage.world.bot, stage.members[1]
    thread = stage.channel.start_thread(bot, "Table 1")
    first, *_ = [ben.say(thread) for _ in range(30)]
    link = {"type": 2, "style": 5, "label": "Go there", "url": club.link_to(first)}
    body = {
        "content": f"<@&{club.role.id}> <#{thread.id}>",
        "components": [{"type": 1, "components": [link]}],
    }
    call = club.general.post(bot, body, {})
    stage.browser = browser
    phone = await stage.window(ben, channel=club.general)
    await expect(phone.message(call)).to_contain_text("@Dice #Table 1")
    await expect(phone.message(call)).to_have_class("message pinged")

    await phone.channel.get_by_role("link", name="Table 1").click()
    await expect(phone.channel.get_by_role("article").last).to_contain_text("Good luck!")
    await expect(phone.message(first)).not_to_be_in_viewport()

    await phone.go(club.general)
    await phone.channel.get_by_role("link", name="Go there").click()
    await expect(phone.message(first)).to_be_in_viewport()
