"""The promise, clause by clause. Each function yields what it finds broken."""

from collections import Counter, defaultdict
from itertools import pairwise

from bot.chat.inbound.dispatcher import NO_DATABASE, UNCONFIRMED
from bot.games.dice import sealed_face
from bot.tables.steps import splitting
from tests.faults.rig.timeline import EPOCH
from tests.loopback.controls import MOVE, is_live

REFUSALS_IN_TEN_SECONDS = 6
REDRAWS_IN_TEN_SECONDS = 4
REFUSALS_IN_A_QUIET_HOUR = 40
REFUSALS_FOR_A_PODIUM = 7
RECOVERY_AFTER_REFUSALS = 16 * 60  # Access can come back without an event, and the bot asks rarely.
LISTING_SECONDS = 3
SLACK_SECONDS = 0.2  # For events and answers on their way.


def throws_stand(night):
    """With the audience's check that only stored values are shown: none is lost, changed or made twice."""
    presses = {each.id: each.data.get("custom_id", "") for each in night.world.interactions.values()}
    for history in night.ledger.histories.values():
        counted = Counter()
        for (_, old_version, old), (_, version, new) in pairwise(history):
            if version - old_version not in (0, 1) or new.drawn < old.drawn or new.step < old.step:
                yield f"{new} went back from {old}"
            if new.secret != old.secret or (old.salt and new.salt != old.salt):
                yield f"{new} changed its dice"
            if new.handled != old.handled and new.drawn > old.drawn:
                counted[press := new.handled[-1]] += 1
                stale = MOVE.match(presses[press]) and f":{old.id}:{old.step}:" not in presses[press]
                if stale or counted[press] > 1:
                    yield f"{new} threw for a press that was stale or had been counted"
        table = history[-1].table
        thrown = defaultdict(list)
        for throw in night.ledger.throws_of(table):
            thrown[f"{table.salt}:{throw['seat']}" if table.manners.is_race else table.salt] += throw["dice"]
        are_sealed = all(is_sealed(faces, table.secret, salt) for salt, faces in thrown.items())
        logged = 0 if table.is_racing and table.id in night.ledger.kept else dice_drawn(table)
        if not are_sealed or sum(map(len, thrown.values())) != logged:
            yield f"the log of {table} is not its {logged} sealed dice"


def dice_drawn(table):
    """A race counts its runs' dice as its own only once it has ended."""
    return table.drawn + sum(len(throw.dice) for run in table.runs for throw in run.throws)


def is_sealed(faces, secret, salt):
    return faces == [sealed_face(secret, salt, number) for number in range(len(faces))]


def commands_count_once(night):
    """A table has the id of the command that opened it, so a repeat would store it from the start again."""
    for history in night.ledger.histories.values():
        if any(old.table.ending and not new.table.ending for old, new in pairwise(history)):
            yield f"{history[-1].table} was opened again"


def true_state_is_shown(night, audience, channel):
    tables = [table for table in night.ledger.tables_in(channel) if table.id in night.ledger.kept]
    live = list(filter(is_live, channel.messages.values()))
    if channel.archived:  # Discord deletes nothing there until someone writes.
        live = [each for each in live if not any(each.id in table.screen.litter for table in tables)]
    if any(table.ending for table in tables):
        yield f"an ended table has yet to be shown or tidied: {tables}"
    elif len(live) != len(tables):
        yield f"{len(live)} live boards for {tables}: {live}"
    elif tables and not audience.shows(live[0], tables[0]):
        yield f"the board of {tables[0]} lags: {live[0]}"
    elif tables and splitting.is_under_way(tables[0]):
        yield f"{tables[0]} is still being split"
    elif tables and tables[0].paused == "blocked":
        yield f"{tables[0]} is still paused for want of access"


def every_page_stands_once(night, audience, removed, channel):
    """A heading, each round's result and an ending for every match, unless a moderator deleted them."""
    for table in night.ledger.tables_in(channel):
        if not table.ending or table.ending.why == "gone":
            yield f"{table} was given up"
            continue
        history = night.ledger.histories[table.id]
        rounds = {result.state.round for stored in history for result in stored.table.results}
        wanted = {("heading", None), *(("result", number) for number in rounds)}
        wanted |= {("ending", None)} if table.state else set()
        seen = {message: each for message, each in audience.sightings.items() if each.table_id == table.id}
        standing = Counter((each.kind, each.round) for message, each in seen.items() if not message.deleted)
        deleted = {(each.kind, each.round) for message, each in seen.items() if message in removed}
        if extra := standing - Counter(wanted):
            yield f"{table} has pages too many: {list(extra)}"
        if missing := wanted - standing.keys() - deleted:
            yield f"{table} lacks {missing}"


