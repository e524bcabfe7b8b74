"""Opening a lobby, by command or from an ending. A host who has one already changes its game instead."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.inbound.call import Call
from bot.chat.publishing.extras_writer import link_to
from bot.chat.transport import permissions
from bot.chat.transport.failures import CallFailed, Cause
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.history import carrying, champions, record
from bot.store.members import preferences
from bot.store.results import matches
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable, HouseRules
from bot.tables.running.runner import Runner
from bot.tables.running.service import Occupied
from bot.tables.steps import changing, offers, rights, screen, seating
from bot.tables.steps.lengths import Group
from bot.tables.steps.manners import note_presence
from bot.tables.steps.setups import Setup
from bot.text import say
from bot.timing import elapsed


async def open_table(
    call: Call,
    setup: Setup,
    house: HouseRules,
    players: Sequence[Player],
    left_out: Sequence[Player] = (),
    offer: str | None = None,
) -> None:
    """The lobby keeps the house rules for its menu. `offer` names the choice from a menu, if it was one."""
    await _require_reach(call)
    # With the interaction's id as its own, a command delivered twice opens one table.
    id, now, venue = call.interaction.id, call.resources.clock(), await call.venue()
    lobby = replace(
        seating.new_lobby(id, call.guild, call.channel, *setup, players, now, call.member, left_out),
        house_rules=house,
        offer=offer,
        champions=await champions.reigning(call.database, venue, now),
        parent=None if venue == call.channel else venue,
        language=call.public_language.code,
        may_call=not permissions.is_private_thread(call.interaction.channel),
        may_split=permissions.has_threads(call.interaction.channel),
    )
    try:
        runner = await call.service.open(offers.refitted(lobby))
    except Occupied as taken:
        if taken.table.is_unasked(call.member):  # Asking for a game says as much as pressing Join.
            await (await call.table_here()).submit(partial(note_presence, player=call.member))
        raise Refusal(_pointing_to(taken.table, call.member, now)) from None
    with runner.watcher.answering(call.reply) as answer:
        posted = await answer.by_posting()
    if not posted:
        await call.reply.tell(say("Your table is open, and its lobby is on its way to this channel."))


async def open_or_change(
    call: Call,
    setup: Setup,
    house: HouseRules,
    players: Sequence[Player],
    left_out: Sequence[Player] = (),
    offer: str | None = None,
) -> None:
    runner = await call.service.find_open(call.channel)
    is_own_lobby = runner and runner.table.is_lobby and runner.table.host == call.member
    if runner and is_own_lobby and not changing.is_set_up_as(runner.table, setup, offer):
        await _change(call, runner, setup, offer)
    else:
        await open_table(call, setup, house, players, left_out, offer)


async def _change(call: Call, runner: Runner, setup: Setup, offer: str | None) -> None:
    """The lobby comes down to where its host has asked."""

    def changed(table: AnyTable, now: int) -> AnyTable:
        table = changing.change_game(table, now, call.member, setup, offer)
        message = table.screen.message
        return screen.move_down(table, now, message) if message and runner.watcher.may_move else table

    permissions.require_posting(call.interaction)
    with runner.watcher.answering(call.reply) as answer:
        table = await runner.press(call.interaction.id, call.member, changed)
        posted = await answer.by_posting()
    if not posted:
        await call.reply.tell(say("Your lobby is changed, with its seats kept: {link}", link=link_to(table)))


def _pointing_to(table: AnyTable, member: int, now: int) -> str:
    if rights.anyone_may_end(table, now):
        advice = say("Nobody has pressed anything there for a while, so you may close it with `/table end`.")
    elif table.is_seated(member):
        advice = say("You have a seat there.")
    elif rights.is_queued(table, member):
        advice = say("You're already queued for the rematch.")
    elif table.is_racing:
        advice = say("Press {Play} there, or open another in a thread.")
    else:
        advice = say("Press {Join} there, or open another in a thread.")
    taken = say("This channel already has a table of {game}: {link}", game=table.title, link=link_to(table))
    return f"{taken}\n{advice}"


async def _require_reach(call: Call) -> None:
    if permissions.is_private_thread(call.interaction.channel):
        # Permissions do not say whether the bot is one of a private thread's members.
        probes, now = call.resources.pacer.channels[call.channel].probes, elapsed()
        if now < probes.ready_at:
            raise Refusal(say("That's many tries in a row. Wait five seconds and try again."))
        probes.use(now)
        try:
            await call.resources.channels.reach(call.channel)
        except CallFailed as failure:
            if failure.cause is Cause.BLOCKED:
                raise Refusal(say(permissions.ADD_ME)) from None
    permissions.require_posting(call.interaction)


async def rematch(call: Call, match_id: int, details: list[str]) -> None:
    past = await _own_match(call, match_id)
    house = await preferences.house_rules_of(call.database, call.guild)
    setup = Setup(GAMES[past.match.game], *record.setup_of(past))
    await open_table(call, setup, house, *await _carried_over(call, past))


async def next_game(call: Call, match_id: int, details: list[str]) -> None:
    past = await _own_match(call, match_id)
    house = await preferences.house_rules_of(call.database, call.guild)
    offer = offers.offered_as(":".join(details), house, Group(1))  # The lobby fits it to whoever is there.
    await open_or_change(call, offer.setup, house, *await _carried_over(call, past), offer.key)


async def _own_match(call: Call, match_id: int) -> matches.PastMatch:
    past = await matches.by_id(call.database, call.guild, match_id)
    if past is None or past.match.game not in GAMES:
        raise Refusal(say("That match is no longer on record. `/play` opens a new table."))
    if not record.took_part(past, call.member):
        raise Refusal(
            say(
                "Only that match's players can call the next. Open a table with `/{game} start`.",
                game=past.match.game,
            )
        )
    if record.was_removed(past, call.member):
        raise Refusal(say("You were removed from that match, so you can't call the next."))
    return past


async def _carried_over(call: Call, past: matches.PastMatch) -> tuple[list[Player], list[Player]]:
    latest = await matches.last_contest_since(call.database, past)
    names = await matches.latest_names(call.database, past)
    seatings = await matches.seatings_until(call.database, latest)
    return carrying.carried_over(past, latest, seatings, call.player, names, call.resources.clock())
