"""The model keeps the promises, and makes the refusals, that other tests count on."""

import pytest

from bot.demo.loopback.bodies import COMPONENTS_V2, EPHEMERAL
from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.protocol import Fault
from bot.demo.loopback.sessions import Session


def board(text="▶ Ana", **more):
    row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Roll 5 dice", "custom_id": "roll"}]}
    return {"flags": COMPONENTS_V2, "components": [{"type": 10, "id": 2, "content": text}, row], **more}


def send(channel, body):
    return channel.world.request("POST", f"/channels/{channel.id}/messages", body=body)


def posted(channel):
    return channel.messages[int(send(channel, board()).json["id"])]


def edit(message):
    path = f"/channels/{message.channel.id}/messages/{message.id}"
    return message.world.request("PATCH", path, body=board("▶ Ben"))


def answer(interaction, answer_type, body=None, **query):
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    return interaction.world.request("POST", path, query, {"type": answer_type, "data": body})


def follow_up(interaction, body):
    return interaction.world.request("POST", f"/webhooks/1/{interaction.token}", body=body)


@pytest.fixture
def press(world, channel):
    return world.add_member("Ana").press(posted(channel), "Roll")


def test_the_sixth_send_in_five_seconds_must_wait(world, channel):
    responses = [send(channel, board()) for _ in range(6)]
    assert [response.status for response in responses] == [200] * 5 + [429]
    assert responses[4].headers["X-RateLimit-Remaining"] == "0"
    world.clock.now += responses[5].json["retry_after"]
    assert send(channel, board()).status == 200


def test_the_global_limit_spares_interactions(world, press):
    responses = [send(world.add_channel(), board()) for _ in range(50)]
    assert responses[-1].json["global"]
    assert answer(press, 6).status == 204


def test_an_interaction_takes_one_answer(press):
    assert answer(press, 7, board("▶ Ben"), with_response="1").json["resource"]["message"]["components"]
    assert press.source.text == "▶ Ben"
    assert answer(press, 6).json["code"] == 40060


def test_an_answer_is_due_in_three_seconds(world, press):
    world.clock.now += 3.1
    assert answer(press, 6).json["code"] == 10062
    assert follow_up(press, {"content": "Sorry"}).json["code"] == 10015


def test_a_token_lasts_fifteen_minutes(world, press):
    answer(press, 5, {"flags": EPHEMERAL})
    follow_up(press, {"content": "Not your turn"})
    assert press.reply.private
    assert press.reply.text == "Not your turn"
    world.clock.now += 901
    assert follow_up(press, {"content": "Late"}).json["code"] == 50027


def test_a_nonce_makes_a_lost_send_safe_for_a_while(world, channel):
    body = board(nonce="board-1", enforce_nonce=True)
    world.fault = lambda request: Fault(lost=True)
    assert send(channel, body).lost
    send(channel, body)
    assert len(channel.messages) == 1
    world.clock.now += 600
    send(channel, body)
    assert len(channel.messages) == 2


def test_component_ids_are_kept_and_missing_ones_filled_in(channel):
    assert [part["id"] for part in send(channel, board()).json["components"]] == [2, 1]


@pytest.mark.parametrize("body", [board("x" * 4001), board(content="Hello"), {}, board() | {"flags": 0}])
def test_a_body_that_breaks_a_limit_is_refused_and_noted(world, channel, body):
    assert send(channel, body).json["code"] == 50035
    assert world.problems
    assert not channel.messages


@pytest.mark.parametrize(
    ("mishap", "code"),
    [
        (lambda message: message.delete(), 10008),
        (lambda message: message.channel.purge(), 10008),
        (lambda message: message.channel.parent.delete(), 10003),
        (lambda message: message.channel.deny(Permission.VIEW_CHANNEL), 50001),
        (lambda message: message.channel.guild.remove_bot(), 50001),
        (lambda message: message.channel.archive(), 50083),
        (lambda message: message.channel.archive(locked=True), 160005),
        (lambda message: setattr(message.channel.guild, "blocked_word", "ben"), 200000),
    ],
)
def test_an_edit_fails_with_the_code_of_what_happened(channel, mishap, code):
    message = posted(channel.add_thread())
    mishap(message)
    assert edit(message).json["code"] == code
    assert message.text == "▶ Ana"


