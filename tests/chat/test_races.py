"""Races: everyone plays a run of their own, against one scoreboard."""

import pytest

from tests.chat.club import HOUR, MINUTE

FIVE_ALIKE, TWO_PAIR, NOTHING = "66666", "66551", "12346"  # Worth 50, 10 and 0.


@pytest.fixture
def race(room):
    async def start(host, *guests, game="pokerdice", **options):
        await room.start(game, host, *guests, pace="together", **options)

    return start


@pytest.fixture
def score(load_dice):
    async def one_turn(member, dice):
        load_dice(dice)
        return await member.play("Roll", "Stand")

    return one_turn


async def test_a_race_from_its_lobby_to_its_stars_and_rematch(
    database, club, room, race, score, ana, ben, cyd
):
    await race(ana, ben, cyd, rounds=1)
    assert all(member.private[-1].offers("Roll") for member in (ana, ben, cyd))

    assert "50 points" in await score(ben, FIVE_ALIKE)
    assert "place 2 of 3" in await score(ana, TWO_PAIR)
    await club.wait(3)
    assert room.scoreboard.order_of(ana, ben, cyd) == ["Ben", "Ana", "Cyd"]
    assert "Ben · five of a kind · +50" in room.scoreboard and "Still racing: Cyd" in room.scoreboard
    last_view = await score(cyd, TWO_PAIR)

    assert "Ben wins" in room.ending and room.ending.stars == {"Ben": 2, "Ana": 0, "Cyd": 0}
    assert len(room.messages) == 2 and cyd.private[-1] == last_view
    assert (await ana.run("standings", period="all")).standings["Ben"] == (1, 1, 1, 0, 0)
    assert (await ben.run("stats")).thrown == [0, 0, 0, 0, 0, 5]
    assert (await club.stored())["runs"] == []
    record = await ana.record()
    assert (record["format"], record["kind"], record["scores"]) == (2, "race", [10, 50, 10])
    assert [run["throws"][0]["seat"] for run in record["runs"]] == [0, 1, 2]
    await ana.press("Rematch")
    assert "Poker Dice race" in room.lobby and room.lobby.seated == ["Ana", "Ben", "Cyd"]


async def test_an_old_view_makes_no_move_and_is_brought_up_to_date(club, race, ana, ben):
    await race(ana, ben)
    before = await ana.press("Play")
    thrown = await ana.play("Roll", "B", view=before)
    stored = (await club.stored())["runs"]

    again = await ana.press("Roll", before)

    assert "out of date" in again and (again.faces, again.held) == (thrown.faces, "B")
    assert (await club.stored())["runs"] == stored
    await club.restart()
    assert (back := await ana.press("Play")).faces == thrown.faces and back.held == "B"


async def test_yacht_has_undo_and_asks_before_a_zero_and_hints_only_if_asked_to(
    room, race, load_dice, ana, ben
):
    await race(ana, ben, game="yacht", hints=True)
    load_dice(TWO_PAIR)

    filled = await ana.play("Roll", "Sixes")
    assert "12 points" in filled and filled.round == 2
    undone = await ana.play("Undo", view=filled)
    assert "0 points" in undone and undone.faces == TWO_PAIR and not undone.button("Undo")
    question = await ana.play("Yacht", view=undone)
    assert question.id == filled.id and question.offers("Put 0", "Back")
    assert "With best play" in (hint := await ana.play("Back", "Hint", view=question))
    assert (await ana.play("Back", "Yacht", "Put 0", view=hint)).round == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pace": "together", "mode": "wins"}, "mode: wins"),
        ({"minutes": 5, "ties": "rolloff"}, "ties: rolloff"),
        ({"pace": "together", "clock": 0}, "no `clock`"),
        ({"pace": "turns", "minutes": 5}, "`minutes` is"),
    ],
)
async def test_an_option_that_needs_turns_is_refused(club, ana, options, cause):
    assert cause in await club.refusal(ana.run("pokerdice start", **options))


async def test_the_defaults_and_house_rules_of_a_race(room, manager):
    for game, options, expected in (
        ("yacht", {"pace": "together"}, "no hints · a race of 15 minutes"),
        ("pokerdice", {"pace": "together"}, "5 rounds · most points"),
        ("pokerdice", {"pace": "together", "mode": "chicago"}, "a race of 8 minutes"),
        ("pokerdice", {"minutes": 3, "faces": "cards"}, "a race of 3 minutes"),
    ):
        await manager.run(f"{game} start", **options)
        assert expected in room.lobby and "of 50 seats" in room.lobby
    await manager.run("settings remember")

    by_turns = await manager.choose("Poker Dice")
    assert (
        "3 rounds · most round wins" in by_turns and "card faces" in by_turns and "no hints" not in by_turns
    )
    await manager.run("pokerdice start")
    assert "a race of 3 minutes" in room.lobby
    await manager.run("pokerdice start", clock=30)
    assert "30 seconds to decide" in room.lobby


