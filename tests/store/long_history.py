"""A server's long history, written straight into an empty database."""

from sqlalchemy import text, true

from bot.store.results import tallies

OTHER_PLAYERS, MATCHES_AN_EVENING, LOG_ROWS = 200, 20, 6
ID = 1_000_000_000_000_000_000  # As long as Discord's ids, and older than any that the loopback gives.
BEGAN, APART = 1_600_000_000_000, 300_000

_COUNTING = """
    WITH RECURSIVE counting(n) AS (
        SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM counting WHERE n + 1 < {count}
    )
"""
_ENTRIES = "[" + ",".join(['{"type":"throw","round":1,"seat":0,"faces":[3,1,6,6,2],"draw":120}'] * 2) + "]"


async def fill(database, guild, channel, member, matches, seats):
    """So many ended matches, all with this member in the first seat."""
    async with database.transaction() as connection:
        for statement in _statements(guild, channel, member, matches, seats):
            await connection.execute(text(statement))
        await connection.execute(text(_log()), {"entries": _ENTRIES})
        await tallies.add(connection, true())


def _statements(guild, channel, member, matches, seats):
    yield f"""
        INSERT INTO evenings (id, guild_id, channel_id, began_at) {_COUNTING.format(count=matches)}
        SELECT {ID} + n, {guild}, {channel}, {BEGAN} + n * {APART}
        FROM counting WHERE n % {MATCHES_AN_EVENING} = 0
    """
    yield f"""
        INSERT INTO matches (id, guild_id, channel_id, started_at, evening_id, game, options, manners, salt,
                             ended_at, finished, number, secret) {_COUNTING.format(count=matches)}
        SELECT {ID} + n, {guild}, {channel}, {BEGAN} + n * {APART}, {ID} + n - n % {MATCHES_AN_EVENING},
               'pokerdice', '{{}}', '{{}}', '1', {BEGAN} + n * {APART} + n * 48271 % {APART}, TRUE, n + 1,
               '{"5e" * 32}'
        FROM counting
    """
    # Scores vary as real ones do, or the exports would zip to almost nothing.
    yield f"""
        INSERT INTO seats (match_id, seat, guild_id, channel_id, player_id, game, name, lives, points,
                           round_wins, lives_lost, ones, twos, threes, fours, fives, sixes, best_hand,
                           matches, wins, ranked, in_rematch, ended_at) {_COUNTING.format(count=seats)}
        SELECT id, n, guild_id, channel_id, player, game, 'Player ' || (player % 1000), 0, noise % 150,
               noise % 7 % 3, noise % 11 % 2, noise % 13, noise / 13 % 9, noise / 117 % 9, noise / 1053 % 9,
               noise / 9477 % 9, noise / 85293 % 9, noise % 251, 1,
               CASE WHEN number % {seats} = n THEN 1 ELSE 0 END, TRUE, TRUE, ended_at
        FROM (SELECT matches.*, n, (number * {seats} + n) * (number + n) % 2147483647 * 48271 % 2147483647
                     AS noise,
                     CASE n WHEN 0 THEN {member} ELSE {ID} + (evening_id / 7 + n) % {OTHER_PLAYERS} END
                     AS player
              FROM matches CROSS JOIN counting) AS played
    """
    yield f"UPDATE seats SET stars = {seats - 1}, ahead_of = {2**seats - 1} - (1 << seat) WHERE wins = 1"
    yield """
        INSERT INTO players (guild_id, player_id, name)
        SELECT guild_id, player_id, max(name) FROM seats GROUP BY guild_id, player_id
    """


def _log():
    return f"""
        INSERT INTO log (match_id, version, entries) {_COUNTING.format(count=LOG_ROWS)}
        SELECT id, n, :entries FROM matches CROSS JOIN counting ORDER BY id, n
    """
