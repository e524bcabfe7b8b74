"""Work that belongs to no table is tried again as a board is."""

from .rig.network import BAN


def test_registering_the_commands_waits_out_a_ban_and_then_succeeds(night):
    def tries():
        return sum(call.route == "list_commands" for call in night.world.calls)

    before = tries()
    night.network.spoil("list_commands", BAN, times=100)
    night.restart()
    night.wait(70)
    assert tries() - before == 3  # One in each 30 seconds.

    night.network.mend()
    night.wait(300)
    assert tries() - before == 4
