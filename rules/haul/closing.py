"""Whether the game could end soon, going by what everyone can see."""

from rules.haul.content import CARDS_DRAWN, LONGEST_ROAD
from rules.haul.view import HaulView


def is_end_near(view: HaulView) -> bool:
    """Whether one more turn each could set off the end."""
    return _could_end(view, list(range(len(view.players))))


def may_be_last_turn(view: HaulView) -> bool:
    """Whether the end could be set off in what is left of this round, the present turn included."""
    seats = len(view.players)
    left = (view.last_seat - view.turn) % seats + 1
    return _could_end(view, [(view.turn + step) % seats for step in range(left)])


def _could_end(view: HaulView, seats: list[int]) -> bool:
    if view.phase in ("opening", "over"):
        return False
    is_last_deck = view.reshuffled or not view.discards_size
    return (is_last_deck and view.deck_size <= CARDS_DRAWN * len(seats)) or any(
        view.players[seat].trucks <= LONGEST_ROAD for seat in seats
    )
