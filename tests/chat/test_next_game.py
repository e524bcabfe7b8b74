"""From one match to the next: the menus of games, and a lobby that its host changes."""

import pytest


def choices(message):
    return {
        each["label"]: each["description"] for menu in message.buttons for each in menu.get("options", ())
    }


def crowd(club, count):
    return [club.member(f"Guest{number:02}") for number in range(count)]


async def test_the_next_game_has_the_same_seats_and_follows_house_rules(
    club, room, quick_match, manager, ana, ben, cyd
):
    await manager.run("aces start", dice=2, clock=20)
    await manager.run("settings remember")
    await manager.press("Leave")
    ending = await quick_match(ana, ben)
    assert all(words.startswith("about ") for words in choices(ending).values())
    assert "Only that match's players" in await club.refusal(cyd.choose("Aces"))

    await ben.choose("Aces knockout,")
    lobby = room.lobby

    assert lobby.seated == ["Ana", "Ben"] and "host" in lobby.lines("Ben")[0]
    assert all(words in lobby for words in ("3 lives", "2 dice", "20 seconds"))
    assert choices(lobby)["Aces knockout, with lives"].startswith(
        lobby.lines("seats taken")[0].split(" · ")[1]
    )


async def test_after_an_ending_a_start_command_seats_only_its_caller(quick_match, ana, ben):
    await quick_match(ana, ben)

    assert (await ana.run("aces start")).seated == ["Ana"]


async def test_play_opens_a_lobby_whose_host_picks_the_game(database, club, room, ana, ben):
    before = await ana.run("play")
    await ben.press("Join")
    assert "Only the host" in await club.refusal(ben.choose("Poker Dice"))

    lobby = await ana.choose("Poker Dice: Chicago")

    assert (
        lobby.id == before.id and "Chicago" in lobby and "changed" in lobby and lobby.seated == ["Ana", "Ben"]
    )
    assert "just been changed" in await club.refusal(ben.press("Start", before))
    await club.restart()
    await ben.press("Start")
    assert room.board.offers("Roll") and not room.board.button("Auto")


async def test_the_hosts_start_command_replaces_the_game(club, room, ana, ben):
    await room.gather("aces", ana, ben, pace="auto")
    assert str(room.lobby.id) in await club.refusal(ben.run("pokerdice start"))

    lobby = await ana.run("pokerdice start", rounds=5)

    assert room.messages == [lobby] and "5 rounds" in lobby and lobby.seated == ["Ana", "Ben"]
    assert str(lobby.id) in await club.refusal(ana.run("pokerdice start", rounds=5))
    await ana.press("Start")
    assert "auto" not in room.board and "already has a table" in await club.refusal(ana.run("aces start"))


async def test_those_who_no_longer_fit_are_queued_and_fill_free_seats(club, room, ana):
    guests = crowd(club, 9)
    await room.gather("pokerdice", ana, *guests, computers=1)
    await ana.run("table host", member=guests[8])

    lobby = await guests[8].choose("Aces")
    assert lobby.seated == ["Guest08", "Ana", *(each.name for each in guests[:6])]
    assert lobby.lines("Queued") == ["Queued for a free seat: Guest06 and Guest07"]

    assert (await ana.press("Leave")).seated[-1] == "Guest06"
    lobby = await guests[8].choose("Poker Dice")
    assert len(lobby.seated) == 9 and "Queued" not in lobby


@pytest.mark.parametrize(
    ("game", "seats", "advice"), [("aces", 7, "dice: 1"), ("pokerdice", 5, "mode: points")]
)
async def test_a_lobby_gives_the_advice_that_fits_its_size(room, ana, game, seats, advice):
    await room.gather(game, ana, computers=seats - 2)
    assert advice not in room.lobby

    assert advice in await ana.press("Add computer")
