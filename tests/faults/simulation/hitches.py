"""What a storm may do to a request."""

from bot.demo.loopback.protocol import Response
from tests.faults.rig.network import (
    BAN,
    GLOBAL_LIMIT,
    HELD_REQUEST,
    LONG_LIMIT,
    LOST_ANSWER,
    LOST_REQUEST,
    Hitch,
)

HITCHES = {
    "429": Hitch(429),
    "429, long": LONG_LIMIT,
    "429, global": GLOBAL_LIMIT,
    "429, Cloudflare": BAN,
    "500": Hitch(500),
    "503": Hitch(503),
    "502 after taking effect": Hitch(answer=Response(502)),
    "lost request": LOST_REQUEST,
    "lost answer": LOST_ANSWER,
    "slow request": Hitch(way_out=3.5),
    "held until given up": HELD_REQUEST,
    "slow answer": Hitch(way_back=4),
    "answer too slow": Hitch(way_back=30),
}
