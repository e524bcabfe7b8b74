"""The podium that closes an evening or a season."""

from collections.abc import Iterable, Mapping, Sequence

from bot.chat.pages import ending
from bot.chat.pages.buttons import button_id
from bot.chat.pages.table import SHORTEST_NAME
from bot.chat.transport.messages import fits
from bot.games import hands
from bot.games.page import Button, Page, dotted, lines
from bot.history.awards import Award
from bot.history.champions import Title, placed
from bot.history.podiums import Podium
from bot.store.seasons import Season
from bot.tables.names import escape, forms
from bot.tables.players import stand_in_name
from bot.text import capitalised, later, listed, number, say, say_count

LONGEST_NAME, MOST_NAMED = 20, 4
AWARDS = {
    "luckiest": ("🍀", later("Luckiest dice")),
    "unluckiest": ("🌧️", later("Unluckiest dice")),
    "hand": ("🎲", later("Best hand")),
    "bluffs": ("🎭", later("Best bluffer")),
    "comeback": ("🚀", later("Best comeback")),
}
Names = Mapping[int, str]


def short_names(names: Names, *, escaped: bool = True, most: int = LONGEST_NAME) -> Names:
    _, safe, labels = forms(tuple(names.items()), most)
    return dict(zip(names, safe if escaped else labels, strict=True))


def named(members: Sequence[int], names: Names) -> str:
    shown = [names.get(member) or stand_in_name(member) for member in members]
    if len(shown) > MOST_NAMED:
        shown[MOST_NAMED - 1 :] = [say_count("{count} other", "{count} others", len(shown) - MOST_NAMED + 1)]
    return listed(shown)


def holders(title: Title, names: Names) -> str:
    if title.is_vacant:
        return say("The title is vacant")
    return named(title.holders, names) or say("No champion")


def season_name(season: Season) -> str:
    return escape(season.name) if season.name else say("The early days")


def matches_played(count: int) -> str:
    return say_count("{count} match played", "{count} matches played", count)


def podium(shown: Podium, *, plain: bool = False) -> Page:
    """A `plain` one has no words that members chose, for when Discord has refused the usual one."""
    page = _page(shown, _numbered((*shown.stars, *shown.names)) if plain else short_names(shown.names), plain)
    return page if fits(page) else _page(shown, short_names(shown.names, most=SHORTEST_NAME), plain)


def _page(shown: Podium, names: Names, plain: bool) -> Page:
    if shown.seasons:
        closed, following = (
            season_name(Season(number(each.number)) if plain else each) for each in shown.seasons
        )
        occasion = say("The season is over: {season}", season=closed)
        last_word = say("A new season begins: **{season}**", season=following)
        small_print = say("`/evening champions` keeps the winners.")
    else:
        closer = named([shown.closed_by or 0], names)
        occasion, last_word = say("{name} closed the evening", name=closer), ""
        small_print = say("The next match begins a new evening. Notify me signs you up for calls to play.")
    heading = f"### {_crowning(shown.title, names)}\n-# {dotted(occasion, matches_played(shown.matches))}"
    awards = "\n".join(_award(award, names) for award in shown.awards)
    notify = Button(say("Notify me"), button_id("notify", 0))
    return Page((heading, _stars(shown, names), awards, last_word), ((notify,),), small_print)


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


def _stars(shown: Podium, names: Names) -> str:
    places, rows = placed(shown.stars), []
    for player, stars in shown.stars.items():
        place = places.get(player, 0)
        who = dotted(str(place or ""), named([player], names))
        rows.append(f"**{who}** · {ending.stars_and_medal(stars, place)}")
    more = shown.players - len(rows)
    return lines(*rows, "-# " + say_count("{count} more played", "{count} more played", more) if more else "")


def _award(award: Award, names: Names) -> str:
    emoji, title = AWARDS[award.kind]
    return f"{emoji} {say(title)} · **{named(award.holders, names)}**\n-# {_feat(award)}"


def _feat(award: Award) -> str:
    figure = award.figures[0]
    if award.kind == "hand":
        hand = hands.WEAKEST_FIRST[figure]
        return dotted(capitalised(hands.name_of(hand)), "-".join(map(str, hands.in_order(hand))))
    if award.kind == "bluffs":
        return say_count("{count} bluff got through", "{count} bluffs got through", figure)
    if award.kind == "comeback":
        return say("Won a match from place {place}", place=figure + 1)
    dice = award.figures[1]
    return say_count(
        "The best face on {count} die of {dice}; chance gives {usual}",
        "The best face on {count} dice of {dice}; chance gives {usual}",
        figure,
        dice=number(dice),
        usual=number(dice / 6, 1),
    )
