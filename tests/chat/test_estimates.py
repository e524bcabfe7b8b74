"""A menu's estimates follow house rules that change while its table is open."""

from tests.chat.test_house_rules import length
from tests.chat.test_next_game import choices

KNOCKOUT = "Aces knockout, with lives"


async def test_a_lobbys_menu_follows_remember_and_reset(room, manager):
    by_default = choices(await manager.run("aces start", lives=1))[KNOCKOUT]

    await manager.run("settings remember")
    assert by_default != choices(room.lobby)[KNOCKOUT]
    assert choices(room.lobby)[KNOCKOUT].startswith(length(room.lobby))

    await manager.run("settings reset")
    assert choices(room.lobby)[KNOCKOUT] == by_default and "1 life" in room.lobby


async def test_an_endings_menu_follows_what_was_remembered_during_its_match(room, manager, ana, ben):
    await room.start("aces", ana, ben, lives=1)
    await manager.run("settings remember")
    ending = await room.play_out()

    await ana.choose(KNOCKOUT)

    assert "1 life" in room.lobby and choices(ending)[KNOCKOUT].startswith(length(room.lobby))
