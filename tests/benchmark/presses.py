"""What a turn costs a thumb."""

from tests.games.poker_dice.presses import mean_presses

from .measures import Figure, measure


@measure
def presses(database):
    """Presses in a Poker Dice turn whose every hold is the solver's, over 2,000 matches of four seats"""
    return [
        Figure("die by die", mean_presses(2000, with_keep=False)),
        *(
            Figure(f"with Keep, {mode}", mean_presses(2000, mode=mode), at_most=4.2)
            for mode in ("wins", "points", "chicago")
        ),
    ]
