"""A page of standings, and a player's statistics."""

from collections.abc import Sequence

from bot.chat.pages import ending
from bot.chat.pages.table import look_of
from bot.games import hands
from bot.games.page import Button, Look, Page, dotted
from bot.store.standings import Honours, Standing, Stats
from bot.tables import places
from bot.tables.names import escape, shown_apart
from bot.tables.players import Player, stand_in_name
from bot.tables.table import AnyTable
from bot.text import number, percent, say, say_count

_NONE = Honours()


def standings(
    heading: str,
    open_match: str,
    rows: Sequence[Standing],
    own: Standing | None,
    asker: int,
    paging: tuple[Button, ...],
    empty: str = "",
) -> Page:
    shown = [*rows, own] if own else rows
    names = shown_apart(tuple((row.player_id, row.name or stand_in_name(row.player_id)) for row in shown))
    drawn = [_row(row, name) for row, name in zip(shown, names, strict=True)]
    listing = "\n".join(drawn[: len(rows)]) or empty or say("No match has ended yet.")
    if open_match:
        listing = f"**{say('Matches that have ended')}**\n{listing}"
    return Page((heading, open_match, listing, *drawn[len(rows) :]), (paging,))


def _row(row: Standing, name: str) -> str:
    record = say_count(
        "{wins} in {count} match", "{wins} in {count} matches", row.matches, wins=_wins(row.wins)
    )
    stars = ending.stars_and_medal(row.stars, row.place_by_stars)
    return (
        f"**{dotted(str(row.place or ''), name)}** · {stars}\n"
        f"-# {dotted(record, ending.round_wins(row.round_wins), ending.lives_lost(row.lives_lost))}"
    )


def _wins(count: int) -> str:
    return say_count("{count} win", "{count} wins", count)


def open_match(table: AnyTable) -> str:
    assert table.state
    look = look_of(table)
    here = [seat for seat in places.places_of(table) if not table.seats[seat].left]
    title = say("Now playing: {game}, round {round}", game=table.game.name, round=table.state.round)
    return "\n".join(
        [f"**{title}**", *(f"{look.names[seat]} · {ending.standing(table, seat)}" for seat in here)]
    )


def stats(
    name: str,
    numbers: Stats,
    expected: tuple[int, int],
    look: Look,
    honours: Honours = _NONE,
    versus: str = "",
) -> Page:
    winnable = numbers.matches - honours.survived
    record = say_count(
        "**{wins}** in {count} match", "**{wins}** in {count} matches", winnable, wins=_wins(numbers.wins)
    )
    lines = [
        f"**{ending.stars(honours.stars)}**",
        f"{record} ({percent(numbers.wins / winnable)})" if winnable else record,
    ]
    if honours.survived:
        lines.append(
            say_count(
                "Survived {count} match that nobody could win",
                "Survived {count} matches that nobody could win",
                honours.survived,
            )
        )
    lines += [
        dotted(ending.round_wins(numbers.round_wins), ending.lives_lost(numbers.lives_lost)),
        say("Winning streak: {now} now, {best} at best", now=numbers.streak, best=numbers.best_streak),
    ]
    if numbers.best_hand is not None:
        hand = hands.in_order(hands.WEAKEST_FIRST[numbers.best_hand])
        lines.append(say("Best hand: {dice} {hand}", dice=look.dice(hand), hand=hands.full_name(hand)))
    if honours.best_sheet is not None:
        lines.append(
            say_count(
                "Best score sheet: {count} point", "Best score sheet: {count} points", honours.best_sheet
            )
        )
    heading = f"### {escape(name)}\n-# {say('Every match in this server')}"
    return Page((heading, "\n".join(lines), versus, _luck(numbers.faces, expected, look)))


def head_to_head(asker: Player, other: Player, ahead: int, behind: int) -> str:
    name, rival = shown_apart([(each.id, each.name) for each in (asker, other)])
    return say(
        "**Head to head** · how often {name} finished\nAhead of {rival}: **{ahead}** · Behind: **{behind}**",
        name=name,
        rival=rival,
        ahead=number(ahead),
        behind=number(behind),
    )


def _luck(faces: Sequence[int], expected: tuple[int, int], look: Look) -> str:
    low, high = expected
    if not sum(faces):
        return say("**Luck** · no dice thrown yet")
    counts = [f"{look.die(face)}\u00a0{number(count)}" for face, count in enumerate(faces, 1)]
    usual = say(
        "A fair face usually (95%) comes up {low} to {high} times.", low=number(low), high=number(high)
    )
    verdict = say("All six are in that range.")
    if outside := sum(not low <= count <= high for count in faces):
        strays = say_count("{count} face is outside it.", "{count} faces are outside it.", outside)
        verdict = f"{strays} {say('With fair dice, up to one player in four has a face outside.')}"
    thrown = say_count("**Luck** · {count} die thrown", "**Luck** · {count} dice thrown", sum(faces))
    return "\n".join([thrown, "\u2003".join(counts[:3]), "\u2003".join(counts[3:]), f"-# {usual} {verdict}"])
