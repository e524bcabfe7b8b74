"""Telling Discord the commands, but only when they differ: it allows 200 creations a day."""

import logging
from typing import Any

from discord import app_commands

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    assert tree.client.application_id
    wanted = [command.to_dict(tree) for command in tree.get_commands()]
    found: list[Any] = await tree.client.http.get_global_commands(tree.client.application_id)
    if not _covers(*(sorted(each, key=lambda command: command["name"]) for each in (found, wanted))):
        await tree.sync()
        log.info("Synced %d commands", len(wanted))


def _covers(found: Any, wanted: Any) -> bool:
    """Whether Discord's copy says all that ours does. It adds keys, drops empty ones and quotes numbers."""
    if not (found and wanted):
        return not (found or wanted)
    if isinstance(wanted, dict):
        shaping = {*wanted, "options", "choices", "min_value", "max_value"} - {"dm_permission"}
        return all(_covers(found.get(key), wanted.get(key)) for key in shaping)
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_covers, found, wanted))
    return str(found) == str(wanted)
