"""Every command and control is tried in a made-up language, and no English may be left in any answer."""

import random

import pytest
from simcord.interactions import command_leaves

from bot.games.catalog import GAMES
from bot.pictures.canvas import Canvas
from tests.chat.seen import Seen
from tests.text import made_up

READ = ("content", "label", "placeholder", "description")
LAST = ("forget", "erase", "end", "leave", "kick")  # They would spoil the match for the other commands.


@pytest.fixture
def drawn(monkeypatch):
    """The words in pictures."""
    words, draw = [], Canvas.text
    monkeypatch.setattr(
        Canvas,
        "text",
        lambda self, at, text, *rest, **more: words.append(text) or draw(self, at, text, *rest, **more),
    )
    return words


def texts_in(value):
    if isinstance(value, dict):
        yield from (value[key] for key in READ if isinstance(value.get(key), str))
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from texts_in(each)


def leaves(club):
    found = [leaf for command in club.backend.commands[None].values() for leaf in command_leaves(command)]
    return sorted(found, key=lambda leaf: leaf[0][-1] in LAST)


def required(leaf, member):
    samples = {3: "1", 4: 1, 5: True, 6: member}
    options = [option for option in leaf.get("options", ()) if option["required"]]
    return {
        each["name"]: each["choices"][0]["value"] if each.get("choices") else samples[each["type"]]
        for each in options
    }


async def use_something(member, message, chance, leaving_out=()):
    controls = [each for each in message.buttons if not each.get("disabled")] if message is not None else []
    if controls := [each for each in controls if each["custom_id"].split(":")[1] not in leaving_out]:
        control = chance.choice(controls)
        picked = [chance.choice(control["options"])["value"]] if "options" in control else None
        return await member.press_id(control["custom_id"], message, picked)
    return None


def live(room):
    return next(
        (each for each in reversed(room.messages) if each.buttons and ":join:" in str(each.buttons)), None
    )


async def try_every_command(club, members, chance, skipping=()):
    for path, leaf in leaves(club):
        if path[-1] not in skipping:
            answer = await members[0].run(" ".join(path), **required(leaf, members[1]))
            if isinstance(answer, Seen) and answer.private:
                await use_something(members[0], answer, chance)


@pytest.mark.parametrize("game", GAMES)
async def test_no_english_escapes(club, room, game, drawn, monkeypatch):
    made_up.speak_it(monkeypatch)
    chance = random.Random(game)
    members = [
        club.member("Аня", manage_guild=True, manage_messages=True),
        club.member("Боря"),
        club.member("Вера"),
    ]
    await members[0].run(f"{game} start")
    for member, action in ((members[1], "join"), (members[0], "add"), (members[0], "start")):
        lobby = live(room)
        await member.press_id(
            next(each["custom_id"] for each in lobby.buttons if f":{action}:" in each["custom_id"]), lobby
        )
    await try_every_command(club, members, chance, skipping=LAST)

    for step in range(60):
        if (board := live(room)) is None:
            break
        on_turn = next((each for each in members if each.name in board.turn_line), members[2])
        member = on_turn if step % 5 else chance.choice(members)
        answer = await use_something(
            member, board, chance, ("join", "auto", "rules", "agree") if step % 5 else ()
        )
        if answer is not None and answer.private:
            await use_something(member, answer, chance)
    await club.wait(150)
    await try_every_command(club, members, chance)
    await use_something(members[0], room.messages[-1], chance)

    calls = [each for each in club.env.http_requests if "/applications/" not in each.path]
    texts = {text for call in calls for text in texts_in(call.json)} | set(drawn)
    assert len(texts) > 50 and drawn
    assert {text: words for text in texts if (words := made_up.english_in(text))} == {}


async def test_no_english_on_a_podium(club, room, quick_match, drawn, monkeypatch):
    host, guest = club.member("Аня", manage_guild=True), club.member("Боря")
    await quick_match(host, guest)
    made_up.speak_it(monkeypatch)
    known, chance = len(club.env.http_requests), random.Random(1)
    drawn.clear()
    for command, options in (
        ("evening end", {}),
        ("settings season", {"name": "Весна"}),
        ("evening history", {}),
    ):
        await use_something(host, await host.run(command, **options), chance)
    await host.run("evening champions")

    texts = {text for call in club.env.http_requests[known:] for text in texts_in(call.json)} | set(drawn)
    assert sum(bool(each.files) for each in room.messages[-3:]) == 2 and "Аня" in drawn
    assert {text: words for text in texts if (words := made_up.english_in(text))} == {}


async def test_no_english_in_any_chapter(club, monkeypatch):
    made_up.speak_it(monkeypatch)
    reader = club.member("Аня")

    for command in ("help", *(f"{game} rules" for game in GAMES)):
        sheet = await reader.run(command)
        for button in sheet.buttons:
            chapter = await reader.press_id(button["custom_id"], sheet)
            assert not made_up.english_in(" ".join([chapter.markdown, *texts_in(chapter.buttons)]))


async def test_every_description_of_a_command_can_be_translated(club):
    assert set(texts_in(list(club.backend.commands[None].values()))) <= made_up.known()


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.solo])
async def test_no_english_in_a_race(club, room, game, drawn, monkeypatch):
    host, guest, sleeper = club.member("Аня"), club.member("Боря"), club.member("Вера")
    await room.start(game, host, guest, sleeper, computers=7, minutes=3, hints=True)
    chance, known = random.Random(game), len(club.env.http_requests)
    made_up.speak_it(monkeypatch)

    for member in (host, guest):
        view = member.private[0]
        for _ in range(25):
            answer = await use_something(member, view, chance)
            view = answer if answer is not None and answer.buttons else view
    for button in (scoreboard := room.messages[1]).buttons:
        await use_something(host, await host.press_id(button["custom_id"], scoreboard), chance)
    await club.wait(180)

    texts = {text for call in club.env.http_requests[known:] for text in texts_in(call.json)} | set(drawn)
    assert len(texts) > 30 and drawn
    assert {text: words for text in texts if (words := made_up.english_in(text))} == {}


async def test_no_english_in_the_daily(club, room, monkeypatch):
    member, chance = club.member("Аня"), random.Random(1)
    made_up.speak_it(monkeypatch)
    view = await member.run("daily")
    while view.buttons and view.buttons[0]["custom_id"].startswith("d1:sheet"):
        del view.buttons[:-2]  # Holds would only make it longer.
        view = await use_something(member, view, chance)
    await club.skip(24 * 60 * 60)
    await member.run("daily")
    for message in room.messages:
        for button in message.buttons:
            await member.press_id(button["custom_id"], message)
    await member.run("stats")

    calls = [each for each in club.env.http_requests if "/applications/" not in each.path]
    texts = {text for call in calls for text in texts_in(call.json)}
    assert len(texts) > 50
    assert {text: words for text in texts if (words := made_up.english_in(text))} == {}
