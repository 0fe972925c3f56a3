"""The frame for what stands alone, away from a board: the rules, a deal, the end of a game."""

from collections.abc import Sequence

from nicegui.elements.mixins.content_element import ContentElement

from rules.bounds.content import SEASONS
from ui.art.markup import div, readable
from ui.bounds import readings
from ui.bounds.art import cards
from ui.bounds.art.symbols import definitions
from ui.bounds.spread import extent, position
from ui.widgets.basics import art


def frame(*parts: str) -> ContentElement:
    return art(definitions() + "".join(parts), "bounds bd-page")


def laid_out(season: int, faces: Sequence[str | None]) -> str:
    """A whole spread, slot by slot. A face of None lies face down."""
    slots = (
        readable(
            "bd-slot",
            readings.of_item(card) if card else readings.FACE_DOWN,
            cards.face(card) if card else cards.back(SEASONS[season]),
            style=position(season, slot),
        )
        for slot, card in enumerate(faces)
    )
    return div(f"bd-plate bd-{SEASONS[season]}", div("", div("bd-spread", *slots), style=extent(season)))
