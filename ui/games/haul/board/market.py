"""The market, the deck beside it, and the sizes of the other piles."""

from functools import lru_cache
from operator import itemgetter

from nicegui import ui

from rules.haul.content import MARKET_SIZE
from rules.haul.moves import Pass
from rules.haul.view import HaulView
from rules.wording import counted
from ui.games.haul.board.cards import card
from ui.kit.elements import art, box
from ui.kit.markup import span, tag
from ui.kit.model import Source


def market(view: Source[HaulView], slot_tag: str = "div") -> list[ui.element]:
    """Gives the cards' slots and then the deck's."""
    faces = view.map(lambda view: view.market).map(_faces)
    deck = view.map(lambda view: view.deck_size or (None if Pass() in view.moves else 0)).map(_deck)
    piles = view.map(lambda view: (view.contracts_left, view.discards_size, view.reshuffled))
    with box("haul-market", role="group", aria_label="The market"):
        slots = [
            art(faces.map(itemgetter(slot)), "haul-slot", slot_tag, data_pick=f"card {slot}")
            for slot in range(MARKET_SIZE)
        ]
        slots.append(art(deck, "haul-slot", slot_tag, data_pick="deck"))
        art(piles.map(_piles), "haul-piles")
    return slots


@lru_cache(maxsize=8)  # Every page at a table draws the same.
def _faces(cargoes: tuple[str, ...]) -> list[str]:
    return [*map(card, cargoes)] + [span("haul-card gap", "empty")] * (MARKET_SIZE - len(cargoes))


@lru_cache(maxsize=128)
def _deck(size: int | None) -> str:
    """The deck's markup, or with no size the button to pass."""
    if size is None:
        return span("haul-card back", tag("b", "", "Pass"))
    return span(f"haul-card {'back' if size else 'gap'}", tag("b", "", str(size)), " ", span("", "in deck"))


@lru_cache(maxsize=8)
def _piles(sizes: tuple[int, int, bool]) -> str:
    contracts, discards, is_reshuffled = sizes
    return " ".join(
        (
            span("of-pile", tag("b", "", str(contracts)), " ", span("", "contract" + "s" * (contracts != 1))),
            span("of-discards", counted(discards, "discard")),
            span("", "last deck" if is_reshuffled else "first deck"),
        )
    )
