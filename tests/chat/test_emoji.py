"""The dice pictures on a first start, and what stands in for them."""

import pytest
import simcord

from bot.chat.client import DiceNight

EMOJI_PATH = "/applications/*/emojis"


@pytest.fixture
def env(store, request):
    """A Discord with no emoji yet, which refuses uploads if the test says so."""
    env = simcord.Env(DiceNight(store, shard_count=1), settle_timeout=60)
    if getattr(request, "param", None) == "refusing":
        env.inject_error("POST", EMOJI_PATH, status=400, code=30008, times=None)
    return env


def uploads(club):
    return sum(each.method == "POST" and each.path.endswith("/emojis") for each in club.env.http_requests)


async def test_the_dice_are_uploaded_once_and_held_ones_look_different(club, room, load_dice, ana, ben):
    await club.restart()
    assert uploads(club) == len(club.backend.application_emojis) == 2 * 2 * 6

    load_dice("66666")
    await room.start("pokerdice", ana, ben)
    await ana.press("Roll")
    board = await ana.press("A")

    held, free = (int(board.button(letter)["emoji"]["id"]) for letter in "AB")
    assert {held, free} < club.backend.application_emojis.keys()
    assert (board.text.count(f":{held}>"), board.text.count(f":{free}>")) == (1, 4)


@pytest.mark.parametrize("env", ["refusing"], indirect=True)
@pytest.mark.parametrize(("faces", "shown"), [("pips", "2️⃣ 3️⃣ 4️⃣ 5️⃣ 6️⃣"), ("cards", "🔟 🇯 🇶 🇰 ♠\ufe0f")])
async def test_without_emoji_five_legible_faces_and_the_hands_name_are_shown(
    club, room, load_dice, ana, ben, faces, shown
):
    load_dice("23456")
    await room.start("pokerdice", ana, ben, faces=faces)
    await ana.press("Roll")

    board = await ana.press("B")

    assert shown in board and "straight" in board and "held: B" in board and "<:" not in board
    assert uploads(club) == 1
