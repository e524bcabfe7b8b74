"""A command changes only what it is given."""


async def test_pings_with_no_option_shows_the_choice(club, ana):
    await ana.run("pings", when="never")

    assert "never" in await club.refusal(ana.run("pings"))


async def test_remember_takes_a_lobby_that_was_closed(club, room, quick_match, manager, ana, ben):
    await quick_match(ana, ben)
    await room.gather("aces", ana, dice=2)
    await ana.press("Leave")
    await club.restart()

    for place in (room, room.neighbour()):
        answer = await manager.at(place).run("settings remember")
        assert "House rules for Aces" in answer and "2 dice" in answer


async def test_reset_can_take_one_game(room, manager, ana):
    for game in ("aces", "pokerdice"):
        await room.gather(game, ana, clock=45)
        await manager.run("settings remember")
        await ana.press("Leave")

    await manager.run("settings reset", game="aces")

    shown = await manager.run("settings show")
    assert "Aces · defaults" in shown and "Poker Dice · house rules" in shown
