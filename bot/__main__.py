"""`python -m bot`, the same as `dicenight`."""

from bot.cli.main import main

raise SystemExit(main())
