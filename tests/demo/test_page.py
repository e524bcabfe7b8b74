"""What the page does with messages that are written for the purpose."""

import time

from playwright.async_api import expect

from bot.demo.loopback.bodies import COMPONENTS_V2, EPHEMERAL
from bot.demo.loopback.interactions import DEFER_UPDATE


def card(*parts):
    return {"flags": COMPONENTS_V2, "components": [{"type": 17, "components": list(parts)}]}


def row(*parts):
    return {"type": 1, "components": list(parts)}


def menu(custom_id):
    options = [{"label": f"Bid {n}", "value": f"v{n}", "description": f"<i>{n}</i> dice"} for n in range(25)]
    return row({"type": 3, "custom_id": custom_id, "placeholder": "Your bid", "options": options})


async def test_a_menu_sends_the_choice_that_was_drawn_and_a_disabled_button_nothing(stage, phone):
    stage.channel.guild.available = False  # The bot's answers would update the message.
    off = row({"type": 2, "style": 1, "label": "Doubt", "custom_id": "doubt", "disabled": True})
    message = stage.channel.post(stage.world.bot, card(menu("first"), off), {})
    await phone.button("Doubt").click(force=True)
    await phone.button("Your bid").tap()
    message.edit(card(menu("second"), off), {})
    await phone.page.get_by_role("option", name="Bid 24 <i>24</i> dice").tap()

    await expect(phone.button("Your bid")).to_have_attribute("data-menu", "second")
    await phone.button("Your bid").focus()
    for key in ("Enter", "Escape", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        await phone.page.keyboard.press(key)
    await stage.until(lambda: len(stage.world.interactions) == 2, "both choices")
    sent = [(each.data["custom_id"], each.data["values"]) for each in stage.world.interactions.values()]
    assert sent == [("first", ["v24"]), ("second", ["v2"])]
    await expect(phone.button("Your bid")).to_be_focused()


async def test_a_menu_keeps_its_pick_and_that_option_is_dead_until_the_message_is_updated(stage, phone):
    stage.channel.guild.available = False  # So the bot hears nothing, and the test answers in its place.
    message = stage.channel.post(stage.world.bot, card(menu("bid")), {})

    async def pick(*labels):
        for label in labels:
            await phone.button("Your bid").tap()
            await phone.page.get_by_role("option", name=f"{label} <i>").tap()

    def picks():
        return [each.data["values"][0] for each in stage.world.interactions.values()]

    await pick("Bid 3")
    (first,) = await stage.until(lambda: list(stage.world.interactions.values()), "the pick")
    first.answer(DEFER_UPDATE, {}, {})
    assert "that option is dead" in stage.world.problems.pop()
    await expect(phone.button("Your bid")).to_have_text("Bid 3")
    await pick("Bid 3", "Bid 4")
    await expect(phone.button("Your bid")).to_have_text("Bid 4")
    assert picks() == ["v3", "v4"]

    message.edit({}, {})
    await expect(phone.button("Your bid")).to_have_text("Your bid")
    await pick("Bid 4")
    await stage.until(lambda: picks() == ["v3", "v4", "v4"], "the same pick again")


async def test_a_relative_time_stands_still_until_its_message_is_drawn_again(stage, browser):
    async with await browser.new_page() as page:
        await page.clock.install()
        await page.goto(stage.url)
        due = f"<t:{int(time.time()) + 3 * 3600}:R>"
        message = stage.channel.post(stage.world.bot, {"content": due}, {})
        clock = page.locator(".text time")
        await expect(clock).to_have_text("in 3 hours")

        await page.clock.fast_forward(3600 * 1000)
        assert await clock.inner_text() == "in 3 hours"

        message.edit({"content": f"Ends {due}"}, {})
        await expect(clock).to_have_text("in 2 hours")


async def test_an_unasked_private_message_comes_to_its_reader_alone_and_goes_when_deleted(stage, phone):
    other = await stage.window(stage.members[1])
    first = stage.members[1].say(stage.channel, "The first line")
    asked = (await stage.command("aces rules")).interaction
    asked.sent_at -= 60
    for number in range(30):
        stage.members[1].say(stage.channel, f"Line {number}")
    await expect(phone.channel.get_by_text("Line 29")).to_be_in_viewport()
    await phone.message(first).scroll_into_view_if_needed()
    await phone.settle()

    hook = f"/webhooks/1/{asked.token}"
    sent = stage.world.request("POST", hook, body={"content": "Your new dice", "flags": EPHEMERAL})
    dice = stage.club.messages[int(sent.json["id"])]
    await expect(phone.channel.locator(".message").last).to_contain_text("Your new dice")
    await expect(phone.message(dice)).to_contain_text("Only you can see this")
    await expect(phone.message(dice)).not_to_contain_text("used")
    await phone.settle()
    await expect(phone.message(first)).to_be_in_viewport()
    await expect(other.message(dice)).to_have_count(0)

    assert stage.world.request("DELETE", f"{hook}/messages/{dice.id}").status == 204
    await expect(phone.message(dice)).to_have_count(0)
    await expect(phone.message(asked.reply)).to_have_count(1)


async def test_chat_links_clocks_scrolling_and_themes(stage, phone):
    markup = "<img src=x onerror=alert(1)> **bold** <@1>"
    await phone.type(markup)
    await expect(phone.channel.locator(".text")).to_have_text(markup)
    (first,) = stage.channel.messages.values()
    await phone.button("Message actions").click()
    await phone.page.get_by_role("option", name="Copy message link").click()
    await expect(phone.notice).to_have_text("Link copied.")
    link = await phone.page.evaluate("navigator.clipboard.readText()")
    assert link == f"https://discord.com/channels/{stage.channel.guild.id}/{stage.channel.id}/{first.id}"

    for number in range(30):
        stage.members[1].say(stage.channel, f"Line {number}")
    stage.channel.post(stage.world.bot, {"content": f"[Back]({link}) <t:{int(time.time()) + 50}:R>"}, {})
    clock = phone.channel.locator(".text time")
    await expect(clock).to_be_in_viewport()
    await phone.page.get_by_label("Language").select_option(label="Deutsch")
    await expect(clock).to_contain_text("Sekunden")

    await phone.channel.get_by_role("link", name="Back").click()
    stage.members[1].say(stage.channel, "One more")
    await expect(phone.channel).to_contain_text("One more")
    await expect(phone.message(first)).to_be_in_viewport()
    assert phone.page.url == stage.url
    await stage.command("aces start")  # One's own lobby is shown, wherever one had scrolled to.
    await expect(phone.button("Start")).to_be_in_viewport(ratio=1)

    body = phone.page.locator("body")
    await expect(body).not_to_have_css("background-color", "rgb(255, 255, 255)")
    await phone.page.get_by_label("Switch theme").click()
    await expect(body).to_have_css("background-color", "rgb(255, 255, 255)")
