"""`/stats` and luck."""

import pytest


@pytest.mark.usefixtures("database")
async def test_stats_have_matches_wins_streaks_and_the_best_hand(room, quick_match, ana, ben):
    for players in [(ana, ben), (ana, ben), (ben, ana), (ana, ben)]:
        await quick_match(*players)
    await room.start("pokerdice", ana, ben)
    await ana.confirm("table end")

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
