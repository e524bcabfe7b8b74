"""An evening's awards, and what each was given for."""

from bot.games import hands
from bot.games.catalog import GAMES
from bot.games.contract import Game
from bot.games.page import dotted
from bot.history.awards import Award
from bot.text import capitalised, later, listed, number, say, say_count

AWARDS = {
    "luckiest": ("🍀", later("Luckiest dice")),
    "unluckiest": ("🌧️", later("Unluckiest dice")),
    "hand": ("🎲", later("Best hand")),
    "bluffs": ("🎭", later("Best bluffer")),
    "comeback": ("🚀", later("Best comeback")),
}


def in_full(award: Award, holders: str) -> str:
    return f"{_title(award, holders)}\n-# {_feat(award)}"


def in_brief(award: Award, holders: str) -> str:
    return f"-# {_title(award, holders)}"


def _title(award: Award, holders: str) -> str:
    emoji, title = AWARDS[award.kind]
    return f"{emoji} {say(title)} · **{holders}**"


def _feat(award: Award) -> str:
    figure = award.figures[0]
    if award.kind == "hand":
        hand = hands.BY_RANK[figure]
        return dotted(capitalised(hands.name_of(hand)), "-".join(map(str, hands.in_order(hand))))
    if award.kind == "bluffs":
        return say_count("{count} bluff got through", "{count} bluffs got through", figure)
    if award.kind == "comeback":
        return say("Fell to place {place}, then won the match", place=figure + 1)
    dice = award.figures[1]
    return say_count(
        "{count} of {dice} dice showed {face}; {usual} is average",
        "{count} of {dice} dice showed {face}; {usual} is average",
        figure,
        dice=number(dice),
        face=_lucky_face(award),
        usual=number(dice / 6, 1 if dice % 6 else 0),
    )


def _lucky_face(award: Award) -> str:
    """Games are named only if they differ in it."""
    games = [GAMES[key] for key in award.games]
    if len({game.best_face for game in games}) == 1:
        return say("a {face}", face=games[0].best_face)
    unusual = [
        say("a {face} in {game}", face=game.best_face, game=game.name)
        for game in games
        if game.best_face != Game.best_face
    ]
    return say("{faces}, or a {face} in other games", faces=listed(unusual), face=Game.best_face)
