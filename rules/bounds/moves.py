"""Moves and their text."""

from collections.abc import Collection
from typing import NamedTuple

from rules.bounds.content import CARDS, INSIGHTS, MARVELS
from rules.bounds.state import SEATS
from rules.protocol import MalformedMove
from rules.wording import quoted


class Move(NamedTuple):
    """`build`, `sell` or `pick` a card; `raise` a card and a marvel; `draft`, `insight` or `start`."""

    verb: str
    target: str
    """The id of the card, drafted marvel or insight; for `start`, the seat's number."""
    marvel: str = ""

    def __str__(self) -> str:
        return " ".join(self).rstrip()


_WORDS: dict[str, Collection[str]] = {
    "card": CARDS,
    "marvel": MARVELS,
    "insight": INSIGHTS,
    "seat": [str(seat) for seat in SEATS],
}
_FORMS = {
    "build": ("card",),
    "sell": ("card",),
    "raise": ("card", "marvel"),
    "draft": ("marvel",),
    "insight": ("insight",),
    "pick": ("card",),
    "start": ("seat",),
}


def parse(text: str) -> Move:
    verb, *words = text.split() or [""]
    if verb not in _FORMS:
        raise MalformedMove(f"A move in Bounds starts with one of: {', '.join(_FORMS)}.")
    form = _FORMS[verb]
    if len(words) != len(form):
        raise MalformedMove(f"That move is written “{verb} {' '.join(form).upper()}”.")
    for word, noun in zip(words, form, strict=True):
        if word not in _WORDS[noun]:
            raise MalformedMove(f"There is no {noun} called {quoted(word)}.")
    return Move(verb, *words)


def tell(move: Move, mover: int, viewer: int | None) -> str:
    """Every move is made in the open."""
    return str(move)
