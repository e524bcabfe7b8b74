"""`/roll`."""

import re


async def test_it_names_the_thrower_each_die_and_the_total_and_counts_for_nothing(club, ana):
    before = await club.stored()

    answer = await ana.run("roll", dice="100d6 + 2")

    assert not answer.private and "Ana threw `100d6+2`" in answer and len(answer.dice) == 100
    assert answer.markdown.endswith(f"**{sum(map(int, answer.dice)) + 2}**")
    assert await club.stored() == before


async def test_other_dice_are_numbers_and_the_default_is_one_die(club, ana):
    *dice, total = map(int, re.findall(r"[`*](\d+)[`*]", (await ana.run("roll", dice="3d20")).markdown))

    assert len(dice) == 3 and sum(dice) == total and len((await ana.run("roll")).dice) == 1
    assert "`2d6`" in await club.refusal(ana.run("roll", dice="@everyone"))


async def test_it_counts_as_chat_below_a_board(room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    for _ in range(6):
        await ben.run("roll")

    await ana.press("Roll")

    assert room.messages[-1] == room.board
