"""`python -m bot.text [CODE…]` updates every catalogue, and begins those named."""

import sys

from bot.text.catalogues import codes
from bot.text.extraction import update

for code in dict.fromkeys((*codes()[1:], *sys.argv[1:])):
    print(f"{code}: {update(code)} to translate")
