"""Steps that several tests take."""

from .witness import View

WRONG_TOKEN = "MTIzNDU2Nzg5.expire.a-token-that-was-reset"


async def hold_two_dice(players):
    """Open one round of Poker Dice, throw, and hold A by button and D by reaction. Return their faces."""
    await players.open("pokerdice", rounds=1)
    await players.move()
    await players.hold("A")
    await players.hold("D", by_reaction=True)
    (hand,) = View.of(players.board).rows
    return [hand[0], hand[3]]


async def play_on(players, witness, held):
    """Finish the match of `hold_two_dice`, and check that it went on from those dice and holds."""
    witness.new_run()
    await players.move()
    while await players.next_up():  # In few presses, as each waits for its player's thumb.
        await players.make(players.choose(hurry=True))
    record = await sound_record(players, witness)
    assert record["throws"][1]["kept"] == held, (record, held)
    return record


async def sound_record(players, witness):
    record = await players.record()
    assert record["ended"] == "finished", record
    assert not (faults := witness.faults(record)), faults
    return record


async def refusal(process):
    """Run a process that must refuse to work, and return the one thing that it says."""
    assert await process.run() != 0, process.log
    assert "Traceback" not in process.log, process.log
    return process.log.strip()
