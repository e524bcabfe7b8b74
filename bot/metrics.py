"""What the bot counts for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

OPEN_TABLES = Gauge("dicenight_open_tables", "Lobbies and matches open in this process")
ANSWER_SECONDS = Histogram(
    "dicenight_answer_seconds",
    "From receiving a press or command to having answered it",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
)
REFUSALS = Counter("dicenight_refusals", "Presses and commands refused")
FAILED_SAVES = Counter("dicenight_failed_saves", "Steps that the database did not take")
SET_ASIDE = Counter("dicenight_tables_set_aside", "Stored tables that could not be read")
DISCORD_FAULTS = Counter("dicenight_discord_faults", "Discord calls that failed", ["kind"])
