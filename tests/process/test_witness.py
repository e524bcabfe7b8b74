"""The witness must notice each kind of fault, or a clean soak would mean nothing."""

import time

import pytest

from bot.demo.loopback.bodies import ACTION_ROW, BUTTON
from bot.demo.loopback.world import World
from bot.games.dice import seal_of, sealed_face

from .witness import Witness

SECRET = bytes(range(32))
ENDING = {
    "components": [
        {"type": ACTION_ROW, "components": [{"type": BUTTON, "label": "Rematch", "custom_id": "again"}]}
    ]
}


class Match:
    """One round of Poker Dice in which each of two seats throws once, posted by hand."""

    def __init__(self):
        self.channel = World(time.time).add_channel()
        self.witness = Witness(self.channel)
        faces = [sealed_face(SECRET, "1", number) for number in range(10)]
        self.hands = [faces[:5], faces[5:]]
        self.record = {
            "game": "pokerdice",
            "secret": SECRET.hex(),
            "seal": seal_of(SECRET),
            "salt": "1",
            "rounds": [{"winners": [0]}],
            "throws": [{"round": 1, "seat": s, "why": "turn", "dice": self.hands[s]} for s in (0, 1)],
        }
        self.board = self.post(self.page([], 1))

    def page(self, hands, decision=None):
        rows = [" ".join(f"<:p{face}:1>" for face in hand) for hand in hands]
        roll = {
            "type": ACTION_ROW,
            "components": [{"type": BUTTON, "label": "Roll", "custom_id": f"d1:play:1:{decision}:roll"}],
        }
        return {"content": "\n".join(["Round 1", *rows]), "components": [roll] if decision else []}

    def post(self, body):
        return self.channel.post(self.channel.world.bot, body, {})

    def show(self, hands, decision=None):
        self.board.edit(self.page(hands, decision), {})

    def faults_at_the_end(self):
        self.show(self.hands)
        self.post(ENDING)
        return self.witness.faults(self.record)


@pytest.fixture
def match():
    match = Match()
    match.show(match.hands[:1], 2)
    match.witness.new_run()
    return match


def test_a_board_drawn_again_after_a_restart_is_no_fault(match):
    match.show(match.hands[:1], 2)
    assert match.faults_at_the_end() == []


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (lambda match: match.show([[6, 6, 6, 6, 6]], 2), "the record does not have"),
        (lambda match: match.show([], 3), "went back"),
        (lambda match: match.show(match.hands[:1], 1), "offered 1:1 again"),
        (lambda match: match.post(match.page(match.hands[:1], 2)), "still live"),
        (lambda match: match.post(match.page(match.hands)), "2 results"),
        (lambda match: match.post(ENDING), "2 endings"),
        (lambda match: match.record.update(salt="2"), "does not follow from the secret"),
    ],
)
def test_each_fault_is_named(match, mishap, words):
    mishap(match)
    (fault,) = match.faults_at_the_end()
    assert words in fault


def test_a_die_on_the_board_of_a_game_that_hides_them_is_named(match):
    match.record["game"] = "liarsdice"
    (fault,) = match.faults_at_the_end()
    assert "where dice are hidden" in fault
