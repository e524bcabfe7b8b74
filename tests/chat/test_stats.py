"""`/stats` and luck."""

import pytest


@pytest.mark.usefixtures("database")
async def test_stats_have_matches_wins_streaks_and_the_best_hand(room, quick_match, moderator, ana, ben):
    for players in [(ana, ben), (ana, ben), (ben, ana), (ana, ben)]:
        await quick_match(*players)
    await room.start("pokerdice", ana, ben)
    await moderator.confirm("table end")

    stats = await ben.run("stats", member=ana)

    assert all(words in stats for words in ("Ana", "3 wins", "4 matches", "3 round wins", "five sixes"))
    assert "1 now" in stats and "2 at best" in stats


async def test_the_best_hand_is_sorted_and_named_as_its_board_had_it(room, load_dice, ana, ben):
    load_dice("52656")
    await room.start("pokerdice", ana, ben, rounds=1)
    await room.play_out()

    stats = await ana.run("stats")

    assert stats.dice.startswith("66552") and "two pair, sixes and fives" in stats


async def test_someone_who_never_played_has_stats_but_no_chart(ana):
    stats = await ana.run("stats")

    assert "0 matches" in stats and "no dice" in stats and not stats.files


async def test_held_dice_count_once_and_count_before_the_match_ends(room, load_dice, ana, ben):
    load_dice("66123 445")
    await room.start("pokerdice", ana, ben)
    for label in ("Roll", "A", "B", "Roll"):
        await ana.press(label)

    assert (await ana.run("stats")).thrown == [1, 1, 1, 2, 1, 2]

    await ana.confirm("table end")
    assert (await ana.run("stats")).thrown == [1, 1, 1, 2, 1, 2]


async def test_luck_after_600_dice_totals_600_against_the_range_of_chance(room, load_dice, ana, ben):
    load_dice("12346" * 2 * 119 + "66666 12346")  # The throw for the start is tied 119 times.
    await room.start("aces", ana, ben, starter="poker")
    await ana.confirm("table end")

    stats = await ana.run("stats")

    assert stats.thrown == [119, 119, 119, 119, 0, 124] and "600 dice" in stats
    assert "82 to 118" in stats and "outside" in stats
    assert stats.file.startswith(b"\x89PNG") and "124" in stats.alt_texts[0]


async def test_without_attach_files_the_text_stands_alone(room, quick_match, ana, ben):
    await quick_match(ana, ben)
    await room.deny_bot("attach_files")

    stats = await ana.run("stats")

    assert stats.thrown == [0, 0, 0, 0, 0, 5] and not stats.files


async def test_stats_stay_in_their_server(club, quick_match, ana, ben):
    await quick_match(ana, ben)

    assert "0 matches" in await ana.at(await club.new_server()).run("stats")


@pytest.mark.usefixtures("database")
async def test_matches_against_computers_alone_are_apart_and_touch_no_streak(
    room, quick_match, load_dice, ana, ben
):
    await quick_match(ana, ben)
    load_dice("12346", then=6)
    await room.start("pokerdice", ana, computers=1, rounds=1)
    await room.play_out()
    await quick_match(ana, ben)
    load_dice("", then=1)
    for _ in range(2):
        await quick_match(ana, computers=1)

    with_members, without = (await ana.run("stats")).text.split("Without other members")

    assert (await ana.run("standings", period="all")).standings["Ana"][1:4] == (2, 2, 2)
    assert "2 wins in 2 matches (100%)" in with_members and "2 now, 2 at best" in with_members
    assert "2 round wins" in with_members and "2 wins in 3 matches" in without
    assert "Without other members" not in await ben.run("stats")


async def test_an_open_match_adds_its_rounds_apart(room, quick_match, load_dice, ana, ben):
    await quick_match(ana, ben)
    load_dice("66666 12346")
    await room.start("pokerdice", ana, ben)
    await room.play_to_round(2)

    assert (await ana.run("stats")).lines("round win") == [
        "1 round win · 0 lives lost",
        "Still playing · 1 round win · 0 lives lost",
    ]


@pytest.mark.usefixtures("database")
async def test_practice_says_why_it_is_in_no_figure(room, ana, ben):
    await room.start("yacht", ana)
    await ana.press("Roll")

    for _ in ("while it is open", "once it is over"):
        stats = await ana.run("stats")
        assert "practice" in stats and "no dice thrown yet" not in stats
        for period in ("evening", "all"):
            assert "practice" in await ben.run("standings", period=period)
        await (ana.confirm("table end") if room.ending is None else room.club.wait())
    assert "practice" not in await ben.run("stats")
    assert "practice" not in await ben.at(room.neighbour()).run("standings")
