"""Discord's Markdown as HTML.

markdown-it reads what is inside a line. Discord's blocks are not CommonMark's: each is one line,
every line break counts, and no line continues the one before.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from bot.demo.club import Club
from bot.demo.tags import emoji_picture, tag

Draw = Callable[[re.Match[str], Club], str]

_FENCE = re.compile(r"```(?:[\w+-]*\n)?(.+?)\n?```\n?", re.S)
_BLOCK = re.compile(
    r"(?P<mark>#{1,3}|-#|>) +(?P<rest>\S.*)|(?P<indent> *)(?P<bullet>[-*]|\d+\.) +(?P<item>\S.*)"
)
_BLOCK_TAGS = {"#": "h1", "##": "h2", "###": "h3", "-#": "div.subtext", ">": "blockquote"}
_PAIR = re.compile(r"(\*\*|__|~~|\|\|)((?:\\.|[^\\])+?)\1(?![*_](?<=[*_]{2}))", re.S)
_PAIR_TAGS = {"**": "strong", "__": "u", "~~": "s", "||": "mark"}
_CUSTOM_EMOJI = r"<a?:(\w+):(\d+)>"
_EMOJI = (
    r"[\U0001f1e6-\U0001faff]\ufe0f?(?:\u200d.\ufe0f?|[\U0001f3fb-\U0001f3ff])*|[0-9#*]\ufe0f\u20e3|.\ufe0f"
)
_ONLY_EMOJI = re.compile(rf"(?:\s*(?>{_CUSTOM_EMOJI}|{_EMOJI})){{1,30}}\s*")
_MESSAGE_LINK = re.compile(r"https://discord\.com/channels/\d+/(?P<channel>\d{1,20})(?:/(?P<message>\d+))?")
_ADDRESS = re.compile(r"https?://[^\s<]*[^\s<.,:;\"')\]]")
_SPECIAL = re.compile(rf"[\\`*_~|\[\]<]|https?://|{_EMOJI}")


def markdown(text: str, club: Club) -> Markup:
    if _ONLY_EMOJI.fullmatch(text):
        return tag("div.text.jumbo", _inline(text, club))
    pieces = _FENCE.split(text.strip())
    drawn = [tag("pre", piece) if number % 2 else _blocks(piece, club) for number, piece in enumerate(pieces)]
    return tag("div.text", *drawn)


def _blocks(text: str, club: Club) -> Markup:
    drawn: list[Markup] = []
    plain: list[str] = []  # Drawn together, as emphasis may run over several.

    def end_plain() -> None:
        if plain:
            drawn.append(tag("p", _inline("\n".join(plain), club), "\n"))
            plain.clear()

    for line in text.removesuffix("\n").split("\n") if text else ():
        if not (block := _BLOCK.fullmatch(line)):
            plain.append(line)
            continue
        end_plain()
        if block["mark"] == ">":
            drawn.append(tag("blockquote", _blocks(re.sub("^>", r"\\>", block["rest"]), club)))
        elif block["mark"]:
            drawn.append(tag(_BLOCK_TAGS[block["mark"]], _inline(block["rest"], club)))
        else:
            bullet = "•" if block["bullet"] in "-*" else block["bullet"]
            kind = "div.item.nested" if block["indent"] else "div.item"
            drawn.append(tag(kind, tag("span", bullet), tag("span", _inline(block["item"], club))))
    end_plain()
    return Markup().join(drawn)


def _inline(text: str, club: Club) -> Markup:
    return Markup(_READER.renderInline(text, {"club": club}))


def _member(found: re.Match[str], club: Club) -> str:
    member = club.member(int(found[1]))
    return tag("span.mention", "@", tag("bdi", member.name if member else "unknown-user"))


def _role(found: re.Match[str], club: Club) -> str:
    role = club.guild.everyone if int(found[1]) == club.guild.id else club.guild.roles.get(int(found[1]))
    return tag("span.mention", "@", tag("bdi", role.name if role else "unknown-role"))


def _channel(found: re.Match[str], club: Club) -> str:
    return tag("a.mention", _channel_name(found[1], club), href="#", data_go=found[1])


def _channel_name(channel_id: str, club: Club) -> Markup:
    channel = club.world.channels.get(int(channel_id))
    return "#" + tag("bdi", channel.name if channel and not channel.deleted else "unknown")


def _address(found: re.Match[str], club: Club) -> str:
    address = found[0].strip("<>")
    if place := _MESSAGE_LINK.fullmatch(address):
        name = _channel_name(place["channel"], club)
        return tag("a.mention", name, " › 💬" if place["message"] else "", **_link_to(address))
    return tag("a", address, **_link_to(address))


def _link_to(address: str) -> dict[str, str]:
    """No link leaves the demo: one to a channel or message goes there, and others say where they lead."""
    if not (place := _MESSAGE_LINK.fullmatch(address)):
        return {"href": "#", "data-away": address}
    if message := place["message"]:
        return {"href": f"#m{message}", "data-go": place["channel"], "data-message": message}
    return {"href": "#", "data-go": place["channel"]}


def link_button(address: str, *face: str) -> Markup:
    return tag("a.button", *face, **_link_to(address))


_ATOMS: dict[str, Draw] = {
    r"\\([^0-9A-Za-z\s])": lambda found, club: escape(found[1]),
    _CUSTOM_EMOJI: lambda found, club: emoji_picture(found[1], found[2]),
    _EMOJI: lambda found, club: tag("span.glyph", found[0]),
    r"<t:(-?\d{1,12})(?::([tTdDfFR]))?>": lambda found, club: tag(
        "time", data_at=found[1], data_style=found[2] or "f"
    ),
    r"<@!?(\d{1,20})>": _member,
    r"<@&(\d{1,20})>": _role,
    r"<#(\d{1,20})>": _channel,
    r"</([\w -]+):\d+>": lambda found, club: tag(
        "a.mention", f"/{found[1]}", href="#", data_fill=f"/{found[1]} "
    ),
    rf"<{_ADDRESS.pattern}>|{_ADDRESS.pattern}": _address,
}


def _read_text(state: StateInline, silent: bool) -> bool:
    """markdown-it's own rule would run past the start of an address, an emoji or a spoiler."""
    special = _SPECIAL.search(state.src, state.pos, state.posMax)
    end = special.start() if special else state.posMax
    if not silent:
        state.pending += state.src[state.pos : end]
    start, state.pos = state.pos, end
    return end > start


