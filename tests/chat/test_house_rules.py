"""`/settings show`, `remember` and `reset`."""

import pytest
from simcord.backend.errors import SetupError

from tests.chat.test_next_game import choices

COMMANDS = ("show", "remember", "reset", "export", "erase")


async def remember(manager, game, **options):
    await manager.run(f"{game} start", **options)
    answer = await manager.run("settings remember")
    await manager.press("Leave")
    return answer


async def lobby_for(member, game, **options):
    lobby = await member.run(f"{game} start", **options)
    await member.press("Leave")
    return lobby


async def test_house_rules_outlast_a_restart_and_stay_in_their_server_and_game(club, manager, ana):
    elsewhere = await club.new_server()
    assert (await remember(manager, "aces", lives=2, dice=3, clock=45, pace="auto")).private

    await club.restart()

    for shown in (await lobby_for(ana, "aces"), await manager.run("settings show")):
        assert all(words in shown for words in ("2 lives", "3 dice", "45 seconds", "Auto"))
    assert "2 lives" in await ana.run("aces rules")
    assert "60 seconds" in await lobby_for(ana, "pokerdice")
    assert "5 dice" in await lobby_for(ana.at(elsewhere), "aces")


@pytest.mark.parametrize(
    ("game", "house", "given", "shown", "dropped"),
    [
        ("aces", {"dice": 3, "clock": 45}, {"clock": 0}, ["3 dice", "no clock"], "45 seconds"),
        ("aces", {"lives": 2, "dice": 3}, {"mode": "wins"}, ["ace wins", "3 dice"], "2 lives"),
        ("aces", {"mode": "loses", "dice": 3}, {"lives": 4}, ["4 lives", "3 dice"], "ace loses"),
        ("pokerdice", {"points": "987 7 6 5 4 3 2 1", "rounds": 5}, {"mode": "wins"}, ["5 rounds"], "987/"),
        ("pokerdice", {"mode": "chicago", "hints": False}, {"hints": True}, ["7 rounds"], "no hints"),
        ("pokerdice", {"mode": "chicago"}, {"mode": "points"}, ["3 rounds"], "Chicago"),
    ],
)
async def test_house_rules_fill_what_is_omitted_unless_they_conflict(
    manager, game, house, given, shown, dropped
):
    await remember(manager, game, **house)

    lobby = await lobby_for(manager, game, **given)

    assert all(words in lobby for words in shown) and dropped not in lobby


def length(lobby):
    return lobby.lines("seats taken")[0].split(" · ")[1]


@pytest.mark.parametrize(
    ("game", "house", "shown"),
    [
        (
            "aces",
            {"lives": 2, "dice": 2},
            {"Aces": "wins · 2 dice", "Aces knockout,": "2 lives each · 2 dice"},
        ),
        ("aces", {"mode": "loses"}, {"Aces knockout,": "3 lives", "Aces": "ace wins"}),
        (
            "pokerdice",
            {"mode": "chicago", "points": "8 7 6 5 4 3 2 1"},
            {
                "Poker Dice": "3 rounds · most round wins takes the match · ties",
                "Poker Dice for": "3 rounds · most points takes the match · points 8/7",
                "Poker Dice: Chicago": "7 rounds · Chicago",
            },
        ),
        ("mia", {"lives": 5}, {"Mia": "5 lives"}),
    ],
)
async def test_a_menu_choice_has_its_own_mode_and_the_rest_from_the_house(manager, game, house, shown):
    await remember(manager, game, **house)
    lobby = await manager.run("yacht start")

    for label, words in shown.items():
        promised = next(each for name, each in choices(lobby).items() if name.startswith(label))
        lobby = await manager.choose(label)
        assert words in lobby and promised.startswith(length(lobby))


async def test_a_match_that_has_ended_is_remembered_from_any_channel(room, quick_match, manager, ana, ben):
    await quick_match(ana, ben, points="987 7 6 5 4 3 2 1", faces="cards")

    await manager.at(room.neighbour()).run("settings remember")

    lobby = await ana.run("pokerdice start")
    assert "987" in lobby and "card faces" in lobby and "1 round" in lobby


async def test_reset_brings_the_defaults_back(manager):
    await remember(manager, "aces", dice=2)

    await manager.run("settings reset")

    assert "5 dice" in await manager.run("aces start")


async def test_with_no_table_there_is_nothing_to_remember(club, manager):
    assert "no table" in await club.refusal(manager.run("settings remember"))


async def test_settings_take_manage_server_even_where_an_admin_has_opened_them(club, room, moderator, ana):
    with pytest.raises(SetupError, match="not visible"):
        await moderator.run("settings show")

    command = club.backend.find_command("settings", room.guild.id)
    room.guild.set_command_permissions(int(command["id"]), {moderator.actor: True})

    for name in COMMANDS:
        assert "Manage Server" in await club.refusal(moderator.run(f"settings {name}"))
    assert "Manage Server" in await club.refusal(moderator.run("settings forget", member=ana))
    assert "Manage Server" in await club.refusal(moderator.run("settings timezone", zone="UTC"))


async def test_confirm_takes_manage_server_too(club, room, manager, ana):
    questions = [await manager.run("settings erase"), await manager.run("settings forget", member=ana)]

    club.backend.edit_member(room.guild.id, manager.id, {"role_ids": []})

    for question in questions:
        assert "Manage Server" in await club.refusal(manager.press("Confirm", question))
