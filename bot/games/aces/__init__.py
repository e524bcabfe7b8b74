"""Aces, fitted to the game contract."""

from bot.games import knockout
from bot.games.aces import board, rulebook, rules
from bot.games.aces.rules import AcesState, Options
from bot.games.contract import Game, Variant
from bot.text import later


class Aces(Game[Options, AcesState]):
    key = "aces"
    title = later("Aces")
    pitch = later("Ones leave, twos go left, fives go right")
    max_seats = 8
    default_clock = 30
    seconds_a_turn = 6
    shortcut = later("fewer `lives`")
    variants = (Variant("knockout", later("Aces knockout, with lives"), {"mode": "evening"}),)
    fittings = (
        {"dice": 3},
        {"lives": 2, "dice": 3},
        {"until": "first"},
        {"until": "first", "dice": 3},
        {"until": "first", "lives": 2},
        {"until": "first", "lives": 2, "dice": 3},
        {"until": "first", "lives": 2, "dice": 2},
        {"until": "first", "lives": 2, "dice": 1},
        {"until": "first", "lives": 1},
    )
    offers_auto = True
    best_face = rules.ACE
    options_type = Options
    state_type = AcesState

    complete_options = staticmethod(rules.complete_options)
    usual_turns = staticmethod(rules.usual_turns)
    turns_sat_out = staticmethod(rules.turns_sat_out)
    start = staticmethod(rules.start)
    loser = staticmethod(knockout.loser)
    up_next = staticmethod(rules.up_next)
    measure = staticmethod(rules.measure)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    advice = staticmethod(rulebook.advice)
    rulebook = staticmethod(rulebook.rulebook)
    result = staticmethod(board.result)
    recall = staticmethod(board.recall)
    board = staticmethod(board.board)
