"""`/roll`."""

import re

import pytest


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


@pytest.fixture
def fix_faces(monkeypatch):
    def fix(*faces):
        coming = iter(faces)
        monkeypatch.setattr("bot.chat.commands.roll.secrets.randbelow", lambda sides: next(coming) - 1)

    return fix


@pytest.mark.parametrize(
    ("typed", "faces", "shown", "total"),
    [
        ("1d20+1d4+3+-5", (17, 2), "`17` + `2` + 3 − 5", 17),
        ("10-2d4", (4, 3), "10 − (`4` `3`)", 3),
        ("4d8kh3", (2, 7, 2, 5), "`2` `7` ~~2~~ `5`", 14),
        ("4d8dl1", (3, 7, 1, 5), "`3` `7` ~~1~~ `5`", 15),
        ("2d20kl1", (18, 4), "~~18~~ `4`", 4),
        ("3d8dh2+1d4", (3, 8, 5, 1), "(`3` ~~8~~ ~~5~~) + `1`", 4),
    ],
)
async def test_each_term_is_shown_and_dropped_dice_are_struck_out(ana, fix_faces, typed, faces, shown, total):
    fix_faces(*faces)

    answer = await ana.run("roll", dice=typed)

    assert answer.markdown.endswith(f"# {shown}\nTotal: **{total}**")


async def test_a_range_gives_each_of_its_numbers_and_no_other(ana, monkeypatch):
    for pick, drawn in ((min, 10), (max, 20)):
        monkeypatch.setattr(
            "bot.chat.commands.roll.secrets.randbelow", lambda count, pick=pick: pick(range(count))
        )
        answer = await ana.run("roll", dice="10 - 20")

        assert f"**{drawn}**" in answer.markdown and "A number from 10 to 20" in answer


async def test_a_label_stays_text(ana, ben):
    label = f"**who** <@{ben.id}> @everyone [go](https://a.example) ||x||"

    answer = await ana.run("roll", dice=f"2d6 {label}\u202e")

    assert answer.lines("threw") == [f"Ana threw `2d6` · {label}"] and not answer.pinged
    assert not any(live in answer.markdown for live in ("**who", "<@", "@everyone", "://", "||"))
    assert (await ana.run("roll", dice="2d6 \u3164")).lines("threw") == ["Ana threw `2d6`"]


async def test_a_private_throw_is_seen_by_nobody_else(club, ana):
    assert len((await club.refusal(ana.run("roll", dice="2d6", private=True))).dice) == 2


@pytest.mark.parametrize("dice", ["+".join(["10d6"] * 10), "100d6", "100d1000kh1"])
async def test_the_longest_throws_fit_a_message(club, dice):
    answer = await club.member("*" * 32).run("roll", dice=f"{dice} a".ljust(100, "_"))

    assert "Total" in answer and len(answer.markdown.encode("utf-16-le")) // 2 <= 4000


async def test_it_counts_as_chat_below_a_board(room, endless_aces, ana, ben):
    await endless_aces(ana, ben)
    for _ in range(6):
        await ben.run("roll")

    await ana.press("Roll")

    assert room.messages[-1] == room.board
