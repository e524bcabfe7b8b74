"""How much of Discord's patience one turn uses."""

import asyncio
from collections import Counter

from bot.games.catalog import GAMES

from .measures import Figure, measure
from .stage import LONG_MATCHES, board_ready, chosen_games, running_bot

SEATS = 6
TURNS = 12
TABLES_A_GAME = 4
POKER_TURN = ("Roll", "A", "B", "Roll", "C", "D", "Roll")
SECONDS_BETWEEN_PRESSES = 0.15
SECONDS_TO_THINK = 1  # Before each turn, so that the redraws of two turns are not merged.


@measure
async def calls(database):
    """Discord calls for a turn at six seats, in each game"""
    async with running_bot(database, 1, seats=SEATS) as (_, [players]):
        scripted, at_random = await asyncio.gather(_poker_turns(players), _each_game(database))
    return scripted + at_random


async def _poker_turns(players):
    await players.open("pokerdice", **LONG_MATCHES["pokerdice"])
    await board_ready(players, GAMES["pokerdice"])
    earlier = len(players.world.calls)
    for _ in range(TURNS):
        for label in POKER_TURN:
            await asyncio.sleep(SECONDS_BETWEEN_PRESSES)
            await (players.move() if label == "Roll" else players.hold(label))
    spent = await _calls_since(earlier, players, GAMES["pokerdice"])
    return [
        Figure("three throws and four holds in Poker Dice: calls", len(spent) / TURNS, at_most=8.2),
        Figure("  of them rate-limited", sum(call.uses_bot_token for call in spent) / TURNS, at_most=1.2),
    ]


async def _each_game(database):
    keys, turns, limited = chosen_games() * TABLES_A_GAME, Counter(), Counter()

    async def play(players, key):
        await players.open(key, **LONG_MATCHES[key])
        await board_ready(players, GAMES[key])
        earlier, played = len(players.world.calls), await _whole_rounds(players, GAMES[key])
        spent = await _calls_since(earlier, players, GAMES[key])
        turns[key] += played
        limited[key] += sum(call.uses_bot_token and call.channel_id == players.channel.id for call in spent)

    async with running_bot(database, len(keys), seats=SEATS) as (_, groups):
        await asyncio.gather(*map(play, groups, keys))
    return [
        Figure(f"{key}: rate-limited, over {turns[key]} random turns", limited[key] / turns[key], at_most=1.2)
        for key in chosen_games()
    ]


async def _whole_rounds(players, game):
    """From one board to another, so that each round bears the cost of one. Gives the number of turns."""
    turns = 0
    while True:
        member, board = await players.next_up(), players.board
        await asyncio.sleep(SECONDS_TO_THINK if game.views else SECONDS_BETWEEN_PRESSES)
        while await players.next_up() is member and players.board is board:
            await players.play_once()
            await asyncio.sleep(SECONDS_BETWEEN_PRESSES)
        turns += 1
        if turns >= TURNS and (game.one_board or players.board is not board):
            return turns


async def _calls_since(earlier, players, game):
    await board_ready(players, game)
    await asyncio.sleep(2)  # A redraw that was put off counts too.
    return players.world.calls[earlier:]
