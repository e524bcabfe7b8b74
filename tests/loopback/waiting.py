"""Wait for something to become true, and say what never did."""

import asyncio

PATIENCE = 30  # Seconds. Only a failing test waits this long.


async def until(look, what, *, channel=None, seconds=PATIENCE):
    """Return the first true result of `look()`.

    Given a channel, it looks only when that changes: thousands of tables cannot all poll.
    """
    if found := look():
        return found
    changed = asyncio.Event()
    if channel:
        channel.listeners.append(changed.set)
    try:
        async with asyncio.timeout(seconds):
            while not (found := look()):
                changed.clear()
                await (changed.wait() if channel else asyncio.sleep(0.01))
    except TimeoutError:
        latest = list(channel.messages.values())[-2:] if channel else []
        raise TimeoutError(f"waited {seconds} s for {what}" + "".join(f"\n{m}" for m in latest)) from None
    finally:
        if channel:
            channel.listeners.remove(changed.set)
    return found


async def answer_to(interaction, seconds=PATIENCE):
    what = f"an answer to {interaction}"
    await until(lambda: interaction.answered, what, channel=interaction.channel, seconds=seconds)
    return interaction


async def reply_to(interaction):
    return await until(lambda: interaction.reply, f"a reply to {interaction}", channel=interaction.channel)
