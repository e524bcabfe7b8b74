"""Any order of voids, restores and erasures leaves what counting from scratch gives."""

from collections import Counter
from contextlib import aclosing
from itertools import combinations
from random import Random

from bot.history.careers import career_of
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.members import privacy
from bot.store.operating.migrate import migrate
from bot.store.operating.transfer import copy_rows
from bot.store.results import careers, leaders, standings
from bot.store.results.counting import set_voided
from bot.store.results.standings import Scope
from bot.store.schema import TOTAL_COLUMNS
from tests.store.history import GUILD, HOUR, everything, match_saves, played, writer_for

MEMBERS, MATCHES = range(1, 6), 12
SCOPES = [
    Scope(GUILD),
    Scope(GUILD, since=8 * HOUR, game="aces"),
    Scope(GUILD, since=25 * HOUR),
    Scope(GUILD, game="pokerdice"),
    Scope(GUILD, since=6 * HOUR + 1, until=24 * HOUR + 1),
    Scope(GUILD, since=10 * HOUR, game="pokerdice", until=28 * HOUR),
]


def random_saves(chance, number):
    results = {
        player: {name: chance.randrange(3) for name in ("points", "round_wins", "lives_lost", "sixes")}
        | {"best_hand": chance.randrange(252), "survived": 0}
        | chance.choice(({"wins": 1}, {"wins": 1}, {}, {"survived": 1}, {"matches": 0}))
        for player in chance.sample(MEMBERS, 3)
    }
    where = {"channel": chance.choice((1, 2)), "game": chance.choice(("aces", "pokerdice"))}
    return match_saves(results, at=3 * HOUR * number, ranked=chance.random() < 0.8, **where)


def covers(scope, seat, evenings):
    here = evenings[seat["match_id"]] == scope.evening_id if scope.evening_id else seat["ranked"]
    during = scope.since <= seat["ended_at"] <= (scope.until or seat["ended_at"])
    return here and during and scope.game in (None, seat["game"])


async def check(database, counted, members, evenings):
    """`counted` has the seats of the matches that stand, oldest first."""
    for scope in (*SCOPES, *(Scope(GUILD, evening_id=id) for id in set(evenings.values()))):
        due = {}
        for seat in (seat for seat in counted if covers(scope, seat, evenings)):
            due.setdefault(seat["player_id"], Counter()).update({name: seat[name] for name in TOTAL_COLUMNS})
        rows = await standings.standings(database, scope, range(1, 99), 0)
        assert {row.player_id: {name: getattr(row, name) for name in TOTAL_COLUMNS} for row in rows} == due
    for member in members:
        own = [seat for seat in counted if seat["player_id"] == member]
        ranked, unranked = ([seat for seat in own if seat["ranked"] is each] for each in (True, False))
        runs = "".join("W" if s["wins"] else " " * (s["matches"] - s["survived"]) for s in ranked).split(" ")
        assert await careers.totals(database, GUILD, member) == (
            *(
                tuple(sum(s[name] for s in each) for name in careers.Results._fields)
                for each in (ranked, unranked)
            ),
            (0, 0, 0, 0, 0, sum(seat["sixes"] for seat in own)),
            max((seat["best_hand"] for seat in own), default=None),
        )
        assert (await career_of(database, GUILD, member)).streaks == (len(runs[-1]), max(map(len, runs)))
    nights = {}
    for seat in (seat for seat in counted if seat["stars"]):
        nights.setdefault(evenings[seat["match_id"]], Counter())[seat["player_id"]] += seat["stars"]
    leading = {
        night: {player: stars for player, stars in won.items() if stars == max(won.values())}
        for night, won in nights.items()
    }
    assert await leaders.of_evenings(database, set(evenings.values())) == leading
    titles = Counter(player for each in leading.values() for player in each if player in members)
    most_first = sorted(titles.items(), key=lambda each: (-each[1], each[0]))
    assert list((await leaders.evenings_won(database, GUILD, (), 3)).items()) == most_first[:3]


async def test_any_order_of_corrections_gives_what_counting_from_scratch_gives(database, tmp_path):
    chance, writer, seats = Random(database.is_sqlite), writer_for(database), []
    for number in range(MATCHES):
        start, end = random_saves(chance, number)
        await writer.save(start)
        await writer.save(end)
        seats += [s | {"stars": sum(s["points"] > other["points"] for other in end.seats)} for s in end.seats]
    evenings = {row.id: row.evening_id for row in (await everything(database))["matches"]}
    assert 2 < len(set(evenings.values())) < MATCHES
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
    await privacy.erase_server(database, GUILD, before=2**62)
    assert not any((await everything(database)).values())


async def test_streaks_follow_voids_among_matches_that_ended_together(database):
    chance, writer, won, voided = Random(2), writer_for(database), {}, set()
    for number, outcome in enumerate("1101110110011"):
        for each in match_saves({1: {"wins": int(outcome)}}, at=HOUR * (number // 3)):
            await writer.save(each)
        won[each.table_id] = outcome

    for id in chance.choices(list(won), k=40):
        voided ^= {id}
        assert await set_voided(database, GUILD, id, id in voided)
        runs = "".join(won[each] for each in won if each not in voided).split("0")
        assert (await career_of(database, GUILD, 1)).streaks == (len(runs[-1]), max(map(len, runs)))


async def test_a_period_holds_the_matches_that_ended_in_it_whatever_order_they_were_stored_in(database):
    hours = (3, 1, 2, 3, 7, 5, 4, 8, 6)
    for number, hour in enumerate(hours):
        await played(database, {1: {"round_wins": 2**number}}, at=hour * HOUR, lasting=0)

    for since, until in combinations(range(1, 9), 2):
        scope = Scope(GUILD, since * HOUR, until=until * HOUR)
        [row] = await standings.standings(database, scope, range(1, 9), 0)
        assert row.round_wins == sum(2**number for number, hour in enumerate(hours) if since <= hour <= until)
