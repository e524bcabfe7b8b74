"""Any order of voids, restores and erasures leaves what counting from scratch gives."""

from collections import Counter
from contextlib import aclosing
from itertools import combinations
from random import Random

from bot.history.voiding import set_voided
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.live.writer import Writer
from bot.store.members import privacy
from bot.store.operating.migrate import migrate
from bot.store.operating.transfer import copy_rows
from bot.store.results import leaders, standings
from bot.store.results.evenings import Key
from bot.store.results.standings import Scope
from bot.store.schema import TOTAL_COLUMNS
from tests.store.history import GUILD, HOUR, everything, match_saves, played

MEMBERS, MATCHES = range(1, 6), 12
SCOPES = [
    Scope(GUILD),
    Scope(GUILD, since=8 * HOUR, game="aces"),
    Scope(GUILD, since=25 * HOUR),
    Scope(GUILD, since=4 * HOUR, channel_id=1),
    Scope(GUILD, channel_id=2, until=20 * HOUR),
    Scope(GUILD, since=6 * HOUR + 1, until=24 * HOUR + 1),
    Scope(GUILD, since=10 * HOUR, game="pokerdice", until=28 * HOUR),
    Scope(GUILD, since=13 * HOUR, channel_id=2),
]


def by_points(past):
    return {one.seat: [each.seat for each in past.seats if one.points > each.points] for one in past.seats}


def random_saves(chance, number):
    results = {
        player: {name: chance.randrange(3) for name in ("points", "round_wins", "lives_lost", "sixes")}
        | {"best_hand": chance.randrange(252), "survived": 0}
        | chance.choice(({"wins": 1}, {"wins": 1}, {}, {"survived": 1}, {"matches": 0}))
        for player in chance.sample(MEMBERS, 3)
    }
    where = {"channel": chance.choice((1, 2)), "game": chance.choice(("aces", "pokerdice"))}
    return match_saves(results, at=3 * HOUR * number, ranked=chance.random() < 0.8, **where)


def covers(scope, seat):
    here = seat["channel_id"] == scope.channel_id if scope.channel_id else seat["ranked"]
    during = scope.since <= seat["ended_at"] <= (scope.until or seat["ended_at"])
    return here and during and scope.game in (None, seat["game"])


async def check(database, counted, members, evenings):
    """`counted` has the seats of the matches that stand, oldest first."""
    for scope in SCOPES:
        due = {}
        for seat in (seat for seat in counted if covers(scope, seat)):
            due.setdefault(seat["player_id"], Counter()).update({name: seat[name] for name in TOTAL_COLUMNS})
        rows = await standings.standings(database, scope, range(1, 99), 0)
        assert {row.player_id: {name: getattr(row, name) for name in TOTAL_COLUMNS} for row in rows} == due
    for member in members:
        own = [seat for seat in counted if seat["player_id"] == member]
        total = {name: sum(seat[name] for seat in own) for name in (*TOTAL_COLUMNS, "sixes", "survived")}
        runs = "".join("W" if s["wins"] else " " * (s["matches"] - s["survived"]) for s in own).split(" ")
        assert await standings.stats(database, GUILD, member) == (
            *(total[name] for name in ("matches", "wins", "round_wins", "lives_lost")),
            max((seat["best_hand"] for seat in own), default=None),
            (0, 0, 0, 0, 0, total["sixes"]),
            len(runs[-1]),
            max(map(len, runs)),
        )
        honours = await standings.honours(database, GUILD, member)
        assert (honours.stars, honours.survived) == (total["stars"], total["survived"])
    nights = {}
    for seat in (seat for seat in counted if seat["stars"]):
        nights.setdefault(evenings[seat["match_id"]], Counter())[seat["player_id"]] += seat["stars"]
    leading = {
        Key(*night): {player: stars for player, stars in won.items() if stars == max(won.values())}
        for night, won in nights.items()
    }
    assert await leaders.of_evenings(database, GUILD, {Key(*each) for each in evenings.values()}) == leading
    titles = Counter(player for each in leading.values() for player in each if player in members)
    most_first = sorted(titles.items(), key=lambda each: (-each[1], each[0]))
    assert list((await leaders.evenings_won(database, GUILD, 99 * HOUR, 3)).items()) == most_first[:3]


async def test_any_order_of_corrections_gives_what_counting_from_scratch_gives(
    database, tmp_path, monkeypatch
):
    monkeypatch.setattr("bot.store.results.checkpoints.MATCHES_APART", 3)
    chance, writer, seats = Random(database.is_sqlite), Writer(database, by_points), []
    for number in range(MATCHES):
        start, end = random_saves(chance, number)
        await writer.save(start)
        await writer.save(end)
        seats += [s | {"stars": sum(s["points"] > other["points"] for other in end.seats)} for s in end.seats]
    evenings = {
        row.id: (row.channel_id, row.evening_began_at) for row in (await everything(database))["matches"]
    }
    assert len((await everything(database))["checkpoints"]) == 8
    voided, members = set(), list(MEMBERS)

    for step in range(24):
        if step % 8 == 7:
            gone = members.pop(chance.randrange(len(members)))
            await privacy.forget(database, GUILD, gone, -1000 - gone, "Former player")
            seats = [s | {"player_id": -1000 - gone} if s["player_id"] == gone else s for s in seats]
        else:
            id, voiding = chance.choice(sorted(evenings)), chance.random() < 0.6
            if voided and not voiding:
                id = chance.choice(sorted(voided))
            assert await set_voided(database, GUILD, id, voiding) == (voiding != (id in voided))
            (voided.add if voiding else voided.discard)(id)
        counted = [seat for seat in seats if seat["match_id"] not in voided]
        await check(database, counted, members, evenings)

    assert not await set_voided(database, GUILD + 1, counted[0]["match_id"], True)
    await migrate(url := read_database_url(f"sqlite:///{tmp_path}/copy.db"))
    async with aclosing(Database(url)) as copy:
        await copy_rows(database, copy, lambda *progress: None)
        await check(copy, counted, members, evenings)
    await privacy.erase_server(database, GUILD)
    assert not any((await everything(database)).values())


async def test_streaks_follow_voids_among_matches_that_ended_together(database):
    chance, writer, won, voided = Random(2), Writer(database), {}, set()
    for number, outcome in enumerate("1101110110011"):
        for each in match_saves({1: {"wins": int(outcome)}}, at=HOUR * (number // 3)):
            await writer.save(each)
        won[each.table_id] = outcome

    for id in chance.choices(list(won), k=40):
        voided ^= {id}
        assert await set_voided(database, GUILD, id, id in voided)
        runs = "".join(won[each] for each in won if each not in voided).split("0")
        stats = await standings.stats(database, GUILD, 1)
        assert (stats.streak, stats.best_streak) == (len(runs[-1]), max(map(len, runs)))


async def test_checkpoints_hold_when_matches_are_stored_in_another_order_than_they_ended(
    database, monkeypatch
):
    monkeypatch.setattr("bot.store.results.checkpoints.MATCHES_APART", 2)
    hours = (3, 1, 2, 3, 7, 5, 4, 8, 6)
    for number, hour in enumerate(hours):
        await played(database, {1: {"round_wins": 2**number}}, at=hour * HOUR, lasting=0)

    for since, until in combinations(range(1, 9), 2):
        scope = Scope(GUILD, since * HOUR, until=until * HOUR)
        [row] = await standings.standings(database, scope, range(1, 9), 0)
        assert row.round_wins == sum(2**number for number, hour in enumerate(hours) if since <= hour <= until)
