import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.demo.club import Club
from bot.demo.drawing import draw
from bot.demo.loopback.world import World
from bot.demo.markdown import markdown
from bot.tables.model import names

CLUB = Club(World(lambda: 1_800_000_000), ["<b>Ana</b>"])
ANA = CLUB.members[0]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("## Aces\n-# *small*", '<h2>Aces</h2><div class="subtext"><em>small</em></div>'),
        ("a\n\nb\n#c", "<p>a\n\nb\n#c\n</p>"),
        ("- a\nb", '<div class="item"><span>•</span><span>a</span></div><p>b'),
        ("> a\n> > b", "<blockquote><p>&gt; b"),
        ("**(a)**b __c__ ~~d~~ ||e||", "<strong>(a)</strong>b <u>c</u> <s>d</s> <mark>e</mark>"),
        ("***a*** snake_case_name", "<strong><em>a</em></strong> snake_case_name"),
        (r"\*a\* \▶ \a &amp;", r"*a* ▶ \a &amp;amp;"),
        ("`**a** <@1>`", "<code>**a** &lt;@1&gt;</code>"),
        ("```py\n# <a>\n```", "<pre># &lt;a&gt;</pre>"),
        ("a <:p1:12>", '<img class="emoji" src="/emoji/12" alt=":p1:"'),
        ("<:p1:12> 🎲", '<div class="text jumbo">'),
        ("<t:60:R>", '<time data-at="60" data-style="R">'),
        (f"<@{ANA.id}>", "@<bdi>&lt;b&gt;Ana&lt;/b&gt;</bdi>"),
        (
            "[**go**](https://discord.com/channels/1/2/3).",
            '<a href="#m3" data-go="2" data-message="3"><strong>go</strong></a>.',
        ),
        (f"<@&{CLUB.role.id}> <@&1>", '@<bdi>Dice</bdi></span> <span class="mention">@<bdi>unknown-role'),
        (f"<#{CLUB.general.id}>", f'data-go="{CLUB.general.id}">#<bdi>general</bdi>'),
        ("<#1>", "#<bdi>unknown</bdi>"),
        ("at https://discord.com/channels/1/2/3.", 'href="#m3"'),
        (
            "[go](<https://example.invalid/a_b_c>)",
            '<a href="#" data-away="https://example.invalid/a_b_c">go</a>',
        ),
        ("[go](javascript:alert(1))", "<p>[go](javascript:alert(1))"),
        ("<script>a</script>", "&lt;script&gt;a&lt;/script&gt;"),
    ],
)
def test_discords_dialect(text, html):
    assert html in markdown(text, CLUB)


PIECES = [*"*_~|`\\<>[]()#-@:&\"' a1.", "**", "<@1>", "<t:1:R>", "https://a.invalid", "<img src=x>", "```"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).map(names.clean))
def test_a_name_that_the_bot_escaped_is_drawn_as_itself(name):
    drawn = re.fullmatch(
        r'<div class="text"><p><strong>([^<]*)</strong> won\n</p></div>',
        markdown(f"**{names.escape(name)}** won", CLUB),
    )
    assert drawn
    assert unescape(str(drawn[1])).replace("\u200b", "") == name


def test_labels_ids_names_and_file_names_stay_text():
    markup = '"><b>'
    button = {"type": 2, "style": 1, "label": markup, "custom_id": markup, "emoji": {"name": markup}}
    body = {"components": [{"type": 1, "components": [button]}]}
    message = CLUB.channel.post(CLUB.world.bot, body, {markup: b"1"})
    ANA.react(message, markup)
    assert "<b>" not in draw(message, ANA, CLUB) + draw(ANA.say(CLUB.channel, markup), ANA, CLUB)
