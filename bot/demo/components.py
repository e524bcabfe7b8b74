"""A message's components and files as HTML."""

from urllib.parse import quote

from markupsafe import Markup

from bot.demo.club import Club
from bot.demo.loopback.bodies import ACTION_ROW, BUTTON, STRING_SELECT, TEXT_DISPLAY
from bot.demo.loopback.messages import Message
from bot.demo.loopback.people import Member
from bot.demo.loopback.protocol import Json
from bot.demo.markdown import link_button, markdown
from bot.demo.tags import emoji_picture, tag

SECTION, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 9, 11, 12, 13, 14, 17
_BUTTON_STYLES = {1: "primary", 2: "secondary", 3: "success", 4: "danger"}


class Components:
    def __init__(self, message: Message, viewer: Member, club: Club) -> None:
        self._message, self._club = message, club
        self._picked = message.picked_by(viewer)

    def draw(self, parts: list[Json]) -> Markup:
        drawers = {
            ACTION_ROW: lambda row: tag("div.row", self.draw(row["components"])),
            BUTTON: _button,
            STRING_SELECT: lambda menu: _menu(menu, self._picked.get(menu["custom_id"])),
            SECTION: self._section,
            TEXT_DISPLAY: lambda text: markdown(text["content"], self._club),
            THUMBNAIL: self._item,
            GALLERY: lambda gallery: tag("div.gallery", *map(self._item, gallery["items"])),
            FILE: lambda file: self.attachment(_name_of(file["file"])),
            SEPARATOR: _separator,
            CONTAINER: self._container,
        }
        return Markup().join(drawers.get(part["type"], _unknown)(part) for part in parts)

    def attachment(self, name: str) -> Markup:
        if name.endswith(".png"):
            return tag("div.gallery", self._picture(name, name))
        size = tag("span.subtext", f"{len(self._message.files.get(name, b'')) / 1024:,.1f} KB")
        return tag("div.file", tag("a", name, href=self._address(name), download=name), size)

    def _container(self, container: Json) -> Markup:
        colour = container.get("accent_color")
        style = None if colour is None else f"--accent: #{colour:06x}"
        return tag("div.container", self.draw(container["components"]), style=style)

    def _section(self, section: Json) -> Markup:
        return tag(
            "div.section", tag("div", self.draw(section["components"])), self.draw([section["accessory"]])
        )

    def _item(self, item: Json) -> Markup:
        return self._picture(_name_of(item["media"]), item.get("description") or "")

    def _picture(self, name: str, description: str) -> Markup:
        address = self._address(name)
        return tag("a.picture", tag("img", src=address, alt=description), href=address, target="_blank")

    def _address(self, name: str) -> str:
        # An edit can replace a file and keep its name.
        version = hash(self._message.files.get(name))
        return f"/files/{self._message.id}/{quote(name, safe='')}?v={version}"


def _name_of(media: Json) -> str:
    return str(media["url"]).removeprefix("attachment://")


def _face(part: Json) -> Markup:
    label = tag("span.label", part["label"]) if part.get("label") else ""
    if not (emoji := part.get("emoji")):
        return Markup(label)
    picture = (
        emoji_picture(emoji["name"], emoji["id"]) if emoji.get("id") else tag("span.glyph", emoji["name"])
    )
    return picture + label


def _control(part: Json) -> dict[str, str | None]:
    # A button that is really disabled would lose the keyboard's focus.
    return {"aria-label": part.get("label"), "aria-disabled": "true" if part.get("disabled") else None}


def _button(button: Json) -> Markup:
    if "url" in button:
        return link_button(button["url"], _face(button))
    kind = f"button.button.{_BUTTON_STYLES[button['style']]}"
    return tag(kind, _face(button), data_press=button["custom_id"], **_control(button))


def _menu(menu: Json, picked: list[str] | None) -> Markup:
    chosen = [
        each for each in menu["options"] if (each["value"] in picked if picked else each.get("default"))
    ]
    options = [
        tag(
            "button.option",
            tag("span.face", _face(option)),
            tag("span.subtext", option["description"]) if option.get("description") else "",
            role="option",
            aria_selected="true" if option in chosen else "false",
            data_value=option["value"],
        )
        for option in menu["options"]
    ]
    title = menu.get("placeholder") or "Make a selection"
    shown = _face(chosen[0]) if chosen else tag("span.label.faint", title)
    control = _control(menu | {"label": title})
    opener = tag("button.menu", shown, **control, aria_haspopup="listbox", data_menu=menu["custom_id"])
    return opener + tag("div", *options, hidden="")


def _separator(separator: Json) -> Markup:
    wide = ".wide" if separator.get("spacing") == 2 else ""
    return tag(f"hr{wide}" if separator.get("divider", True) else f"hr.blank{wide}")


def _unknown(part: Json) -> Markup:
    return tag("div.subtext", f"The demo cannot draw a component of type {part['type']}.")
