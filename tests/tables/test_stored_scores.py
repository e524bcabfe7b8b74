"""Scores are real columns, written with the move that changes them."""

from functools import partial

from msgspec.structs import replace
from sqlalchemy import select

from bot.games import hands
from bot.history.careers import career_of
from bot.history.record import circle_of
from bot.store.results.matches import by_id
from bot.store.schema import matches, seats
from bot.tables.steps import seating, stopping
from tests.replay.matches import member
from tests.tables.playing import ANA, BEN, CY, GUILD, NOW, loaded, lobby, move, stand_on, start


async def stored(database, *names):
    return await database.read(select(*(seats.c[name] for name in names)).order_by(seats.c.seat))


async def started(service, table):
    runner = await service.open(table)
    await runner.submit(start)
    return runner


async def play_hands(runner, hands):
    await runner.submit(lambda table, now: stand_on(table, hands))


async def test_lives_are_stored_after_each_round(service, database):
    with loaded("61", then=1):
        runner = await started(service, lobby("aces", ANA, BEN, lives=2, dice=1))
        rounds = [await stored(database, "lives", "lives_lost", "wins")]
        while not runner.table.ending:
            await runner.submit(move)
            await runner.submit(move)
            rounds.append(await stored(database, "lives", "lives_lost", "wins"))
    assert rounds == [
        [(2, 0, 0), (2, 0, 0)],
        [(2, 0, 0), (1, 1, 0)],
        [(1, 1, 0), (1, 1, 0)],
        [(1, 1, 1), (0, 2, 0)],
    ]


async def test_points_and_round_wins_are_stored_after_each_round_and_the_secret_at_the_end(service, database):
    runner = await started(service, lobby("pokerdice", ANA, BEN, mode="points", rounds=2))
    await play_hands(runner, "66666 11234")
    assert await stored(database, "points", "round_wins", "matches") == [(50, 1, 0), (5, 0, 0)]
    assert await database.read(select(matches.c.secret)) == [(None,)]

    await play_hands(runner, "12345 11223")
    assert await stored(database, "points", "round_wins", "matches", "wins") == [(60, 1, 1, 1), (30, 1, 1, 0)]
    assert await database.read(select(matches.c.secret)) == [(runner.table.secret.hex(),)]
    career = await career_of(database, GUILD, ANA.id)
    assert (career.ranked, career.streaks) == ((1, 1, 1, 1, 0, 0), (1, 1))
    assert (career.best_hand, career.faces) == (len(hands.BY_RANK) - 1, (2, 2, 1, 0, 0, 5))


async def test_an_abandoned_match_keeps_its_rounds_but_counts_as_no_match(service, database):
    runner = await started(service, lobby("pokerdice", ANA, BEN))
    await play_hands(runner, "66666 11234")
    await runner.submit(partial(seating.join, player=CY))
    await runner.submit(partial(stopping.end, player=1, moderator=True))
    assert await stored(database, "round_wins", "matches", "wins", "ranked", "ended_at") == [
        (1, 0, 0, True, NOW),
        (0, 0, 0, True, NOW),
        (0, 0, 0, True, None),
    ]


async def test_a_match_of_one_member_is_unranked_and_a_lobby_leaves_no_record(service, database):
    closed = await service.open(lobby("aces", BEN, id=1))
    await closed.submit(partial(seating.leave, player=BEN.id))
    assert not await database.read(select(matches))

    await started(service, seating.add_computer(lobby("pokerdice", ANA), NOW, ANA.id))
    assert await stored(database, "ranked") == [(False,), (False,)]


async def test_a_member_who_was_carried_over_and_pressed_nothing_makes_no_match_ranked(service, database):
    table = lobby("pokerdice", ANA, replace(BEN, unasked=True))
    runner = await started(service, seating.add_computer(table, NOW, ANA.id))
    await runner.submit(partial(stopping.end, player=1, moderator=True))
    assert await stored(database, "ranked", "ended_at") == [(False, NOW), (False, None), (False, NOW)]


async def test_whoever_gave_way_and_so_had_nothing_to_press_is_carried_again(service, database):
    seated = [member(number) for number in range(10, 18)]
    runner = await started(service, lobby("yacht", *seated, replace(ANA, unasked=True), BEN))
    assert [player.id for player in runner.table.queued] == [ANA.id, BEN.id]
    await runner.submit(partial(stopping.end, player=1, moderator=True))
    assert circle_of(await by_id(database, GUILD, runner.table.id), seated[0], {}) == [*seated, ANA, BEN]
