"""An evening that fits its group: games that suit its size, seats in turn, and stopping at a loser."""

from tests.chat.club import MINUTE
from tests.chat.test_next_game import choices, crowd


async def test_a_match_until_the_first_is_out_leads_with_its_loser(room, load_dice, ana, ben, cyd, dora):
    load_dice("6111" + "1111" + "1111" + "1111")  # Dora throws the last ace, then Cyd, then Ben.
    await room.start("aces", ana, ben, cyd, dora, until="first", lives=1, dice=1)

    ending = await room.play_out()

    assert ending.text.splitlines()[1:3] == ["Dora loses", "🏆 Ana, Ben and Cyd share the win"]
    assert ending.stars == {"Ana": 1, "Ben": 1, "Cyd": 1, "Dora": 0}


async def test_until_first_implies_lives_in_aces(club, ana):
    assert "`until: first` is for" in await club.refusal(ana.run("aces start", until="first", mode="wins"))
    assert "3 lives each · the first one out loses" in await ana.run("aces start", until="first")


async def test_a_game_from_the_menu_fits_itself_as_people_come_and_go(club, room, ana):
    guests = crowd(club, 3)
    await room.gather("aces", ana, *guests[:2])
    assert "Fitted" not in (before := await ana.choose("Liar's Dice")) and "5 dice each" in before

    lobby = await guests[2].press("Join")
    assert "Fitted to 4 players: 3 dice each" in lobby and choices(lobby)["Liar's Dice"].endswith(
        "seats 12 · 3 dice each"
    )
    assert "just been changed" in await club.refusal(ana.press("Start", before))
    assert "5 dice each" in await guests[2].press("Leave")

    await ana.run("liarsdice start")
    assert "5 dice each" in await guests[2].press("Join")


async def test_house_rules_are_left_alone_and_the_race_leads_where_turns_cannot_fit(club, room, manager):
    await manager.run("aces start", lives=5)
    await manager.run("settings remember")
    titles = list(choices(room.lobby))
    assert titles.index("Yacht") < titles.index("Yacht race")
    for guest in crowd(club, 5):
        await guest.press("Join")

    lobby = await manager.choose("Aces knockout,")

    assert "5 lives each" in lobby and "the first one out loses" in lobby
    titles = list(choices(lobby))
    assert titles.index("Yacht race") < titles.index("Yacht") and choices(lobby)["Yacht"].startswith(
        "about 35 minutes"
    )


async def test_a_full_lobby_queues_and_a_queue_takes_turns_over_a_break(database, club, room, load_dice, ana):
    guests = crowd(club, 9)
    await room.gather("aces", ana, *guests[:8], dice=1)
    assert "queued" in await guests[8].press("Join")
    assert "Queued for a free seat: Guest07 and Guest08" in room.lobby
    assert "seat all 10: Poker Dice, Mia, Liar's Dice and Yacht race" in room.lobby

    benched = []
    for _ in range(3):
        load_dice("6" + "1" * 15)
        await ana.press("Start")
        await room.play_out()
        await club.skip(50 * MINUTE)
        benched += (await ana.press("Rematch")) and room.lobby.lines("Queued")

    assert [line.partition(": ")[2] for line in benched] == [
        "Guest05 and Guest06",
        "Guest03 and Guest04",
        "Guest01 and Guest02",
    ]


async def test_a_queued_member_takes_a_computers_seat_when_it_is_removed(room, ana, ben):
    await room.gather("aces", ana, computers=7)
    await ben.press("Join")
    assert "Remove computer frees a seat" in room.lobby

    assert (await ana.press("Remove computer")).seated[-1] == "Ben"


async def test_an_evenings_first_lobby_names_the_champion_and_offers_calls(club, room, quick_match, ana, ben):
    await quick_match(ana, ben)
    assert "champion" not in await ben.run("play")
    await ben.press("Leave")
    await ana.confirm("evening end")

    lobby = await ben.run("play")
    assert "Reigning champion: Ana" in lobby and "I'll mention you" in await ben.press("Notify me", lobby)

    await ana.confirm("privacy forget")
    assert "champion" not in room.lobby and str(ana.id) not in str(await club.stored())


async def test_a_closed_seasons_whole_table_opens_from_the_champions(quick_match, manager, ana, ben, cyd):
    await quick_match(ana, ben)
    await manager.confirm("settings season", name="Winter")
    await quick_match(cyd, ben)
    await manager.confirm("settings season", name="Spring")

    table = await ben.choose("Winter", await ana.run("evening champions"))

    assert table.private and "Winter" in table and table.stars == {"Cyd": 1, "Ben": 0}
