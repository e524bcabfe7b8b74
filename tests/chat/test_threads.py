"""A channel and its public threads share one evening."""

from simcord.enums import ChannelType


async def test_tables_that_play_side_by_side_have_one_evening_and_one_podium(
    database, club, room, quick_match, ana, ben, cyd, dora
):
    thread = room.thread(cyd)
    await thread.start("pokerdice", cyd, dora, rounds=1)
    assert str(thread.id) in await club.refusal(ana.run("evening end"))
    await quick_match(ana, ben)
    assert str(thread.id) in await club.refusal(ana.run("evening end"))
    await dora.at(thread).run("table leave")

    assert "Ana and Cyd lead the evening" in thread.ending
    expected = {"Ana": 1, "Cyd": 1, "Ben": 0, "Dora": 0}
    assert (await ben.run("standings")).stars == (await ben.at(thread).run("standings")).stars == expected
    await ben.at(thread).confirm("evening end")
    assert "Ana and Cyd share the title" in thread.messages[-1] and "title" not in room.messages[-1]
    assert "closed already" in await ana.run("evening end")


async def test_forum_posts_and_private_threads_keep_evenings_of_their_own(
    room, quick_match, ana, ben, cyd, dora
):
    forum = room.neighbour("forum")
    for one, other in (
        (forum.thread(ana), forum.thread(ana)),
        (room.thread(ana, ChannelType.PRIVATE_THREAD), room),
    ):
        for member in (ana, ben, room.club.backend.bot_user):
            room.club.backend.add_thread_member(one.id, member.id)
        await quick_match(ana.at(one), ben)
        await quick_match(cyd.at(other), dora)

        assert list((await ana.at(one).run("standings")).stars) == ["Ana", "Ben"]
