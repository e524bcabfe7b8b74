"""Who can sit at a table. Members have their Discord ids; everyone else has a negative one."""

import hmac
import secrets
from collections.abc import Sequence

from bot.games.state import Value
from bot.text import later, say

FORMER_PLAYER = later("Former player")
COMPUTER_IDS = range(-99, 0)
_COMPUTER_NAMES = ("Pip", "Bolt", "Cog", "Dot", "Gizmo", "Nut", "Pixel", "Rivet", "Servo", "Tin", "Volt")


class Player(Value, frozen=True, omit_defaults=True):
    id: int
    name: str
    unasked: bool = False  # Carried over from the last match, and has pressed nothing since.
    in_a_row: int = 0  # How many matches they have just played without a break.


def computer(number: int) -> Player:
    """Named, not numbered: on a board, "2 to Computer 1" is one digit too many."""
    return Player(-number, f"🤖 {_COMPUTER_NAMES[(number - 1) % len(_COMPUTER_NAMES)]}")


def is_computer(player_id: int) -> bool:
    return player_id in COMPUTER_IDS


def is_discord_id(player_id: int) -> bool:
    return player_id > 0


def is_forgotten(player_id: int) -> bool:
    return player_id < COMPUTER_IDS.start


def all_but(players: Sequence[Player], player_id: int) -> tuple[Player, ...]:
    return tuple(other for other in players if other.id != player_id)


def by_right_to_a_seat(circle: Sequence[Player], host: int) -> list[Player]:
    """Without room for all, computers give way, then those who have played longest, and then the last."""
    return sorted(circle, key=lambda player: (player.id != host, is_computer(player.id), player.in_a_row))


def former_player() -> Player:
    """A stand-in for a forgotten member, which keeps their results together and leads nowhere."""
    return Player(COMPUTER_IDS.start - 1 - secrets.randbits(52), FORMER_PLAYER)


def stand_in_name(player_id: int) -> str:
    """The name of a player who is not a known member."""
    return computer(-player_id).name if is_computer(player_id) else say(FORMER_PLAYER)


def mark_of(secret: bytes, player_id: int) -> str:
    """It knows a member again without holding their id, as when they have been forgotten."""
    return hmac.digest(secret, f"member:{player_id}".encode(), "sha256")[:8].hex()
