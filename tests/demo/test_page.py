"""What the page does with messages that are written for the purpose."""

import time

from playwright.async_api import expect

from bot.demo.loopback.bodies import COMPONENTS_V2


def card(*parts):
    return {"flags": COMPONENTS_V2, "components": [{"type": 17, "components": list(parts)}]}


def row(*parts):
    return {"type": 1, "components": list(parts)}


def menu(custom_id):
    options = [{"label": f"Bid {n}", "value": f"v{n}", "description": f"<i>{n}</i> dice"} for n in range(25)]
    return row({"type": 3, "custom_id": custom_id, "placeholder": "Your bid", "options": options})


async def test_a_menu_sends_the_choice_that_was_drawn_and_a_disabled_button_nothing(stage, phone):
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
    await expect(clock).not_to_have_text(await clock.inner_text())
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
