"""The games on offer. Registering one here is all that adding it takes."""

from bot.games.aces import Aces
from bot.games.contract import AnyGame
from bot.games.liars_dice import LiarsDice
from bot.games.mia import Mia
from bot.games.poker_dice import PokerDice
from bot.games.yacht import Yacht

GAMES: dict[str, AnyGame] = {
    Aces.key: Aces(),
    PokerDice.key: PokerDice(),
    Mia.key: Mia(),
    LiarsDice.key: LiarsDice(),
    Yacht.key: Yacht(),
}
DAILY_GAME = GAMES[Yacht.key]
