"""What other tests show of Aces or Poker Dice holds in Mia, Liar's Dice and Yacht too."""

import pytest

from bot.tables.steps import rights

from .rig.network import BAD_EMOJI
from .rig.party import Party

BLUFFING = ["mia", "liarsdice"]
GAMES = [*BLUFFING, "yacht"]


def play_until(night, party, is_far_enough):
    while not is_far_enough(party.stored):
        night.until(lambda: party.on_turn)
        party.use(party.on_turn, party.choose(hurry=True))
        night.wait(1)


@pytest.fixture
def yacht(night):
    return Party(night).begin("yacht", clock=0)


def test_a_second_roll_in_mia_throws_nothing(night):
    mia = Party(night).begin("mia", clock=0)
    member = mia.on_turn
    mia.tap("Roll")
    night.wait(1)
    before = mia.stored

    member.press_id(mia.board, f"d1:play:{before.id}:{before.step}:roll")
    night.wait(1)

    assert mia.stored.state == before.state


@pytest.mark.parametrize("game", GAMES)
def test_kicking_the_absent_makes_no_winner(night, game):
    party = Party(night).begin(game, clock=0)
    play_until(night, party, lambda table: table.state.round == 2)

    absent = party.on_turn
    [other] = set(party.members) - {absent}
    night.idle(5 * 60)
    other.command(party.channel, "table kick", member=absent)
    night.wait(3)

    assert party.stored.ending.winners == () and f"**{absent.name}** was removed" in party.ending.text


@pytest.mark.parametrize("game", BLUFFING)
def test_a_round_left_to_one_player_is_called_off_for_the_latecomer(night, game):
    party = Party(night).begin(game, clock=0)
    party.tap("Join", night.world.add_member("Cleo"))

    party.type("table leave")
    night.wait(3)

    assert party.stored.state.playing == (1, 2) and "round 2" in party.board.text


@pytest.mark.parametrize(("game", "view"), [("mia", "Peek"), ("liarsdice", "Peek"), ("yacht", "Sheet")])
def test_a_look_at_a_private_view_shows_that_a_player_is_there(night, game, view):
    party = Party(night).begin(game, clock=0)
    night.wait(16 * 60)
    now = round(night.world.clock() * 1000)
    assert rights.anyone_may_end(party.stored, now)

    party.tap(view, party.host)

    assert not rights.anyone_may_end(party.stored, now)


@pytest.mark.parametrize("game", GAMES)
def test_namesakes_are_told_apart(night, game):
    party = Party(night)
    party.members = [night.world.add_member("Robin") for _ in range(2)]
    party.host = party.members[0]
    party.begin(game, clock=0)

    assert party.board.text.count("Robin") == party.board.text.count(r"Robin \#") >= 3


@pytest.mark.parametrize("game", GAMES)
def test_a_buried_board_comes_down(night, game):
    party = Party(night).begin(game, clock=0)
    board, turn = party.board, party.stored.turn_number
    for _ in range(8):
        party.type("standings")

    play_until(night, party, lambda table: table.turn_number > turn)

    assert board.deleted and party.board


def test_yachts_reactions_are_put_back_and_a_tap_after_the_last_throw_is_explained(night, yacht):
    yacht.board.clear_reactions()
    for _ in range(3):
        night.wait(1)
        yacht.tap("Roll")

    yacht.tap_reaction(yacht.host, yacht.board, "A")
    night.wait(1)

    assert len(yacht.board.reactions) == 5 and "no die can be held" in yacht.board.text


@pytest.mark.parametrize(("game", "move"), [("liarsdice", "Raise"), ("yacht", "Roll")])
def test_a_menus_refused_emoji_costs_nobody_their_name(night, game, move):
    party = Party(night).begin(game, clock=0)
    night.network.spoil("callback", BAD_EMOJI)

    party.tap(move)

    assert f":{party.stored.step}:" in str(party.board.body) and "Ana" in party.board.text
    assert "<:" not in party.board.text


def test_a_refused_view_is_logged_and_comes_at_the_next_press(night):
    party = Party(night).begin("liarsdice", clock=0)
    night.network.spoil("callback", BAD_EMOJI)

    assert "try again" in party.tap("Peek").reply.text and "50035" in night.log[0].getMessage()
    assert "your dice" in party.tap("Peek").reply.text