def test_a_new_message_reopens_an_archived_thread(channel):
    message = posted(channel.add_thread())
    message.channel.archive()
    send(message.channel, board())
    assert edit(message).status == 200


def test_old_messages_can_refuse_edits(world, channel):
    message = posted(channel)
    world.old_edits_capped = True
    assert edit(message).status == 200
    world.clock.now += 3601
    assert edit(message).json["code"] == 30046


def test_only_allowed_mentions_ping(world, channel):
    send(channel, {"content": "<@1> <@2> @everyone", "allowed_mentions": {"parse": [], "users": ["2"]}})
    assert [ping.user_id for ping in world.pings] == [2]


def test_a_session_gets_its_own_shard_and_replays_what_it_missed(world):
    even, odd = world.add_channel(), world.add_channel()
    ana, packets = world.add_member("Ana"), []
    session = Session(world, packets.append, shard=(1, 2))
    session.open()
    session.deliver = None
    ana.say(even)
    ana.say(odd)
    assert session.resume(packets.append, packets[-1]["s"])
    assert [packet["t"] for packet in packets] == ["READY", "GUILD_CREATE", "MESSAGE_CREATE", "RESUMED"]
    assert packets[2]["d"]["channel_id"] == str(odd.id)


def option(value, **more):
    return {"label": f"Bid {value}", "value": str(value), **more}


def with_menu(options, *beside):
    menu = {"type": 3, "custom_id": "bid", "options": options}
    return {"content": "Your bid", "components": [{"type": 1, "components": [menu, *beside]}]}


def test_a_member_chooses_from_a_menu_in_their_own_locale(world, channel):
    message = channel.messages[int(send(channel, with_menu([option(1), option(2)])).json["id"])]
    ana = world.add_member("Ana")
    ana.locale, channel.guild.locale = "de", "fr"
    payload = ana.choose(message, "Bid 2").payload()
    assert payload["data"] == {"component_type": 3, "custom_id": "bid", "values": ["2"]}
    assert (payload["locale"], payload["guild_locale"]) == ("de", "fr")


@pytest.mark.parametrize(
    "body",
    [
        with_menu([]),
        with_menu([option(number) for number in range(26)]),
        with_menu([option(1), option(1)]),
        with_menu([option(1)], {"type": 2, "style": 1, "label": "Roll", "custom_id": "roll"}),
        *(with_menu([option(1) | {key: "x" * 101}]) for key in ("label", "value", "description")),
    ],
)
def test_a_menu_that_breaks_a_limit_is_refused(channel, body):
    assert send(channel, body).json["code"] == 50035


def test_a_deleted_messages_nonce_is_unknown(world, channel):
    body = board(nonce="board-1", enforce_nonce=True)
    channel.messages[int(send(channel, body).json["id"])].delete()
    response = send(channel, body)
    assert (response.status, response.json["code"]) == (404, 10008)


def test_the_cap_on_old_edits_is_a_429(world, channel):
    message = posted(channel)
    world.old_edits_capped = True
    world.clock.now += 3601
    response = edit(message)
    assert (response.status, response.json["code"]) == (429, 30046)
    assert response.json["retry_after"]


def test_super_reactions_are_a_kind_of_their_own_and_clearing_takes_both(world, channel):
    message, ana, events = posted(channel), world.add_member("Ana"), []
    world.subscribers.append(events.append)
    ana.react(message, "🇦")
    ana.react(message, "🇦", burst=True)
    ana.react(message, "🇧", burst=True)
    assert [event.data["burst"] for event in events] == [False, True, True]
    message.clear_reactions("🇦")
    assert (message.reactions, message.bursts) == ({}, {"🇧": {ana.id}})
    message.clear_reactions()
    assert not message.bursts
    assert [event.name for event in events[3:]] == [
        "MESSAGE_REACTION_REMOVE_EMOJI",
        "MESSAGE_REACTION_REMOVE_ALL",
    ]


def test_a_delete_can_get_a_429_while_its_headers_show_room(world, channel):
    path = f"/channels/{channel.id}/messages/{posted(channel).id}"
    world.throttle("delete", seconds=2)
    response = world.request("DELETE", path)
    assert (response.status, response.headers["X-RateLimit-Remaining"]) == (429, "5")
    world.clock.now += response.json["retry_after"]
    assert world.request("DELETE", path).status == 204
