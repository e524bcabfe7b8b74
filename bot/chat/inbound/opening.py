"""Opening a lobby, by command or for a rematch."""

from collections.abc import Sequence

import discord

from bot.chat.inbound.call import Call
from bot.chat.publishing.extras_writer import link_to
from bot.chat.transport import permissions
from bot.chat.transport.failures import CallFailed, Cause
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame, Value
from bot.store import history
from bot.tables import record, rights, seating
from bot.tables.players import Player
from bot.tables.service import Occupied
from bot.tables.table import AnyTable, Manners
from bot.tables.timing import elapsed
from bot.text import say


async def open_lobby(
    call: Call,
    game: AnyGame,
    options: Value,
    manners: Manners,
    players: Sequence[Player],
    left_out: Sequence[Player] = (),
) -> None:
    await _require_reach(call)
    # With the interaction's id as its own, a command delivered twice opens one table.
    id, now = call.interaction.id, call.resources.clock()
    lobby = seating.new_lobby(
        id, call.guild, call.channel, game, options, manners, players, now, call.member, left_out
    )
    try:
        runner = await call.service.open(lobby)
    except Occupied as taken:
        raise Refusal(_pointing_to(taken.table, call.member, now)) from None
    with call.publisher_of(runner) as publisher:
        publisher.access_changed(call.interaction.app_permissions)
        posted = await publisher.answer_with_post(call.reply)
    if not posted:
        await call.reply.tell(say("Your table is open, and its lobby is on its way to this channel."))


def _pointing_to(table: AnyTable, member: int, now: int) -> str:
    if rights.anyone_may_end(table, now):
        advice = say("Nobody has pressed anything there for a while, so you may close it with `/table end`.")
    elif table.is_seated(member):
        advice = say("You have a seat there.")
    else:
        advice = say("Press Join there, or open another in a thread.")
    taken = say(
        "This channel already has a table of {game}: {link}", game=table.game.name, link=link_to(table)
    )
    return f"{taken}\n{advice}"


async def _require_reach(call: Call) -> None:
    channel = call.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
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
    past = await history.by_id(call.database, call.guild, match_id)
    if past is None or past.match.game not in GAMES:
        raise Refusal(say("That match is no longer on record. `/help` shows how to open a new table."))
    if not record.took_part(past, call.member):
        raise Refusal(
            say(
                "Only that match's players can call a rematch. Open a table with `/{game} start`.",
                game=past.match.game,
            )
        )
    if record.was_removed(past, call.member):
        raise Refusal(say("You were removed from that match, so you can't call its rematch."))
    options, manners = record.setup_of(past)
    names = await history.latest_names(call.database, past)
    players = record.rematch_players(past, call.player, names)
    await open_lobby(
        call, GAMES[past.match.game], options, manners, players, record.left_out_of(past, players, names)
    )
