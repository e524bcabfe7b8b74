"""A menu keeps its pick until its message is updated."""

import pytest

from bot.demo.loopback.bodies import EPHEMERAL
from bot.demo.loopback.interactions import DEFER_UPDATE, REPLY, UPDATE


def with_menu(**more):
    options = [{"label": label, "value": label} for label in ("Ones", "Twos")]
    menu = {"type": 3, "custom_id": "box", "options": options, **more}
    return {"content": "Fill a box", "components": [{"type": 1, "components": [menu]}]}


@pytest.fixture
def message(world, channel):
    return channel.post(world.bot, with_menu(), {})


@pytest.fixture
def ana(world):
    return world.add_member("Ana")


@pytest.mark.parametrize("answer_type", [DEFER_UPDATE, REPLY])
def test_a_pick_that_gets_no_update_is_dead_for_that_member_until_an_edit(world, message, ana, answer_type):
    ana.choose(message, "Ones").answer(answer_type, {"content": "No", "flags": EPHEMERAL}, {})
    world.clock.now += 60

    assert len(world.problems) == 1
    assert not ana.choose(message, "Ones").was_sent
    assert world.add_member("Ben").choose(message, "Ones").was_sent
    message.edit({}, {})
    assert ana.choose(message, "Ones").was_sent


def test_an_update_that_changes_nothing_frees_the_option(world, message, ana):
    ana.choose(message, "Ones").answer(UPDATE, {}, {})

    assert ana.choose(message, "Ones").was_sent
    assert not world.problems


def test_a_pick_that_gets_no_answer_is_taken_back(world, message, ana):
    ana.choose(message, "Ones")
    assert not ana.choose(message, "Ones").was_sent
    world.clock.now += 3.1
    assert ana.choose(message, "Ones").was_sent


def test_disabling_a_menu_is_a_problem_and_removing_it_is_none(world, message):
    for body in ({"components": []}, with_menu(disabled=True), with_menu(disabled=True), with_menu()):
        message.edit(body, {})
    assert not world.problems

    message.edit(with_menu(disabled=True), {})
    assert "disabled a menu" in world.problems[0]
