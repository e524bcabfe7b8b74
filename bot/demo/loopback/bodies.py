"""The shape of a message's body, and the limits that Discord puts on it."""

from collections.abc import Iterator
from itertools import count

from bot.demo.loopback.protocol import Files, Json

EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15

ACTION_ROW, BUTTON, STRING_SELECT, TEXT_DISPLAY = 1, 2, 3, 10
FIRST_V2_TYPE = 9


def flatten(components: list[Json]) -> list[Json]:
    """Every component, nested ones too, in reading order."""
    found = []
    for component in components:
        found.append(component)
        if "components" in component:
            found += flatten(component["components"])
        if "accessory" in component:
            found.append(component["accessory"])
    return found


def numbered(components: list[Json]) -> list[Json]:
    """A copy in which every component has an integer id. Those that the bot chose are kept."""
    taken = {component.get("id") for component in flatten(components)}
    free = (number for number in count(1) if number not in taken)

    def copy(component: Json) -> Json:
        result = {**component, "id": component.get("id") or next(free)}
        if "components" in result:
            result["components"] = [copy(child) for child in result["components"]]
        if "accessory" in result:
            result["accessory"] = copy(result["accessory"])
        return result

    return [copy(component) for component in components]


def text_of(body: Json) -> str:
    displays = [part["content"] for part in flatten(body["components"]) if part["type"] == TEXT_DISPLAY]
    embedded = [embed.get(key) for embed in body["embeds"] for key in ("title", "description")]
    return "\n".join(filter(None, [body["content"], *displays, *embedded]))


def disables_a_menu(before: Json, after: Json) -> bool:
    """Done to a menu that someone has open, this can trap the desktop's focus."""
    was, now = (
        [bool(part.get("disabled")) for part in flatten(body["components"]) if part["type"] == STRING_SELECT]
        for body in (before, after)
    )
    return not all(was) and sum(now) > sum(was)


def discord_length(text: str) -> int:
    """Counted in UTF-16 units, the stricter of the two readings of a limit."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def broken_limits(body: Json, files: Files) -> Iterator[str]:
    parts = flatten(body["components"])
    texts = [part["content"] for part in parts if part["type"] == TEXT_DISPLAY]
    custom_ids = [part["custom_id"] for part in parts if "custom_id" in part]

    if not (body["content"] or body["embeds"] or parts or files):
        yield "the message is empty"
    if discord_length(body["content"]) > 2000:
        yield "content is longer than 2,000 characters"
    if body["flags"] & COMPONENTS_V2:
        if body["content"] or body["embeds"]:
            yield "a Components V2 message cannot have content or embeds"
    elif any(part["type"] >= FIRST_V2_TYPE for part in parts):
        yield "layout components need the Components V2 flag"
    if len(parts) > 40:
        yield f"{len(parts)} components are more than 40"
    if sum(map(discord_length, texts)) > 4000:
        yield "the text displays are longer than 4,000 characters"
    if not all(texts):
        yield "a text display is empty"
    if len(set(custom_ids)) < len(custom_ids):
        yield "two components share a custom id"
    if len({part["id"] for part in parts}) < len(parts):
        yield "two components share an id"
    if not all(1 <= len(custom_id) <= 100 for custom_id in custom_ids):
        yield "a custom id is not 1 to 100 characters long"
    for part in parts:
        if not 0 < part["id"] < 2**31:
            yield f"component id {part['id']} does not fit 32 bits"
        if part["type"] == ACTION_ROW and not 1 <= len(part["components"]) <= 5:
            yield "a row does not hold 1 to 5 buttons"
        if part["type"] == BUTTON and len(part.get("label") or "") > 80:
            yield "a label is longer than 80 characters"
        if part["type"] == STRING_SELECT:
            yield from _broken_menu_limits(part, parts)


def _broken_menu_limits(menu: Json, parts: list[Json]) -> Iterator[str]:
    options = menu.get("options") or []
    if not any(part["type"] == ACTION_ROW and part["components"] == [menu] for part in parts):
        yield "a menu is not alone in a row"
    if "custom_id" not in menu:
        yield "a menu has no custom id"
    if not 1 <= len(options) <= 25:
        yield "a menu does not hold 1 to 25 options"
    if not 0 <= menu.get("min_values", 1) <= menu.get("max_values", 1) <= len(options):
        yield "a menu asks for more choices than it has"
    if discord_length(menu.get("placeholder") or "") > 150:
        yield "a menu's placeholder is longer than 150 characters"
    for key, shortest in (("label", 1), ("value", 1), ("description", 0)):
        if not all(shortest <= discord_length(option.get(key) or "") <= 100 for option in options):
            yield f"an option's {key} is not {shortest} to 100 characters long"
    if len({option.get("value") for option in options}) < len(options):
        yield "two options share a value"
    if sum(bool(option.get("default")) for option in options) > menu.get("max_values", 1):
        yield "a menu has more default options than may be chosen"
