"""The best hand, on the podium and in `/stats`."""

import pytest

pytestmark = pytest.mark.usefixtures("database")

STRAIGHT, FULL_HOUSE, FOUR_ONES, NOTHING = "12345", "66655", "11112", "12346"


@pytest.fixture
def showdown(room, load_dice, ana, ben):
    """Plays Poker Dice. Each round is Ana's hand and Ben's."""

    async def play(*rounds, **options):
        in_turn = (hands[::-1] if number % 2 else hands for number, hands in enumerate(rounds))
        load_dice("".join(map("".join, in_turn)))
        await room.start("pokerdice", ana, ben, rounds=len(rounds), **options)
        await room.play_out()

    return play


async def best_of(member):
    [line] = (await member.run("stats")).lines("Best hand")
    return line


async def podium_of(member):
    await member.confirm("evening end")
    return member.room.messages[-1]


async def test_a_hand_put_in_a_yacht_box_counts(room, showdown, load_dice, ana, ben):
    await showdown(("22346", NOTHING))
    load_dice("66666 33345 12346 12346")
    await room.start("yacht", ben, ana)
    for member, box in ((ben, "Yacht"), (ana, "Threes"), (ben, "Chance"), (ana, "Chance")):
        await member.press("Roll")
        await member.choose(box)

    assert "five sixes" in await best_of(ben) and "three threes" in await best_of(ana)


async def test_a_high_straight_outranks_the_full_house_that_it_beat(showdown, ana, ben, moderator):
    await showdown((FULL_HOUSE, NOTHING))
    await showdown((STRAIGHT, FULL_HOUSE), (FULL_HOUSE, NOTHING), ranking="straight-high")

    assert "straight to five" in await best_of(ana) and "full house" in await best_of(ben)
    podium = await podium_of(ana)
    assert podium.lines("Best hand") == ["🎲 Best hand · Ana"] and "straight to five" in podium

    await moderator.confirm("table void", match=2)
    assert "full house" in await best_of(ana)


async def test_a_high_straight_counts_while_its_match_is_open(room, showdown, load_dice, ana, ben):
    await showdown((FULL_HOUSE, NOTHING))
    load_dice(STRAIGHT + FULL_HOUSE)
    await room.start("pokerdice", ana, ben, ranking="straight-high")
    await room.play_to_round(2)

    assert "straight to five" in await best_of(ana)


async def test_any_other_straight_stays_below_a_full_house(showdown, ana, ben):
    await showdown((FULL_HOUSE, NOTHING), ranking="straight-high")
    await showdown((STRAIGHT, "11122"))

    assert "full house" in await best_of(ana) and "full house" in await podium_of(ana)


async def test_no_straight_outranks_four_of_a_kind(showdown, ana, ben):
    await showdown(("23456", FOUR_ONES), (NOTHING, "23456"), ranking="straight-high")

    assert "four ones" in await best_of(ben) and "Best hand · Ben" in await podium_of(ana)
