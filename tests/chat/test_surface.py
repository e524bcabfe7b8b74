"""What must not change between releases: the commands that members know, and the ids of posted buttons."""

from simcord.interactions import command_leaves

from bot.chat.routing import BUTTONS

COMMANDS = """
aces rules public=flag
aces start mode=wins|evening|loses lives=1..5 dice=1..5 starter=die|poker until=last|first clock=0..600 \
pace=press|auto
daily
evening champions
evening end
evening history
evening schedule day=text time=text role=role
help
liarsdice rules public=flag
liarsdice start dice=1..5 ones=wild|plain hints=flag until=last|first clock=0..600
mia rules public=flag
mia start lives=1..5 hints=flag until=last|first clock=0..600
pings when=late|always|never calls=flag
play
pokerdice rules public=flag
pokerdice start mode=wins|chicago|points rounds=1..20 ranking=standard|straight-high ties=share|rolloff \
faces=pips|cards points=text hints=flag clock=0..600 pace=turns|together minutes=1..60
privacy export
privacy forget
roll dice=text private=flag
settings erase
settings export
settings forget member=member!
settings language language=en|de|es|fr|pt-BR!
settings league channel=channel
settings remember
settings reset game=aces|pokerdice|mia|liarsdice|yacht
settings season name=text!
settings show
settings timezone zone=text!
standings period=evening|month|season|all game=aces|pokerdice|mia|liarsdice|yacht
stats member=member
table end
table finish
table host member=member!
table kick member=member!
table leave
table pause
table record match=1..2147483647
table restore match=1..2147483647!
table resume
table show
table void match=1..2147483647!
yacht rules public=flag
yacht start hints=flag clock=0..600 pace=turns|together minutes=1..60
"""
ACTIONS = """
add agree auto awards call champions chapter close end erase evening evenings forget forget-me game help join
kick leave next notify page play private record rematch remove resume rules season standings start stop-calls
undo view void field race race-chapter run daily sheet days day-field day-record split stop-night
"""
KINDS = {3: "text", 5: "flag", 6: "member", 7: "channel", 8: "role"}
MANAGE_SERVER = 1 << 5


def spelt(option):
    """Such as `dice=1..5`; a required option ends in `!`."""
    choices = "|".join(choice["value"] for choice in option.get("choices", ()))
    values = choices or KINDS.get(option["type"]) or f"{option['min_value']}..{option['max_value']}"
    return f"{option['name']}={values}{'!' * option['required']}"


def ids(message):
    return [button["custom_id"] for button in message.buttons]


def table_of(message):
    return ids(message)[0].split(":")[2]


async def test_the_command_tree(club):
    commands = club.backend.commands[None].values()

    leaves = [leaf for command in commands for leaf in command_leaves(command)]
    lines = [" ".join([*path, *map(spelt, leaf.get("options", ()))]) for path, leaf in leaves]
    assert sorted(lines) == COMMANDS.strip().splitlines()
    assert all((each["contexts"], each["integration_types"]) == ([0], [0]) for each in commands)
    guarded = {each["name"]: int(bits) for each in commands if (bits := each["default_member_permissions"])}
    assert guarded == {"settings": MANAGE_SERVER}


async def test_commands_are_synced_again_only_if_they_differ(club):
    def syncs():
        return sum(
            each.method == "PUT" and each.path.endswith("/commands") for each in club.env.http_requests
        )

    await club.restart()
    assert syncs() == 1

    club.backend.commands[None].popitem()
    await club.restart()
    assert syncs() == 2


async def test_the_ids_of_lobby_and_aces_buttons(room, load_dice, ana):
    await room.gather("aces", ana, computers=1)
    table = table_of(room.lobby)
    assert set(ids(room.lobby)) == {
        f"d1:join:{table}",
        f"d1:leave:{table}",
        f"d1:start:{table}:0",
        f"d1:add:{table}",
        f"d1:remove:{table}",
        f"d1:rules:{table}",
        f"d1:call:{table}",
        "d1:notify:0",
        f"d1:game:{table}",
    }
    assert ids(await ana.run("table end")) == [f"d1:end:{table}:lobby"]

    load_dice("61")
    await ana.press("Start")
    assert set(ids(room.board)) == {
        f"d1:play:{table}:1:roll",
        *(f"d1:{each}:{table}" for each in ("auto", "rules", "join")),
    }

    await ana.run("table pause")
    assert f"d1:resume:{table}" in ids(room.board)
    question = await ana.run("table end")
    assert ids(question) == [f"d1:end:{table}:abandons"]

    await ana.press("Confirm", question)
    assert set(ids(room.ending)) == {
        f"d1:{action}:{table}" for action in ("rematch", "standings", "record", "next")
    }


async def test_the_ids_of_poker_dice_buttons(room, load_dice, ana, ben):
    load_dice("66123")
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")

    board = await ana.press("A")

    moves = ("releaseA", "holdB", "holdC", "holdD", "holdE", "roll", "stand", "keep:AB", "hint")
    table = table_of(board)
    assert set(ids(board)) == {
        f"d1:join:{table}",
        f"d1:rules:{table}",
        *(f"d1:play:{table}:2:{move}" for move in moves),
    }


def test_no_action_of_a_released_button_is_dropped():
    assert set(ACTIONS.split()) == set(BUTTONS)


