"""Nobody gains by their own leave, kick or end, and nobody loses an earned place by another's."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.games.moves import time_out
from bot.history.stars import beaten
from bot.tables.model import places
from bot.tables.model.players import Player, former_player
from bot.tables.replay.claims import Claims
from bot.tables.replay.search import replay
from bot.tables.steps import manners, match, removing, seating, stopping
from tests.replay.matches import Scribe, member, random_options
from tests.tables.playing import NOW, lobby

SEEDS = 50


def any_play(key, chance):
    """A match of two to five members, in which some may be out, gone or new. All the rest are present."""
    game, count = GAMES[key], chance.randint(2, 5)
    options = random_options(game, chance)
    table = lobby(key, *map(member, range(count)), **options)
    if chance.random() < 0.3:
        table = seating.add_computer(table, NOW, table.host)
    scribe = Scribe(replace(table, secret=chance.randbytes(32)))
    for _ in range(chance.choice((0, 3, 10, 30, 80))):
        before = vars(scribe) | {"log": list(scribe.log), "match": dict(scribe.match)}
        if (luck := chance.random()) < 0.02:
            scribe.take(seating.leave, player=member(chance.randrange(count)).id)
        elif luck < 0.04:
            scribe.take(seating.join, player=member(len(scribe.table.seats) + 20))
        else:
            play_a_move(scribe, chance)
        if scribe.table.ending:
            vars(scribe).update(before)
    return scribe


def play_a_move(scribe, chance):
    table = scribe.table
    if table.on_turn.automatic:
        scribe.take(match.play_for_seat)
    else:
        moves = [each for each in table.game.moves(table.state) if each not in table.game.adjustments]
        scribe.move(chance.choice(moves[:4]))


def any_trick(scribe, chance, cheat):
    """With a moderator's and a manager's powers, as everyone has among friends."""
    others = [seat.as_player for seat in scribe.table.seats if seat.is_member and seat.player != cheat]
    other = chance.choice(others or [member(99)])
    forgotten = chance.choice((cheat, other.id))
    step, details = chance.choice(
        [
            (seating.leave, {"player": cheat}),
            (stopping.end, {"player": cheat, "moderator": True}),
            (manners.pause, {"player": cheat}),
            (manners.resume, {"player": cheat}),
            (removing.forget, {"player": forgotten, "stand_in": former_player(), "by": cheat}),
            (seating.join, {"player": Player(cheat, "Back again")}),
            *[(removing.kick, {"player": cheat, "moderator": True, "target": other})] * 2,
        ]
    )
    scribe.take(step, **details)


def play_out(scribe, chance):
    while table := scribe.table.in_play and scribe.table:
        if table.paused:
            scribe.take(manners.resume, player=table.host)
        else:
            scribe.take(by_the_clocks_move)


def by_the_clocks_move(table, now):
    cup = match.cup_for(table)
    return match.advance(table, now, time_out(table.game, table.state, cup), cup)


@pytest.mark.parametrize("key", GAMES)
def test_no_run_of_commands_by_one_member_betters_their_place_or_costs_another_theirs(key):
    gave_up = 0
    for seed in range(SEEDS):
        chance = Random(seed)
        scribe = any_play(key, chance)
        before, place = scribe.table, places.places_of(scribe.table)
        own, in_play = chance.choice(before.contenders), set(before.state.playing)
        earned = [(a, b) for a in place for b in place if place[a] < place[b] and b not in in_play]

        for _ in range(chance.randint(1, 5)):
            if scribe.table.in_play:
                any_trick(scribe, chance, before.seats[own].player)
        after = scribe.table
        plays_on = after.in_play and own in after.state.playing
        if plays_on:
            assert after.state == before.state, f"seed {seed}: the play was changed at no cost"
        play_out(scribe, chance)

        final, stars = places.places_of(scribe.table), beaten(scribe.past)
        assert scribe.table.ending.why == "finished", f"seed {seed}: the result was wiped out"
        assert len(scribe.table.seats) == len(before.seats), f"seed {seed}: a second seat"
        assert all(final[a] < final[b] for a, b in earned), f"seed {seed}: an earned place was lost"
        assert scribe.seats[own]["ranked"] and scribe.seats[own]["matches"], f"seed {seed}: no result"
        if not plays_on:
            gave_up += 1
            behind = {other for other in final if final[other] >= final[own] and other != own}
            assert behind == {b for a, b in earned if a == own}, f"seed {seed}: a place was gained"
            assert set(stars[own]) <= behind and own not in scribe.table.ending.winners
        replay(json.decode(json.encode(scribe.record()), type=Claims))

    assert gave_up > SEEDS / 2
