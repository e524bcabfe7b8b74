"""A message as a member reads it, at one moment."""

import re
from collections import namedtuple
from copy import copy

import discord
from simcord.components import walk_components

TURN_MARK, COMPUTER = "▶", "🤖"
Standing = namedtuple("Standing", "place matches wins round_wins lives_lost")


def plain(markdown):
    """What is left to read once Discord has drawn the text."""
    unmarked = re.sub(
        r"\\(.)|\*\*|^-# |^#+ |[\u200b\u200e]", lambda found: found[1] or "", markdown, flags=re.M
    )
    return re.sub(r"[^\S\n]", " ", unmarked)


class Seen:
    def __init__(self, backend, message):
        self.stored, self.id = copy(message), message.id
        self.flags = discord.MessageFlags._from_value(message.flags)
        self.private, self.pinged = message.is_ephemeral, message.ping_user_ids
        self.reactions = [reaction.emoji for reaction in message.reactions]
        self.files = {file["filename"]: backend.cdn.get(file["url"]) for file in message.attachments}
        parts = list(walk_components(message.components))
        self.buttons = [part for part in parts if "custom_id" in part]
        self.alt_texts = [item["description"] for part in parts for item in part.get("items", ())]
        self.markdown = message.content or "\n".join(part["content"] for part in parts if "content" in part)
        self.text = plain(self.markdown)

    def __repr__(self):
        return f"<{self.text!r} {[button.get('label') for button in self.buttons]}>"

    def __contains__(self, words):
        return words.casefold() in self.text.casefold()

    def __eq__(self, other):
        return (self.id, self.markdown, self.buttons) == (other.id, other.markdown, other.buttons)

    def button(self, label):
        """The button whose label is this, or starts with these words."""
        starts = (f"{label} ", f"{label}: ")
        return next((each for each in self.buttons if f"{each.get('label')} ".startswith(starts)), None)

    def choice(self, label):
        """The menu's id and the value of the choice whose label is this, or starts with these words."""
        choices = ((menu, each) for menu in self.buttons for each in menu.get("options", ()))
        fitting = (
            (menu["custom_id"], each["value"])
            for menu, each in choices
            if f"{each['label']} ".startswith(f"{label} ")
        )
        return next(fitting, None)

    def offers(self, *labels):
        return all((button := self.button(label)) and not button.get("disabled") for label in labels)

    def lines(self, words):
        return [line for line in self.text.splitlines() if words in line]

    def place_of(self, name):
        """Their line in an ending's finishing order."""
        [line] = re.findall(rf"^\d+ · {name} · .*", self.text, re.M)
        return line

    def order_of(self, *members):
        """The names of those of the members who are shown, from the top."""
        return sorted((each.name for each in members if each.name in self.text), key=self.text.index)

    @property
    def seated(self):
        """A lobby's seats, in order. A crowd has its host first."""
        if crowd := re.search(r"^(\D.*) · host\n(.+)", self.text, re.M):
            return [crowd[1], *re.split(", | and ", crowd[2])]
        return re.findall(r"^\d+  (.+?)(?: · .*)?$", self.text, re.M)

    @property
    def turn_line(self):
        [line] = self.lines(TURN_MARK)
        return line

    @property
    def round(self):
        return int(re.search(r"round (\d+)", self.text, re.I)[1])

    @property
    def deadline(self):
        found = re.search(r"<t:(\d+):R>", self.text)
        return found and int(found[1])

    @property
    def hashes(self):
        """The seal, and the secret if it is shown."""
        return re.findall(r"\b[0-9a-f]{32,64}\b", self.text)

    @property
    def faces(self):
        """The dice on the hold buttons, such as "66231"."""
        return "".join(re.search(r"\d", self.button(letter)["emoji"]["name"])[0] for letter in "ABCDE")

    @property
    def dice(self):
        """Those pictured in the text, such as "25"."""
        return "".join(re.findall(r"<:ph?(\d):\d+>", self.text))

    @property
    def held(self):
        lit = discord.ButtonStyle.success.value
        return "".join(letter for letter in "ABCDE" if self.button(letter)["style"] == lit)

    @property
    def standings(self):
        """Each row by name, from the top."""
        rows = re.findall(
            r"^(?:(\d+) · )?(.+?) · ★.*\n(\d+) wins? in (\d+) match\D+(\d+) round\D+(\d+) li", self.text, re.M
        )
        return {
            name: Standing(*map(int, (place or 0, matches, wins, *rest)))
            for place, name, wins, matches, *rest in rows
        }

    @property
    def stars(self):
        """Each name's stars, from the top of the standings or of an ending."""
        rows = re.findall(r"^(?:\d+ · )?([^·\n]+) · (?:.* · )?\+?★ (\d+)", self.text, re.M)
        return {name: int(count) for name, count in rows}

    @property
    def thrown(self):
        """How often each face came up, as /stats has it."""
        return [int(count) for count in re.findall(r"<:p\d:\d+> (\d+)", self.text)]

    @property
    def file(self):
        [content] = self.files.values()
        return content
