"""Bids in words and in pictures."""

from bot.games.liars_dice.rules import Bid, LiarsState
from bot.games.page import Look, dotted
from bot.text import later, say, say_count

TITLE = later("Liar's Dice")


def in_words(bid: Bid) -> str:
    match bid.face:
        case 1:
            return say_count("{count} one", "{count} ones", bid.dice)
        case 2:
            return say_count("{count} two", "{count} twos", bid.dice)
        case 3:
            return say_count("{count} three", "{count} threes", bid.dice)
        case 4:
            return say_count("{count} four", "{count} fours", bid.dice)
        case 5:
            return say_count("{count} five", "{count} fives", bid.dice)
    return say_count("{count} six", "{count} sixes", bid.dice)


def pictured(bid: Bid, look: Look) -> str:
    return f"{bid.dice}\u00a0×\u00a0{look.die(bid.face)}"


def dice_in_play(state: LiarsState) -> str:
    total = say_count("**{count} die** in play", "**{count} dice** in play", state.total)
    return dotted(total, say("ones are wild") if state.options.ones == "wild" else say("ones are plain"))


def standing_bid(state: LiarsState, look: Look) -> str:
    bidder, bid = state.bids[-1]
    return say("## {name} bids {bid}", name=look.short(bidder), bid=pictured(bid, look))
