"""HTML made from a game's own content. A player's name never comes through here."""

from html import escape


def tag(name: str, classes: str = "", *inside: str, **attributes: object) -> str:
    """`aria_label` is `aria-label`; an attribute of None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value).lower() if isinstance(value, bool) else str(value))}"'
        for key, value in {"class": classes or None, **attributes}.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def span(classes: str, *inside: str, **attributes: object) -> str:
    return tag("span", classes, *inside, **attributes)


def div(classes: str, *inside: str, **attributes: object) -> str:
    return tag("div", classes, *inside, **attributes)


def readable(classes: str, reading: str, *inside: str, **attributes: object) -> str:
    """A picture that tells what it is when hovered or held, and to a screen reader."""
    return div(classes, *inside, role="img", aria_label=spoken(reading), data_read=reading, **attributes)


def spoken(reading: str) -> str:
    title, *lines = reading.split("\n")
    return " ".join((f"{title}.", *lines))
