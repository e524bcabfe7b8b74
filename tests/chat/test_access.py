"""Who may see a match or an evening, and who may void one."""

import pytest
from simcord.enums import ChannelType

from tests.chat.club import HOUR
from tests.chat.hiding import hidden_beside, overwrite, role_of


@pytest.fixture
async def hidden(club, room, quick_match, ana, ben, cyd):
    """Ana beat Ben there in match 1, yesterday. Cyd can view it too."""
    hidden = await hidden_beside(room, ana, ben, cyd)
    await quick_match(ana.at(hidden), ben)
    await club.skip(7 * HOUR)
    return hidden


async def sees(member, place):
    """Whether match 1 and its evening are shown to them, on which every page must agree."""
    record, history = await member.run("table record", match=1), await member.run("evening history")
    assert bool(record.files) == (f"<#{place.id}>" in history) == ("Ana" in history)
    assert record.private and history.private and str(place.id) not in record
    return bool(record.files)


async def test_a_match_is_for_its_viewers_its_players_and_managers(
    database, club, hidden, ben, cyd, dora, moderator, manager
):
    by_role = club.member("Ina", manage_nicknames=True)
    await overwrite(hidden, role_of(by_role), view_channel=True)
    await overwrite(hidden, ben, view_channel=False)

    for member in (ben, cyd, by_role, manager):
        assert await sees(member, hidden), member
    for member in (dora, moderator):
        assert not await sees(member, hidden), member
    assert "Ana" in await dora.run("standings", period="all")
    champions = await dora.run("evening champions")
    assert "Ana" in champions and str(hidden.id) not in champions


async def test_old_controls_go_by_the_permissions_of_today(club, hidden, cyd):
    history, record_id = await cyd.run("evening history"), hidden.ending.button("Record")["custom_id"]
    menu, evening = history.choice("Evening 1")

    await overwrite(hidden, cyd, view_channel=False)

    assert "only for its players" in await club.refusal(cyd.press_id(menu, history, [evening]))
    assert "only for its players" in await club.refusal(cyd.press_id(record_id, history))
    assert "No evening is over" in await cyd.press_id("d1:evenings:0:2", history)


async def test_pages_and_numbers_count_only_what_is_shown(
    club, room, hidden, quick_match, ben, cyd, dora, monkeypatch
):
    monkeypatch.setattr("bot.chat.commands.evening.EVENINGS_A_PAGE", 1)
    for _ in range(2):
        await quick_match(ben, dora)
        await club.skip(7 * HOUR)

    assert "page 1 of 3" in await cyd.run("evening history")
    first = await dora.run("evening history")
    assert "page 1 of 2" in first and "Evening 2" in first
    last = await dora.press("Next", first)
    assert "Evening 1" in last and f"<#{room.id}>" in last and not last.offers("Next")
    assert "page 1 of 2" in await dora.press_id("d1:evenings:0:3", last)


async def test_whoever_has_lost_a_channel_sees_only_their_own_matches_of_its_evening(
    club, room, quick_match, ana, ben, cyd
):
    hidden = await hidden_beside(room, ana, ben, cyd)
    await quick_match(ana.at(hidden), ben)
    await quick_match(ana.at(hidden), cyd)
    await club.skip(7 * HOUR)
    await overwrite(hidden, ben, view_channel=False)

    evening = await ben.choose("Evening 1", await ben.run("evening history"))

    assert "Match 1" in evening and "Match 2" not in evening
    assert not (await ben.run("table record", match=2)).files


async def test_a_thread_goes_by_its_parent(club, room, quick_match, ana, ben, cyd, dora):
    hidden = await hidden_beside(room, ana, ben, cyd)
    await quick_match(ana.at(hidden.thread(ana)), ben)
    await club.skip(7 * HOUR)

    assert await sees(cyd, hidden) and not await sees(dora, hidden)


async def test_a_private_thread_takes_membership_too(club, room, quick_match, ana, ben, cyd, moderator):
    thread = room.thread(ana, ChannelType.PRIVATE_THREAD)
    for member in (club.backend.bot_user, ben):
        club.backend.add_thread_member(thread.id, member.id)
    await quick_match(ana.at(thread), ben)
    await club.skip(7 * HOUR)
    assert not await sees(cyd, thread) and await sees(club.member("Tom", manage_threads=True), thread)
    assert "Manage Messages" in await club.refusal(moderator.run("table void", match=1))

    club.backend.add_thread_member(thread.id, cyd.id)
    assert await sees(cyd, thread)

    await overwrite(room, cyd, view_channel=False)
    assert not await sees(cyd.at(room.neighbour()), thread)


async def test_voiding_takes_manage_messages_in_the_matchs_own_channel(club, room, hidden, cyd, moderator):
    await overwrite(room, cyd, manage_messages=True)
    for member in (cyd, moderator):
        for command in ("table void", "table restore"):
            refusal = await club.refusal(member.run(command, match=1))
            assert "where it was played" in refusal and str(hidden.id) not in refusal

    await overwrite(hidden, cyd, view_channel=True, manage_messages=True)
    question = await cyd.run("table void", match=1)
    await overwrite(hidden, cyd, view_channel=True)

    assert "where it was played" in await club.refusal(cyd.press("Confirm", question))


async def test_only_the_matchs_own_channel_is_told(room, hidden, manager):
    answer = await manager.confirm("table void", match=1)
    assert answer.private and f"said so in <#{hidden.id}>" in answer
    assert "Max voided match 1" in hidden.messages[-1]

    assert (await manager.run("table restore", match=1)).private
    assert "Max restored match 1" in hidden.messages[-1] and not room.messages


async def test_a_channel_that_cannot_be_told_is_owned_up_to(room, hidden, manager):
    await hidden.deny_bot("view_channel")

    assert "couldn't say so" in await manager.confirm("table void", match=1)
    assert (await manager.record(match=1))["voided"] and not room.messages