def every_podium_stands_once(night, audience, storm, channels):
    """One for each closed evening or season. A moderator may have deleted it before the bot could look."""
    ledger, standing = night.ledger, {channel.id for channel in channels}
    if len(ledger.announced) != ledger.count("evenings WHERE is_closed") + ledger.count("seasons"):
        yield f"the closings do not each owe one podium: {ledger.announced}"
    if ledger.count("owed WHERE kind <> 'scoreboard'"):
        yield "a podium is still owed"
    for owed in (each for each in ledger.announced if each.channel_id in standing):
        posted = sorted(audience.podiums[owed], key=lambda message: message.id)
        findable = [
            each for each in posted[:-1] if each not in storm.removed and not storm.was_unreadable(each)
        ]
        if findable or not posted:
            yield f"{owed} was posted {len(posted)} times"


def no_ping_is_left(night, channel):
    for ping in night.world.pings:
        if ping.message.channel is channel and not ping.message.deleted:
            yield f"a ping of {ping.at - EPOCH:.2f} was left behind in {channel}"


def refusals_are_not_hammered(night, storm):
    """Each process backs off by itself, and a day's scoreboard is tried whenever members change it."""
    most = REFUSALS_IN_TEN_SECONDS + (REDRAWS_IN_TEN_SECONDS if night.ledger.days.histories else 0)
    times, most = defaultdict(list), most * (2 if storm.struck["second process"] else 1)
    for call in night.world.calls:
        if call.status == 403:
            times[call.channel_id, call.route].append(call.at)
    for (channel, route), refused in times.items():
        if any(late - early < 10 for early, late in zip(refused, refused[most:], strict=False)):
            yield f"{route} in {channel} was refused again and again"


def shut_channels_are_left_alone(calls, podiums_owed):
    """Each podium that is owed backs off by itself."""
    for channel, count in Counter(call.channel_id for call in calls if call.status == 403).items():
        if count > REFUSALS_IN_A_QUIET_HOUR + REFUSALS_FOR_A_PODIUM * podiums_owed:
            yield f"{count} calls in {channel} were refused in an hour in which nobody did anything"


def _noticed_until(spell, deafness):
    """A server that comes back just after a new session looks like any other that is slow to be listed."""
    sessions = [each.ended for each in deafness if spell.guild and not each.guild]
    return min((at for at in sessions if 0 < spell.ended - at < LISTING_SECONDS), default=spell.ended)


def timeouts_are_fair(night, deafness):
    """Whoever is timed out has had a whole clock in which the bot could hear them and store their move."""
    turned_away = [
        (each.channel.id, each.sent_at - EPOCH)
        for each in night.world.interactions.values()
        if MOVE.match(each.data.get("custom_id", ""))
        and any(reply.text in (NO_DATABASE, UNCONFIRMED) for reply in each.replies)
    ]
    for history in night.ledger.histories.values():
        for (_, _, old), later in pairwise(history):
            new = later.table
            if not any(now.timeouts > then.timeouts for then, now in zip(old.seats, new.seats, strict=False)):
                continue
            end = new.waiting_since / 1000 - EPOCH
            # Until an event sets it, the bot's clock has only Discord's whole seconds, and can lag by one.
            begin, end = min(end + 1, later.at) - new.manners.clock + SLACK_SECONDS, end - SLACK_SECONDS
            spells = [spell for spell in deafness if spell.guild in (None, new.guild)]
            if any(spell.began < end and begin < _noticed_until(spell, deafness) for spell in spells):
                yield f"{new} timed someone out at {end:.1f}, who had not been heard for a whole clock"
            if any(channel == new.channel and begin < at < end for channel, at in turned_away):
                yield f"{new} timed someone out at {end:.1f}, whose move the database had refused"


def nothing_else_is_wrong(night):
    yield from night.world.problems
    yield from night.errors
