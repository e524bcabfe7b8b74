"""The podium that closes an evening or a season."""

from collections.abc import Iterable, Mapping, Sequence

from bot.chat.pages import awards
from bot.chat.pages.buttons import button_id
from bot.chat.pages.standings import CLOSED_SEASON, about_former_players, league_note, placing
from bot.games.page import Button, Page, dotted, lines
from bot.history.champions import Title, placed
from bot.history.podiums import Podium
from bot.store.results.seasons import Season
from bot.tables.model.names import escape, forms
from bot.tables.model.players import stand_in_name
from bot.text import listed, number, say, say_count

LONGEST_NAME, MOST_NAMED = 20, 4
# What leaves the whole message on a phone's screen. An award with its reason takes two lines.
SHORT_NAME, FEW_NAMED = 14, 2
EVENING_ROWS, SEASON_ROWS, MOST_LINES = 7, 10, 12
Names = Mapping[int, str]


def short_names(names: Names, *, escaped: bool = True, most: int = LONGEST_NAME) -> Names:
    _, safe, labels = forms(tuple(names.items()), most)
    return dict(zip(names, safe if escaped else labels, strict=True))


def named(members: Sequence[int], names: Names, most: int = MOST_NAMED) -> str:
    shown = [names.get(member) or stand_in_name(member) for member in members]
    if len(shown) > most:
        shown[most - 1 :] = [say_count("{count} other", "{count} others", len(shown) - most + 1)]
    return listed(shown)


def holders(title: Title, names: Names) -> str:
    if title.is_vacant:
        return say("The title is vacant: its winner's data was erased")
    return named(title.holders, names) or say("No champion")


def season_name(season: Season) -> str:
    return escape(season.name) if season.name else say("The early days")


def matches_played(count: int) -> str:
    return say_count("{count} match played", "{count} matches played", count)


def podium(shown: Podium, *, plain: bool = False) -> Page:
    """A `plain` one has no words that members chose, for when Discord has refused the usual one."""
    names = _numbered((*shown.stars, *shown.names)) if plain else short_names(shown.names, most=SHORT_NAME)
    return _of_season(shown, shown.seasons, names, plain) if shown.seasons else _of_evening(shown, names)


def _of_evening(shown: Podium, names: Names) -> Page:
    occasion = say("{name} closed the evening", name=named([shown.closed_by or 0], names))
    has_room = min(shown.players, EVENING_ROWS) + 2 * len(shown.awards) <= MOST_LINES
    buttons = [_notify_me()]
    if shown.players > EVENING_ROWS:
        buttons.append(Button(say("Standings"), button_id("standings", shown.last_match)))
    if not has_room or any(len(each.holders) > FEW_NAMED for each in shown.awards):
        buttons.append(Button(say("Awards"), button_id("awards", shown.last_match)))
    describe = awards.in_full if has_room else awards.in_brief
    given = lines(*(describe(each, named(each.holders, names, FEW_NAMED)) for each in shown.awards))
    blocks = (_heading(shown, names, occasion), _stars(shown, names, EVENING_ROWS), given)
    return Page(blocks, (tuple(buttons),), say("{Notify me} pings you when players are wanted."))


def _of_season(shown: Podium, seasons: tuple[Season, Season], names: Names, plain: bool) -> Page:
    closed, following = (season_name(Season(number(each.number)) if plain else each) for each in seasons)
    league = league_note(seasons[1].league_before)
    blocks = (
        _heading(shown, names, dotted(say("The season is over: {season}", season=closed), league)),
        _stars(shown, names, SEASON_ROWS),
        say("A new season begins: **{season}**", season=following),
    )
    buttons = [_notify_me()]
    if shown.players > SEASON_ROWS:
        buttons.append(
            Button(say("Standings"), button_id("page", 0, CLOSED_SEASON, "", 1, seasons[0].number))
        )
    return Page(blocks, (tuple(buttons),), say("`/evening champions` keeps the winners."))


def all_awards(shown: Podium) -> Page:
    """What a crowded podium gives only in brief."""
    names = short_names(shown.names)
    given = lines(*(awards.in_full(each, named(each.holders, names)) for each in shown.awards))
    return Page((f"### {say('Awards')}", given or say("No result counts.")))


def _notify_me() -> Button:
    return Button(say("Notify me"), button_id("notify", 0))


def _heading(shown: Podium, names: Names, occasion: str) -> str:
    return f"### {_crowning(shown.title, names)}\n-# {dotted(occasion, matches_played(shown.matches))}"


def _numbered(players: Iterable[int]) -> Names:
    return {id: say("Player {seat}", seat=seat) for seat, id in enumerate(dict.fromkeys(players), 1)}


def _crowning(title: Title, names: Names) -> str:
    if title.is_vacant:
        return holders(title, names)
    if not title.holders:
        return say("No champion: nobody won a star")
    crowned = say_count(
        "{names} is the champion", "{names} share the title", len(title.holders), names=holders(title, names)
    )
    return f"🏆 {crowned}"


def _stars(shown: Podium, names: Names, most: int) -> str:
    places, first = placed(shown.stars), list(shown.stars)[:most]
    rows = [placing(places[player], named([player], names), shown.stars[player]) for player in first]
    if more := shown.players - len(rows):
        rows.append("-# " + say_count("{count} more played", "{count} more played", more))
    return lines(*rows, about_former_players(first))