def _read_atom(pattern: re.Pattern[str], draw: Draw, state: StateInline, silent: bool) -> bool:
    if not (found := pattern.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = draw(found, state.env["club"])
    state.pos = found.end()
    return True


def _read_pair(state: StateInline, silent: bool) -> bool:
    """Unlike CommonMark, Discord does not mind what stands on either side of a doubled mark."""
    if not (found := _PAIR.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        inside = _inline(found[2], state.env["club"])
        state.push("html_inline", "", 0).content = tag(_PAIR_TAGS[found[1]], inside)
    state.pos = found.end()
    return True


def _open_link(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    return str(tag("a", **_link_to(str(tokens[index].attrs["href"])))).removesuffix("</a>")


def _reader() -> MarkdownIt:
    reader = MarkdownIt("zero").enable(["backticks", "emphasis", "link"])
    reader.validateLink = lambda url: bool(_ADDRESS.match(url))  # type: ignore[method-assign]
    reader.add_render_rule("link_open", _open_link)
    rules = reader.inline.ruler
    rules.at("text", _read_text)
    for pattern, draw in _ATOMS.items():
        rules.before("backticks", pattern, partial(_read_atom, re.compile(pattern), draw))
    rules.before("emphasis", "pair", _read_pair)
    return reader


_READER = _reader()
