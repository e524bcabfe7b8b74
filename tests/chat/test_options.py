"""Options that imply others, and options that are refused."""

import pytest
from simcord.backend.errors import OptionError


@pytest.mark.parametrize(
    ("game", "options", "named"),
    [
        ("aces", {"lives": 2, "mode": "wins"}, "`lives`"),
        ("aces", {"lives": 2, "mode": "loses"}, "evening"),
        ("aces", {"clock": 9}, "10 to 600"),
        ("pokerdice", {"clock": 1}, "`clock`"),
        ("pokerdice", {"points": "8 7 6 5 4 3 2 1", "mode": "wins"}, "`mode: wins`"),
    ],
)
async def test_conflicting_options_are_refused_by_name(club, ana, game, options, named):
    assert named in await club.refusal(ana.run(f"{game} start", **options))


async def test_bad_points_are_refused_with_what_was_expected(club, ana):
    for points in (
        "1 2 3",
        "9 8 7 6 5 4 3 2 1",
        "1001 7 6 5 4 3 2 1",
        "8 7 6 5 4 3 2 -1",
        "a b c d e f g @here",
    ):
        answer = await club.refusal(ana.run("pokerdice start", points=points))
        assert "eight whole numbers" in answer and "@here" not in answer


async def test_discord_itself_stops_values_out_of_range(ana):
    for game, name, value in [("aces", "lives", 6), ("aces", "dice", 0), ("pokerdice", "rounds", 21)]:
        with pytest.raises(OptionError, match=name):
            await ana.run(f"{game} start", **{name: value})


async def test_lives_alone_imply_an_evening(room, ana, ben):
    await room.start("aces", ana, ben, lives=2)
    await ana.confirm("table end")

    assert (await ana.record())["options"] == {
        "mode": "evening",
        "lives": 2,
        "dice": 5,
        "starter": "die",
        "until": "last",
    }


async def test_points_alone_imply_the_points_mode_with_any_separators(room, ana, ben):
    await room.start("pokerdice", ana, ben, points="1000, 70;60/50 40  30,20/0")
    await ana.confirm("table end")

    assert (await ana.record())["options"] == {
        "mode": "points",
        "rounds": 3,
        "ranking": "standard",
        "ties": "share",
        "faces": "pips",
        "points": [1000, 70, 60, 50, 40, 30, 20, 0],
        "hints": True,
    }
