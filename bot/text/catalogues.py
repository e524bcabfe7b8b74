"""The languages on offer: English, and one for each gettext catalogue in `locales`."""

from functools import cache, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import polib

from bot.text.language import ENGLISH, Language
from bot.text.messages import later

FOLDER = Path(__file__).with_name("locales")


@cache
def codes() -> tuple[str, ...]:
    return ENGLISH.code, *sorted(file.stem for file in FOLDER.glob("*.po"))


@lru_cache(maxsize=128)
def language_for(locale: str | None) -> Language | None:
    """The language for one of Discord's locales, such as `es-419`, if there is one."""
    fitting = (code for code in codes() if locale and code in (locale, locale.partition("-")[0]))
    return _loaded(code) if (code := next(fitting, None)) else None


@cache
def _loaded(code: str) -> Language:
    """Compiled here, so that the catalogue that people edit is the one that ships."""
    if code == ENGLISH.code:
        return ENGLISH
    # Babel, which writes the catalogues, would keep 10 MiB of locale data for reading them.
    catalogue = GNUTranslations(BytesIO(polib.pofile(FOLDER / f"{code}.po").to_binary()))
    thousands = catalogue.gettext(later("{thousands},{units}")).format(thousands="", units="")
    decimal = catalogue.gettext(later("{whole}.{fraction}")).format(whole="", fraction="")
    return Language(code, catalogue, thousands, decimal)