async def test_the_ids_of_mia_buttons(room, load_dice, ana, ben):
    load_dice("61 43")
    await room.start("mia", ana, ben)
    table = table_of(room.board)
    views = {f"d1:join:{table}", f"d1:rules:{table}", f"d1:view:{table}:peek", f"d1:view:{table}:order"}
    assert set(ids(room.board)) == views | {f"d1:play:{table}:1:roll"}

    view = await ana.press("Roll")
    assert ids(view) == [f"d1:private:{table}:2:{move}" for move in ("claim:43", "claim:51", "claim#1")]

    await ana.press_id(f"d1:private:{table}:2:claim#0", view, ["21"])
    assert ids(room.board)[0] == f"d1:play:{table}:4:give_up"
    assert ids(room.board)[1:3] == [f"d1:play:{table}:4:{move}" for move in ("doubt", "hint")]


async def test_the_ids_of_liars_dice_buttons(room, load_dice, ana, ben):
    load_dice("61")
    await room.start("liarsdice", ana, ben)
    table = table_of(room.board)

    assert ids(room.board)[:3] == [f"d1:play:{table}:1:{move}" for move in ("bid:1:2", "hint", "bid#1")]
    assert (room.board.choice("2 fives")[1], room.board.choice("Any other bid…")[1]) == ("2:5", "other")
    assert ids(await ana.choose("Any other bid…"))[0] == f"d1:private:{table}:1:face:2"


async def test_the_ids_of_yacht_buttons(room, load_dice, ana):
    load_dice("66123")
    await room.start("yacht", ana)
    board = await ana.press("Roll")
    table = table_of(board)

    assert ids(board)[-4:-2] == [f"d1:play:{table}:2:score#3", f"d1:view:{table}:sheet"]
    assert (board.choice("Sixes")[1], board.choice("Yacht")[1]) == ("sixes", "yacht:zero")
    assert ids(await ana.choose("Yacht")) == [f"d1:private:{table}:2:score:yacht"]
    assert f"d1:undo:{table}:4" in ids(await ana.choose("Sixes"))


async def test_the_ids_of_the_buttons_that_stop_a_match(room, ana, ben):
    await room.start("pokerdice", ana, ben)
    table = table_of(room.board)
    await ben.run("table finish")

    assert ids(room.board)[0] == f"d1:agree:{table}"
    assert ids(await ana.run("table end")) == [f"d1:end:{table}:concedes"]
    assert ids(await ana.run("table kick", member=ben)) == [f"d1:kick:{table}:{ben.id}"]


async def test_buttons_with_the_details_that_they_once_had_still_work(room, ana):
    await room.gather("aces", ana)
    table = table_of(room.lobby)
    for id in (f"d1:add:{table}:0", f"d1:add:{table}:1", f"d1:remove:{table}:2", f"d1:start:{table}:0"):
        await ana.press_id(id, room.lobby)

    await ana.press_id(f"d1:auto:{table}:0", room.board)
    assert "auto" in room.board and "Bolt" not in room.board
    await ana.press_id(f"d1:end:{table}", await ana.run("table end"))
    assert "abandoned" in room.ending


async def test_the_values_of_the_menu_of_games(ana):
    [menu] = (each for each in (await ana.run("play")).buttons if "options" in each)

    offered = """aces aces:knockout pokerdice pokerdice:points pokerdice:chicago pokerdice:race
        mia liarsdice yacht yacht:race"""
    assert [each["value"] for each in menu["options"]] == offered.split()


async def test_the_ids_of_the_buttons_in_help_and_rules(ana):
    assert ids(await ana.run("help")) == ["d1:help:1", "d1:help:2", "d1:help:3"]

    await ana.run("pokerdice start", mode="chicago", faces="cards", points="8 7 6 5 4 3 2 1", hints=False)
    assert ids(await ana.press("Rules"))[0] == "d1:chapter:1:pokerdice:1::::1:8/7/6/5/4/3/2/1:0"


async def test_the_ids_of_the_evenings_buttons(room, quick_match, moderator, manager, ana, ben):
    match = table_of(await quick_match(ana, ben))

    assert ids(await moderator.run("table void", match=1)) == [f"d1:void:{match}"]
    assert ids(await manager.run("settings season", name="Winter")) == ["d1:season:0:Winter"]
    assert "Cup #2: winter" in await manager.confirm("settings season", name="Cup #2: winter")
    question = await ana.run("evening end")
    assert ids(question) == [f"d1:close:{match}"]
    await ana.press("Confirm", question)
    assert ids(room.messages[-1]) == ["d1:notify:0"] and ids(await ben.press("Notify me")) == [
        "d1:stop-calls:0"
    ]
    assert ids(await ana.run("evening history")) == ["d1:evening:1"]


async def test_the_ids_of_confirm_and_paging_buttons(quick_match, manager, ana, ben):
    assert ids(await ana.run("privacy forget")) == ["d1:forget-me:0"]
    assert ids(await manager.run("settings forget", member=ana)) == [f"d1:forget:{ana.id}"]
    assert ids(await manager.run("settings erase")) == ["d1:erase:0"]

    await quick_match(ana, ben)
    page = await ana.press_id(f"d1:page:{ana.id}:all:pokerdice:1", await ana.run("standings"))
    assert "All time" in page and page.standings["Ana"].wins == 1


async def test_an_id_from_another_release_is_answered_and_changes_nothing(club, room, ana, ben):
    await room.start("pokerdice", ana, ben)
    table = table_of(room.board)

    for id in (f"d0:play:{table}:1:roll", f"d1:bet:{table}", f"d1:play:{table}", "d1:page:1:week::2", "roll"):
        assert "/table show" in await club.refusal(ana.press_id(id, room.board))
    assert "Roll" in await club.refusal(ana.press_id(f"d1:play:{table}:1:cheat", room.board))
