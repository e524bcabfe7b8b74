"""The fullest pages fit Discord's limits in every language."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from bot.chat.pages import private, scoreboard
from bot.chat.pages.rules import rule_sheet
from bot.chat.pages.table import draw, look_of
from bot.chat.transport.messages import card, shortened
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.tables.steps import match, offers, racing, runs, screen, seating, stopping
from bot.tables.steps.lengths import Group
from bot.text import codes, language_for, speaking
from tests.tables.limits import PICTURES, checked, hostile_player, shown
from tests.tables.playing import ID, NOW, loaded, lobby, start

TURNS = 30


def check_private_pages(table):
    with suppress(Refusal):
        checked(private.hint(table, PICTURES))
    for name in table.game.views:
        with suppress(Refusal):
            checked(private.view(table, table.state.turn, name, PICTURES))


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize(
    "offer", [offer.key for offer in offers.offers({}, Group(2)) if not offer.setup.manners.is_race]
)
def test_a_full_table_of_long_names(code, offer):
    game, options, _ = offers.offered_as(offer, {}, Group(2)).setup
    crowd = [hostile_player(number, "🎲") for number in range(GAMES[game.key].max_seats)]
    table, _ = shown(replace(lobby(game.key, *crowd), options=options, language=code))
    table = start(table)
    with speaking(language_for(code)):
        checked(rule_sheet(game, options, PICTURES, ""))
        for _ in range(TURNS):
            table, _ = shown(table)
            if table.in_play and "roll" in game.moves(table.state) and not game.offers_auto:
                table, _ = shown(match.move(table, NOW, table.on_turn.player, "roll", None))
            if table.in_play:
                check_private_pages(table)
                table = match.play_for_seat(table.with_seat(table.state.turn, timeouts=0), NOW)
    _, texts = shown(table if table.ending else stopping.end(table, NOW, table.host, moderator=False))

    assert texts or table.retired


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize(
    "offer", [offer.key for offer in offers.offers({}, Group(2)) if offer.setup.manners.is_race]
)
def test_a_race_of_fifty_long_names_that_all_win(code, offer):
    game, options, manners = offers.offered_as(offer, {}, Group(2)).setup
    crowd = [hostile_player(number) for number in range(50)]
    table = replace(seating.new_lobby(ID, 1, 1, game, options, manners, crowd, NOW), language=code)
    checked(draw(table, PICTURES))
    checked(draw(table := start(table), PICTURES))
    with loaded("", then=6):
        thrown = [runs.move(run, NOW, table.course, "roll", 0) for run in table.runs]
        played = [runs.play_turn(run, NOW, table.course) for run in thrown]
    table = replace(screen.turn_page(table, NOW, 0), runs=(thrown[0], *played[1:]))

    with speaking(language_for(code)):
        assert checked(draw(table, PICTURES)).count("👑") == 8
        checked(card(shortened(scoreboard.everyone(table, ID, look_of(table)))))
        for run in (thrown[0], played[0]):
            checked(private.run_view(table, run, PICTURES))
        assert "41" in checked(draw(racing.finish(table, NOW), PICTURES))  # Those who go unnamed.
