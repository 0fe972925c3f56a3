"""Tableside's name and mark, as a link home."""

from ui.art.logo import LOGO
from ui.widgets.basics import art, link, text


def wordmark() -> None:
    with link("", "/", "wordmark"):
        art(LOGO, tag="span")
        text("Tableside", tag="span")
