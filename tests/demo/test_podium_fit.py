"""A podium and a member's statistics can be read on one phone screen."""

from unittest.mock import AsyncMock

import pytest

from bot.chat.pages.awards import AWARDS
from bot.demo.club import MEMBERS
from bot.history.awards import Award
from bot.history.careers import Career, Streaks
from bot.history.champions import title_of
from bot.history.podiums import Podium
from bot.store.results.careers import Results
from bot.store.results.seasons import Season
from tests.demo.stage import LONG_NAMES

WINTER = (Season("Winter", 1, 1), Season("Spring", 2, 2))


def podium_of(names, awards=5, *, tied=False, seasons=None):
    names = dict(enumerate(names, 1))
    stars = {id: 30 if tied else 30 - id for id in names}
    holders = tuple(names) if tied else (1,)
    given = [Award(kind, holders, (14, 72), ("mia",)) for kind in AWARDS][:awards]
    return Podium(title_of(stars), stars, len(stars), 9, names, given, 1, seasons, 1)


async def measured(podium, stage, phone, monkeypatch):
    """Closing a season is the quickest way to have a podium posted."""
    monkeypatch.setattr("bot.chat.publishing.podium.podium_for", AsyncMock(return_value=podium))
    await stage.command("settings season", name="Spring")
    await stage.press("Confirm")
    return await phone.measure(await stage.until(lambda: stage.newest("Notify me"), "the podium"))


@pytest.mark.parametrize(
    "podium",
    [
        podium_of(MEMBERS[:2]),
        podium_of(MEMBERS[:4], awards=4),
        podium_of(MEMBERS[:6], awards=3),
        podium_of(MEMBERS),
        podium_of(MEMBERS, seasons=WINTER),
    ],
)
async def test_a_podium_fits_with_its_picture(podium, stage, phone, monkeypatch):
    assert (await measured(podium, stage, phone, monkeypatch)).fits


@pytest.mark.parametrize("players", [2, 12])
async def test_long_names_and_ties_push_off_only_the_picture(players, stage, phone, monkeypatch):
    assert not (await measured(podium_of(LONG_NAMES[:players], tied=True), stage, phone, monkeypatch)).hidden


async def test_the_fullest_stats_push_off_only_their_chart(stage, phone, monkeypatch):
    results = Results(120, 80, 30, 90, 40, 0)
    career = Career(
        results, results, Streaks(2, 5), (150, 100, 100, 100, 100, 100), 243, 250, has_practised=True
    )
    monkeypatch.setattr("bot.chat.commands.stats.career_of", AsyncMock(return_value=career))

    stats = await stage.command("stats", member=stage.members[1])

    assert not (await phone.measure(stats)).hidden
