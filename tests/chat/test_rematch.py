"""The ending's buttons."""

from tests.chat.seen import COMPUTER


async def test_a_rematch_has_the_same_options_a_new_seal_and_its_presser_as_host(room, quick_match, ana, ben):
    await quick_match(ana, ben, computers=1, mode="points", faces="cards", clock=20)
    first = await ana.record()

    lobby = await ben.press("Rematch")

    assert not lobby.private and "host" in lobby.lines("Ben")[0]
    assert all(words in lobby for words in ("Ana", COMPUTER, "20 seconds"))
    assert not first["seal"].startswith(lobby.hashes[0])
    await ana.press("Start")
    assert "match 2" in await room.play_out()
    assert (await ana.record())["options"] == first["options"]


async def test_a_rematch_seats_the_knocked_out_but_not_leavers_or_the_away(
    club, room, endless_aces, load_dice, ana, ben, cyd, dora
):
    await endless_aces(ana, ben, cyd, dora, lives=1, dice=1)
    load_dice("1111")
    await room.play_to_round(2)
    for _ in range(2):
        await ana.press("Roll")
        await club.wait(30)
        await cyd.press("Roll")
    await cyd.run("table leave")
    await ana.confirm("table end")

    lobby = await ana.press("Rematch")

    assert lobby.seated == ["Ana", "Dora"]


async def test_only_a_player_calls_a_rematch_and_only_one_opens(club, room, quick_match, ana, ben, cyd):
    await quick_match(ana, ben)
    assert "/pokerdice start" in await club.refusal(cyd.press("Rematch"))

    lobby = await ana.press("Rematch")

    assert str(lobby.id) in await ben.press("Rematch")
    assert str(lobby.id) in await club.refusal(ben.press("Rematch"))


async def test_a_player_who_presses_rematch_second_is_not_told_to_join(club, quick_match, ana, ben):
    await quick_match(ana, ben)
    await ana.press("Rematch")

    answer = await ben.press("Rematch")

    assert "seat" in answer and "Join" not in answer


async def test_the_endings_buttons_work_after_a_restart(club, quick_match, ana, ben):
    await quick_match(ana, ben)
    await club.restart()

    assert (await ben.press("Standings")).standings["Ana"].wins == 1
    assert (await ben.press("Rematch")).offers("Start")
