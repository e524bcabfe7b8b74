"""Looking back: past evenings, one evening's matches, and the champions."""

from collections.abc import Iterable, Mapping, Sequence

from bot.chat.pages import ending
from bot.chat.pages.buttons import button_id
from bot.chat.pages.podium import Names, holders, named, season_name, short_names
from bot.chat.pages.standings import CLOSED_SEASON, league_note
from bot.durations import SECOND
from bot.games.catalog import GAMES
from bot.games.page import Button, Choice, Menu, Page, dotted, lines
from bot.history.champions import Title, placed
from bot.store.results.evenings import Evening, Played
from bot.store.results.seasons import Season
from bot.text import say, say_count


def date(at: int) -> str:
    """Discord shows it in the reader's own time zone and language."""
    return f"<t:{at // SECOND}:D>"


def paging(page: int, last: int, action: str, subject: int, *details: int) -> tuple[Button, ...]:
    return tuple(
        Button(label, button_id(action, subject, *details, to), enabled=1 <= to <= last)
        for label, to in ((say("Previous"), page - 1), (say("Next"), page + 1))
        if last > 1
    )


def page_of(page: int, last: int) -> str:
    return say("page {page} of {pages}", page=page, pages=last) if last > 1 else ""


def crowned(title: Title, names: Names) -> str:
    return (
        f"🏆 **{holders(title, names)}** · {ending.stars(title.stars)}"
        if title.holders
        else holders(title, {})
    )


def history(titles: Mapping[Evening, Title], newest: int, names: Names, page: int, last: int) -> Page:
    """The evenings are numbered, down from `newest`, because a menu cannot show a reader's own date."""
    safe, labels = short_names(names), short_names(names, escaped=False)
    rows, choices = [], []
    for older, (evening, title) in enumerate(titles.items()):
        label = say("Evening {number}", number=newest - older)
        rows.append(
            f"{crowned(title, safe)}\n-# {dotted(label, date(evening.began_at), f'<#{evening.channel_id}>')}"
        )
        value = f"{evening.channel_id}:{evening.began_at}:1"
        choices.append(Choice(label, value, holders(title, labels)[:50]))
    heading = f"### {say('Past evenings')}\n-# {dotted(say('This server'), page_of(page, last))}"
    menu = Menu(say("Open an evening"), button_id("evening", page), tuple(choices))
    return Page((heading, "\n".join(rows)), (menu, paging(page, last, "evenings", 0)))


def matches(played: Sequence[Played]) -> str:
    return lines(f"**{say('Matches')}**", *map(_match, played)) if played else ""


def _match(match: Played) -> str:
    game = GAMES[match.game].name if match.game in GAMES else match.game
    line = dotted(say("Match {number}", number=match.number), game)
    if match.voided:
        return dotted(f"~~{line}~~", say("voided"))
    return line if match.finished else dotted(line, say("abandoned"))


def season_menu(seasons: Iterable[Season]) -> Menu:
    """Each choice is the first page of that season's standings, for whoever picks it."""
    choices = (
        Choice(season.name or say("The early days"), f"{CLOSED_SEASON}::1:{season.number}")
        for season in seasons
    )
    return Menu(say("Open a season's table"), button_id("page", 0), tuple(choices))


def champions(
    seasons: Mapping[Season, Title],
    running: Season,
    evenings_won: Mapping[int, int],
    names: Names,
    league: int | None,
) -> tuple[str, ...]:
    safe, places = short_names(names), placed(evenings_won)
    winners = [f"{season_name(season)} · {crowned(title, safe)}" for season, title in seasons.items()]
    if running.name:
        winners.append("-# " + say("Running: {season}", season=season_name(running)))
    most = [
        dotted(
            f"**{places[member]} · {named([member], safe)}**",
            say_count("{count} evening", "{count} evenings", won),
        )
        for member, won in evenings_won.items()
    ]
    no_season = say("No season has closed yet. `/settings season` closes one.")
    no_evening = say("Nobody holds an evening's title yet. `/evening end` crowns a champion.")
    return (
        lines(f"**{say('Seasons')}**", *(winners or [no_season])),
        lines(
            f"**{say('Most evenings won')}**",
            f"-# {league_note(league)}" if league else "",
            *(most or [no_evening]),
        ),
    )
