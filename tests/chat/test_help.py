"""`/help` and the rules: their chapters, whose options those follow, and who sees them turn."""

import pytest

from bot.games.catalog import GAMES


async def chapters(member, command):
    first = await member.run(command)
    return [first, *[await member.press(button["label"], first) for button in first.buttons]]


async def whole(member, command):
    return "\n".join(each.text for each in await chapters(member, command))


@pytest.mark.parametrize("command", ["help", *(f"{game} rules" for game in GAMES)])
async def test_one_private_message_turns_to_each_chapter_and_back(room, ana, command):
    first, *further = await chapters(ana, command)

    assert first.private and {each.id for each in further} == {first.id} and not room.messages
    assert len({each.text for each in (first, *further)}) == len(first.buttons) + 1
    assert first.text.startswith((await ana.press("Basics", further[-1])).text)
    assert any("`/table finish`" in each and "`/table leave` concedes" in each for each in further)


async def test_help_names_every_command(room, manager):
    text = await whole(manager, "help")

    for command in manager.actor.available_commands(room.channel):
        assert command == "help" or f"/{command.split()[0]}" in text


@pytest.mark.parametrize(("game", "buttons"), [("mia", "Roll Pass Doubt"), ("yacht", "Roll Undo")])
async def test_the_basics_explain_the_moves(ana, game, buttons):
    basics = await ana.run(f"{game} rules")

    assert all(f"**{label}**" in basics.markdown for label in buttons.split())


async def test_the_rules_follow_the_open_table(ana, ben):
    await ana.run("aces start", lives=4, dice=2)

    rules = await ben.run("aces rules")
    assert "4 lives" in rules and "2 dice" in rules
    assert "3 rounds" in await ben.run("pokerdice rules")


async def test_further_chapters_keep_the_options_of_the_first(club, ana):
    await ana.run("pokerdice start", ranking="straight-high", points="800 700 600 500 400 300 200 100")
    basics = await ana.press("Rules")
    await ana.press("Leave")
    await club.restart()

    hands = await ana.press("Hands", basics)

    assert "600" in hands.lines("straight")[0] and "500" in hands.lines("full house")[0]
    assert "Every hand scores" in await ana.press("Basics", hands)


async def test_rules_are_private_from_a_lobby_and_public_on_request(room, ana, ben):
    await room.gather("aces", ana, mode="loses")

    privately, publicly = await ben.press("Rules"), await ben.run("aces rules", public=True)

    assert privately.private and not publicly.private
    assert "last ace loses" in privately and privately.text == publicly.text


async def test_a_public_sheet_turns_for_nobody_and_gives_a_private_copy(room, ana, ben):
    sheet = await ana.run("yacht rules", public=True)

    for member in (ana, ben):
        copy = await member.press("Boxes", sheet)
        assert copy.private and "Full house" in copy and room.messages == [sheet]


async def test_a_button_from_another_release_is_refused_or_shows_the_basics(club, ana):
    sheet = await ana.run("aces rules")

    for details in ("", ":craps", ":aces:7", ":aces:x", ":aces::9", ":pokerdice::::::1/2"):
        assert "no longer" in await club.refusal(ana.press_id(f"d1:chapter:1{details}", sheet))
    assert "last ace wins" in await ana.press_id("d1:chapter:9:aces", sheet)