async def test_time_runs_out_but_not_in_a_pause(club, room, race, score, ana, ben):
    await race(ana, ben, minutes=1)
    await score(ana, TWO_PAIR)
    view, deadline = await ben.play("Roll"), room.scoreboard.deadline
    await ben.run("table pause")
    assert "paused" in await ben.press("Stand", view)
    await club.skip(10 * MINUTE)
    await ana.press("Resume")
    await club.wait(3)
    assert 10 * MINUTE <= room.scoreboard.deadline - deadline <= 10 * MINUTE + 6

    await club.wait(room.scoreboard.deadline - club.now - 2)
    assert room.ending is None
    await club.wait(4)

    assert "Time ran out" in room.ending and room.ending.stars == {"Ana": 1, "Ben": 0}
    assert [run["finished"] for run in (await ana.record())["runs"]] == [False, False]


async def test_sleepers_are_pinged_once_together_and_then_dropped(
    club, room, race, score, ana, ben, cyd, dora
):
    await dora.run("pings", when="never")
    await race(ben, ana, cyd, dora, rounds=2, minutes=10)
    await score(ana, TWO_PAIR)
    await club.wait(24)
    assert not room.pings
    await club.wait(6)
    [ping] = room.pings
    assert sorted(ping.pinged) == [ben.id, cyd.id]

    await club.wait(95)
    assert "Dropped for not throwing: Ben, Cyd and Dora" in room.scoreboard and not room.pings
    assert "Press Play to come back" in await cyd.press("Roll", cyd.private[0])
    for member in (cyd, cyd, ana):
        await score(member, NOTHING)

    assert room.ending.stars == {"Ana": 1, "Cyd": 0} and "Ben and Dora took no part" in room.ending
    assert (await ana.record())["seats"] == ["Ben", "Ana", "Cyd", "Dora"]


async def test_latecomers_are_seated_until_half_time_and_then_queued(
    club, room, race, score, ana, ben, cyd, dora
):
    await race(ana, ben, rounds=1, minutes=1)
    await score(ana, NOTHING)
    await score(cyd, FIVE_ALIKE)
    await club.wait(30)

    assert "queued for the rematch" in await dora.press("Play")
    await score(ben, TWO_PAIR)

    assert room.ending.stars == {"Cyd": 2, "Ben": 1, "Ana": 0}
    await ana.choose("Mia")
    assert room.lobby.seated == ["Ana", "Ben", "Cyd", "Dora"]


async def test_a_leaver_comes_last_and_cannot_come_back(room, race, score, ana, ben, cyd):
    await race(ana, ben, cyd, rounds=1)
    await score(ana, FIVE_ALIKE)
    await ana.run("table leave")
    assert "Nobody who left" in await ana.press("Play")
    await score(ben, NOTHING)
    await score(cyd, TWO_PAIR)

    assert room.ending.stars == {"Cyd": 2, "Ben": 1, "Ana": 0}
    record = await ben.record()
    assert record["winners"] == [2] and record["runs"][0]["left"]


async def test_only_a_moderator_who_is_not_racing_can_end_it_or_remove_a_racer(
    club, room, race, score, moderator, ana, ben, cyd
):
    await race(moderator, ana, ben, rounds=2, minutes=60)
    for member, dice in ((moderator, FIVE_ALIKE), (ana, TWO_PAIR), (ben, NOTHING)):
        await score(member, dice)
    await club.skip(20 * MINUTE)
    for member, command in ((moderator, "end"), (moderator, "finish"), (cyd, "end")):
        assert "isn't racing" in await member.run(f"table {command}")
    assert "isn't racing" in await moderator.run("table kick", member=ana)

    await moderator.run("table leave")
    assert "isn't racing" in await moderator.run("table kick", member=ana)
    assert "isn't racing" in await moderator.run("table end")

    await club.member("Ola", manage_messages=True).run("table kick", member=ben)
    await score(ana, NOTHING)

    assert "Ana wins" in room.ending and room.ending.stars["Ana"] == 1 and "Ben was removed" in room.ending


