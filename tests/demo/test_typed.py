import pytest

from bot.demo.club import Club
from bot.demo.commands import games_for
from bot.demo.loopback.world import World
from bot.demo.typed import Mistake, read, suggest


def spec(name, kind, *options, **more):
    return {"name": name, "type": kind, "description": f"About {name}", "options": list(options), **more}


CLUB = Club(World(lambda: 1_800_000_000), ["Ana", "Ben", "Mary Ann"])
ANA, BEN, MARY = CLUB.members
THREAD, TWIN = (CLUB.channel.add_thread("Aces table: 1") for _ in range(2))
MODES = [{"name": name, "value": name} for name in ("wins", "loses")]
START = spec(
    "start", 1, spec("lives", 4, min_value=1, max_value=5), spec("mode", 3, choices=MODES), spec("hints", 5)
)
CLUB.world.commands = [
    spec(
        "mia",
        1,
        START,
        spec("rules", 1),
        description="Bluff",
        description_localizations={"de": "Lüg"},
    ),
    spec("night", 1, spec("channel", 7), spec("hall", 7, channel_types=[0]), spec("role", 8)),
    spec("kick", 1, spec("member", 6, required=True)),
    spec("season", 1, spec("name", 3, max_length=20), default_member_permissions=32),
]


@pytest.mark.parametrize(
    ("text", "words", "options"),
    [
        ("/mia start", "mia start", {}),
        (
            "/Mia  START Lives: 2 mode:WINS hints:false",
            "mia start",
            {"lives": 2, "mode": "wins", "hints": False},
        ),
        ("/kick member:@mary ann", "kick", {"member": MARY}),
        ("/night channel:#General role:@dice", "night", {"channel": CLUB.general, "role": CLUB.role}),
        ("/night channel:aces table: 1 role:Dice", "night", {"channel": THREAD, "role": CLUB.role}),
        ("/night channel:#Aces table: 1 (2)", "night", {"channel": TWIN}),
        ("/kick Ben", "kick", {"member": BEN}),
        ("/season name: The cup: part 2", "season", {"name": "The cup: part 2"}),
    ],
)
def test_a_typed_command_is_read(text, words, options):
    assert read(text, ANA, CLUB) == (words, options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/", "Type / for a list"),
        ("/mia", "Did you mean /mia start or /mia rules"),
        ("/mai strat", "Did you mean /mia start"),
        ("/mia start lives:6", "from 1 up to 5"),
        ("/mia start lives:²", "whole number"),
        ("/mia start lives:", "needs a value"),
        ("/mia start lives 2", "name:value"),
        ("/mia start lifes:2", "no option lifes"),
        ("/mia start lives:2 lives:3", "twice"),
        ("/mia start mode:draws", "one of: wins, loses"),
        ("/mia rules now", "takes no options"),
        ("/kick", "needs member"),
        ("/night hall:#Aces table: 1", "one of: #dice-night, #general."),
        ("/night role:@Cards", "one of: @Dice, @everyone"),
        ("/kick Zed", "one of: Ana, Ben"),
        ("/season " + "x" * 21, "1 to 20 characters"),
    ],
)
def test_a_mistake_names_its_cause(text, cause):
    with pytest.raises(Mistake, match=cause):
        read(text, ANA, CLUB)


def test_a_managers_command_is_hidden_from_others():
    assert [len(suggest("/sea", member, CLUB)) for member in (ANA, BEN)] == [1, 0]
    with pytest.raises(Mistake, match="Switch to Ana"):
        read("/season Winter", BEN, CLUB)


@pytest.mark.parametrize(
    ("text", "completions"),
    [
        ("/mi", ["/mia start ", "/mia rules "]),
        ("/rul", ["/mia rules "]),
        ("/mia start m", ["/mia start mode:"]),
        ("/mia start mode:l", ["/mia start mode:loses "]),
        ("/mia start mode:wins lives:2 ", ["/mia start mode:wins lives:2 hints:"]),
        ("/night channel:#g", ["/night channel:#general "]),
        ("/night channel:a", ["/night channel:#Aces table: 1 ", "/night channel:#Aces table: 1 (2) "]),
        ("/night role:", ["/night role:@Dice ", "/night role:@everyone "]),
        ("/kick member:@mary a", ["/kick member:Mary Ann "]),
    ],
)
def test_completion(text, completions):
    assert [each.text for each in suggest(text, ANA, CLUB)] == completions


def test_whatever_has_a_start_command_is_a_game_in_the_members_language():
    MARY.locale = "de"
    assert [(game["name"], game["pitch"]) for game in games_for(ANA)] == [("mia", "Bluff")]
    assert games_for(MARY)[0]["pitch"] == "Lüg"
