"""`dicenight run` with a lax pacer, so that tables are kept busy instead of waiting for boards."""

import sys

from bot.chat.transport import pacer
from bot.cli.main import main

if __name__ == "__main__":
    pacer.CALLS_A_SECOND, pacer.CHANNEL_SPAN = 250, 0
    sys.argv[1:] = ["run"]
    sys.exit(main())
