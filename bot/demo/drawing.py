"""A whole message as HTML, as one member sees it."""

from markupsafe import Markup

from bot.demo.club import Club
from bot.demo.components import Components
from bot.demo.loopback.bodies import COMPONENTS_V2
from bot.demo.loopback.channels import Channel
from bot.demo.loopback.interactions import COMMAND
from bot.demo.loopback.messages import Message
from bot.demo.loopback.people import SUBCOMMAND_TYPES, Member
from bot.demo.loopback.snowflakes import time_of
from bot.demo.markdown import markdown
from bot.demo.tags import tag


def draw(message: Message, viewer: Member, club: Club) -> Markup:
    if message.started_thread:
        return _thread_started(message, message.started_thread)
    author = message.author
    actions = tag("button.more", "⋯", aria_label="Message actions", data_link=club.link_to(message))
    heading = tag(
        "div.byline",
        tag("bdi.name", author.name),
        tag("span.badge", "APP") if author.is_bot else "",
        tag("time", data_at=int(time_of(message.id)), data_style="t"),
        "" if message.private else actions,
    )
    is_named = viewer.id in message.notified or f"<@{viewer.id}>" in message.body["content"]
    is_pinged = author.is_bot and is_named
    return tag(
        "article.message" + (".private" if message.private else ".pinged" if is_pinged else ""),
        _command_used(message),
        _avatar(author, club),
        heading,
        tag("div.body", _body(message, viewer, club)),
        _reactions(message, viewer),
        _private_note() if message.private else "",
        id=f"m{message.id}",
        tabindex=-1,
    )


def _thread_started(message: Message, thread: Channel) -> Markup:
    """The whole line opens the thread."""
    words = tag("bdi", message.author.name), " started a thread: ", tag("b", tag("bdi", thread.name))
    line = tag("a", *words, href="#", data_go=thread.id)
    return tag("article.message.system", line, id=f"m{message.id}", tabindex=-1)


def _avatar(member: Member, club: Club) -> Markup:
    if member.is_bot:
        return tag("div.avatar", tag("img", src="/page/die.svg", alt=""))
    hue = club.members.index(member) * 150
    return tag("div.avatar", member.name[:1], style=f"--hue: {hue}", aria_hidden="true")


def _command_used(message: Message) -> str:
    interaction = message.interaction
    if not interaction or interaction.kind != COMMAND or interaction.original not in (message, None):
        return ""
    words, level = [interaction.data["name"]], interaction.data["options"]
    while level and level[0]["type"] in SUBCOMMAND_TYPES:
        words.append(level[0]["name"])
        level = level[0]["options"]
    return tag(
        "div.used", tag("bdi", interaction.member.name), " used ", tag("span.mention", "/", " ".join(words))
    )


def _body(message: Message, viewer: Member, club: Club) -> Markup:
    content, components = message.body["content"], Components(message, viewer, club)
    if not message.author.is_bot:
        return tag("div.text", content, dir="auto")
    if message.loading:
        return tag("div.text.faint", f"{message.author.name} is thinking…")
    # A Components V2 message shows only the files that its components name.
    files = () if message.body["flags"] & COMPONENTS_V2 else message.files
    return Markup().join(
        [
            markdown(content, club) if content else "",
            *map(components.attachment, files),
            components.draw(message.body["components"]),
        ]
    )


def _reactions(message: Message, viewer: Member) -> str:
    pills = [
        tag(
            "button.reaction",
            tag("span.glyph", emoji),
            str(len(members)),
            data_react=emoji,
            aria_label=f"Reaction {emoji}",
            aria_pressed="true" if viewer.id in members else "false",
        )
        for emoji, members in message.reactions.items()
    ]
    return tag("div.reactions", *pills) if pills else ""


def _private_note() -> Markup:
    return tag("div.note", "Only you can see this · ", tag("button", "Dismiss message", data_dismiss=""))
