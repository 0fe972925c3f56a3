"""Remarks on each town's game, for the results."""

from collections.abc import Iterator
from functools import partial

from rules.bounds.counting import counted_kinds
from rules.bounds.scoring import item_points
from rules.bounds.state import MARKS_TO_WIN
from rules.bounds.stone import GATE
from rules.bounds.view import BoundsView
from rules.mentions import Mention, one_each
from rules.wording import counted

_NEAR_THE_GATE = 3
_A_GREAT_SCORE = 9
_A_CLEAR_LEAD = 5
_A_FULL_PURSE = 18


def mentions(view: BoundsView) -> tuple[str, ...]:
    assert view.outcome
    return one_each(view.outcome, partial(_earned, view))


def _earned(view: BoundsView, seat: int) -> Iterator[Mention]:
    """The remarks that a seat has earned, the rarest first."""
    board, town = view.board, view.board.towns[seat]
    yield from _of_sudden_wins(view, seat)
    worth = {item: item_points(board, seat, item) for item in town.owned}
    if (most := max(worth.values(), default=0)) >= _A_GREAT_SCORE:
        best = view.edition.items[max(worth, key=worth.__getitem__)]
        yield Mention("one card", f"Scored {most} points with {best.name} alone.")
    leads = [(k.points[seat] - k.points[1 - seat], k) for k in counted_kinds(board) if k.items[seat]]
    if leads:
        lead, kind = max(leads, key=lambda each: each[0])
        if lead >= _A_CLEAR_LEAD:
            scores = f"{kind.points[seat]} points to {kind.points[1 - seat]}"
            yield Mention(kind.label, f"Had the better {kind.label.lower()}, by {scores}.")
    if town.coins >= _A_FULL_PURSE:
        yield Mention("coins", f"Ended with {town.coins} coins in the purse.")
    if marvels := town.of("marvel"):
        yield Mention("marvels", f"Raised {counted(len(marvels), 'marvel')}.")
    buildings = sum(item in view.edition.cards for item in town.owned)
    yield Mention("built", f"Ended with a town of {counted(buildings, 'building')}.")


def _of_sudden_wins(view: BoundsView, seat: int) -> Iterator[Mention]:
    assert view.outcome
    board, ahead = view.board, view.points(seat) - view.points(1 - seat)
    if seat in view.outcome.winners:
        if ahead < 0:
            yield Mention("upset", f"Won from {counted(-ahead, 'point')} behind.")
    elif board.towns[seat].different_marks == MARKS_TO_WIN - 1:
        yield Mention("lore", "Ended one lore mark short of winning at once.")
    elif (short := GATE - board.lead(seat)) <= _NEAR_THE_GATE:
        yield Mention("stone", f"Had the stone {counted(short, 'step')} from the other town's gate.")