@pytest.mark.parametrize("then", ["leaves", "an onlooker ends it", "nobody comes back"])
async def test_a_pause_wipes_out_no_loss(club, room, race, score, ana, ben, cyd, then):
    await race(ana, ben, rounds=1, minutes=60)
    await score(ana, FIVE_ALIKE)
    await ben.play("Roll")
    await ben.run("table pause")

    if then == "leaves":
        await ben.run("table leave")
    elif then == "an onlooker ends it":
        assert "isn't racing" in await cyd.run("table end")
        await club.skip(15 * MINUTE)
        await cyd.confirm("table end")
    else:
        await club.skip(12 * HOUR)
        await cyd.chat()

    assert room.ending.stars == {"Ana": 1, "Ben": 0}


async def test_a_racer_can_pause_only_so_often(room, race, ana, ben):
    await race(ana, ben)
    for _ in range(3):
        await ben.run("table pause")
        await ana.run("table resume")

    assert "3 times" in await ben.run("table pause") and (await ana.play("Roll")).faces


async def test_forgetting_a_rival_wins_no_race(room, race, score, manager, ana, ben):
    await race(manager, ana, ben, rounds=1)
    await score(ana, FIVE_ALIKE)
    await ben.play("Roll")
    await manager.play("Roll")

    await manager.confirm("settings forget", member=ana)
    await manager.confirm("settings forget", member=ben)
    await room.club.wait(5)

    assert "Former player" in room.ending.lines("wins")[0] and room.ending.stars["Max"] == 0


async def test_the_last_to_leave_has_won(room, race, ana, ben):
    await race(ana, ben)
    for member in (ben, ana):
        await member.play("Roll")
    for member in (ben, ana):
        await member.run("table leave")

    assert "Ana wins" in room.ending


async def test_an_onlookers_ending_abandons_it(room, race, score, moderator, ana, ben):
    await race(ana, ben)
    await score(ana, TWO_PAIR)
    view = await ben.play("Roll")
    await moderator.confirm("table end")

    assert "abandoned" in room.ending and (await ana.record())["winners"] == []
    assert view.id not in [each.id for each in ben.private]


async def test_computers_play_as_the_race_goes_and_finish_with_the_last_member(club, room, score, ana):
    await room.start("pokerdice", ana, computers=2, pace="together", rounds=3)
    await ana.play("Roll")
    await club.wait(5)
    assert room.scoreboard.text.count("0/3") == 3
    await club.wait(15)
    assert room.scoreboard.text.count("1/3") == 2

    await ana.play("Stand", "Roll", "Stand", "Roll", "Stand")

    assert all(run["finished"] for run in (await ana.record())["runs"]) and room.ending


async def test_the_scoreboard_follows_the_chat_and_runs_stay_where_they_are(club, room, race, ana, ben):
    await race(ana, ben)
    first, views = room.scoreboard, ana.private
    await ana.react("🇦", first)
    await ben.chat(6)
    await club.wait(3)

    assert room.scoreboard.id > first.id and len(room.messages) == 2 and not room.scoreboard.reactions
    assert ana.private == views
    assert "Now playing: Poker Dice race" in await ana.run("standings")
    assert "half the time" in await ana.press("The race", await ana.press("Rules"))


async def test_a_racer_who_is_forgotten_keeps_their_loss_and_gets_no_second_run(
    club, room, race, score, ana, ben
):
    await race(ana, ben, rounds=1)
    await score(ana, FIVE_ALIKE)
    await ana.confirm("privacy forget")
    assert "Nobody who left" in await ana.press("Play")
    await score(ben, NOTHING)

    assert room.ending.stars["Ben"] == 1 and str(ana.id) not in str(await club.stored())


async def test_a_crowd_has_every_place_behind_a_button_and_is_queued_for_a_smaller_game(
    club, room, score, ana
):
    crowd = [club.member(f"Racer {number}") for number in range(9)]
    await room.start("pokerdice", ana, *crowd, pace="together", rounds=1)
    for member in crowd:
        await score(member, TWO_PAIR)
    assert "2 more behind them" in room.scoreboard and (await ana.press("Everyone")).text.endswith("Ana")
    await score(ana, NOTHING)

    assert "10 · Ana" not in room.ending and (await ana.press("Everyone")).text.endswith("10 · Ana · 0")
    await ana.choose("Aces")
    assert len(room.lobby.seated) == 8 and "Queued for a free seat: Racer 7 and Racer 8" in room.lobby
