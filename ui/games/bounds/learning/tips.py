"""Advice for a first game, each at the moment when it is of use."""

from collections.abc import Iterator

from rules.bounds.state import MARKS_TO_WIN, MOST_MARVELS, Task
from rules.bounds.view import BoundsView
from ui.games.course import Tip

_AIM = Tip(
    "aim",
    f"Win on points, with {MARKS_TO_WIN} different lore marks, or by pushing the stone to their gate.",
)
_CHOICES = {
    Task.DRAFT: Tip(
        "draft", "Marvels are raised later. An extra turn is strong: it lets you take two cards running."
    ),
    Task.SHELF: Tip(
        "shelf", "A pair of lore marks earns an insight. It costs nothing and is yours for good."
    ),
    Task.START: Tip(
        "start", "Start if an uncovered card is good for you. If none is, let them open up the next row."
    ),
}
_KINDS = {
    "yard": Tip(
        "yard", "What you make is never used up, and it makes that material dearer for the other town."
    ),
    "study": Tip(
        "study", f"Two studies with one mark earn an insight. {MARKS_TO_WIN} different marks win at once."
    ),
    "watch": Tip(
        "watch", "Each banner pushes the stone a step toward their gate. At the gate, you win at once."
    ),
}


def tips(view: BoundsView) -> Iterator[Tip]:
    """The tips for a view. They stay through the other town's turn, so that the board keeps its size."""
    seat, task = view.seat, view.board.task
    if seat is None:
        return
    if task is Task.DRAFT:
        yield _AIM
    if task in _CHOICES and (view.moves or task is Task.DRAFT):
        yield _CHOICES[task]
    if view.spread:
        yield from _taking(view, seat)


def _taking(view: BoundsView, seat: int) -> Iterator[Tip]:
    free, town = view.board.free_cards(), view.board.towns[seat]
    if not town.owned:
        yield Tip(
            "lift", "Choose a card with a price on it to lift it. Hold or point at anything to read it."
        )
    if any(threat.seat != seat and threat.is_imminent for threat in view.threats):
        yield Tip("threat", "They are close to winning. Take the card they need, even if only to sell it.")
    if any(view.quote(seat, card).link for card in free):
        yield Tip(
            "link", "You own the link that an uncovered card asks for, so you can build it for nothing."
        )
    if not any(view.can_afford(seat, card) for card in free):
        yield Tip("sell", "Short of coins? Sell a card. Each market that you own adds a coin.")
    if any(view.can_afford(seat, marvel) for marvel in town.unraised):
        yield Tip(
            "raise",
            f"You can afford a marvel: tuck any uncovered card under it. Only {MOST_MARVELS} may stand.",
        )
    if not view.board.season:
        kinds = {view.edition.sort_of[card] for card in free}
        yield from (tip for kind, tip in _KINDS.items() if kind in kinds)
