"""Telling Discord the commands, but only when they differ: it allows 200 creations a day."""

import logging
from typing import Any

from discord import app_commands
from discord.http import Route

log = logging.getLogger(__name__)

ENTRY_POINT = 4  # The command that launches an Activity. Discord refuses a sync that leaves it out.
_LOCALIZED = ("name_localizations", "description_localizations")
_SHAPING = ("options", "choices", "min_value", "max_value", *_LOCALIZED)


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    http, application = tree.client.http, tree.client.application_id
    assert application
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    found = await http.request(route, params={"with_localizations": "true"})
    wanted = [await _payload(tree, command) for command in tree.get_commands()]
    ours = [command for command in found if command.get("type") != ENTRY_POINT]
    if not _covers(*(sorted(each, key=lambda command: command["name"]) for each in (ours, wanted))):
        kept = [command for command in found if command.get("type") == ENTRY_POINT]
        await http.bulk_upsert_global_commands(application, wanted + kept)
        log.info("Synced %d commands", len(wanted))


async def _payload(tree: app_commands.CommandTree[Any], command: Any) -> Any:
    if tree.translator:
        return await command.get_translated_payload(tree, tree.translator)
    return command.to_dict(tree)


def _covers(found: Any, wanted: Any) -> bool:
    """Whether Discord's copy says all that ours does. It adds keys, drops empty ones and quotes numbers."""
    if not (found and wanted):
        return not (found or wanted)
    if isinstance(wanted, dict):
        if any(len(found.get(key) or ()) != len(wanted.get(key) or ()) for key in _LOCALIZED):
            return False
        shaping = {*wanted, *_SHAPING} - {"dm_permission"}
        return all(_covers(found.get(key), wanted.get(key)) for key in shaping)
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_covers, found, wanted))
    return str(found) == str(wanted)
