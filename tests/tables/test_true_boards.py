"""What a board says stays true when the table moves on."""

from bot.tables.steps import manners, seating
from tests.replay.matches import Scribe, member
from tests.tables.limits import readable
from tests.tables.playing import lobby


def playing(game, seats=4, **options):
    return Scribe(lobby(game, *map(member, range(seats)), **options))


def run_out_the_clock(match):
    match.take(lambda table, now: manners.tick(table, table.deadline))


def pages(match):
    return "\n".join(readable(match.table)[1])


def test_only_the_present_host_is_named():
    match = playing("mia")
    for seat in (0, 1):
        match.take(seating.leave, player=member(seat).id)

    assert {line for line in pages(match).splitlines() if "host" in line} == {
        f"{member(2).name} is the host now."
    }


def test_the_dropped_are_not_asked_to_join_once_they_have():
    for game in ("mia", "yacht"):
        match = playing(game)
        turn = match.table.state.turn
        match.table = match.table.with_seat(turn, unasked=True)
        run_out_the_clock(match)
        assert "Join to come back" in pages(match)

        match.take(seating.join, player=member(turn))

        assert "Join to come back" not in pages(match)


def test_no_button_is_said_to_bring_back_someone_who_is_out():
    match = playing("mia", lives=1)
    match.move("roll", "claim:21")
    match.table = match.table.with_seat(match.table.state.turn, timeouts=1)

    run_out_the_clock(match)

    assert "Time ran out" in pages(match) and "brings them back" not in pages(match)


def test_the_next_board_says_why_the_victim_of_a_bluff_paid(monkeypatch):
    match = playing("mia")
    monkeypatch.setattr("bot.games.dice.sealed_face", lambda *die: 5)

    match.move("roll", "claim:21", "give_up")

    assert "[5] [5]" in readable(match.table)[1][-1]

    match.move("roll", "claim:31")
    assert "Mia was only 55, but the bluff worked." in readable(match.table)[1][-1]


def test_against_the_highest_bid_only_doubt_is_asked_for():
    match = playing("liarsdice", seats=2)

    match.move("bid:10:6")

    assert "must doubt" in pages(match) and "bid higher" not in pages(match)
