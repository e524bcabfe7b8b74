"""HTML in which a plain string is always text."""

from markupsafe import Markup, escape


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """`tag("a.link", "Go", data_to=5)` is `<a class="link" data-to="5">Go</a>`. None omits an attribute."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(classes) or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    closing = "" if name in ("img", "hr") else f"</{name}>"
    return Markup(f"<{name}{written}>{Markup().join(children)}{closing}")


def emoji_picture(name: str, emoji_id: str) -> Markup:
    return tag("img.emoji", src=f"/emoji/{emoji_id}", alt=f":{name}:", draggable="false")
