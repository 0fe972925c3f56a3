"""Whether the game could end soon, going by what the viewer knows."""

from rules.haul.cards import SLOT
from rules.haul.content import CARDS_DRAWN, LONGEST_ROAD, MARKET_TAKE
from rules.haul.view import HaulView


def is_end_near(view: HaulView) -> bool:
    """Whether the last deck could run out within a turn each, or someone has one road's trucks left."""
    return _is_under_way(view) and (
        _could_empty_deck(view, len(view.players))
        or any(each.trucks <= LONGEST_ROAD for each in view.players)
    )


def may_be_last_turn(view: HaulView) -> bool:
    """Whether the end could be set off by an action that is still to come in this round."""
    return _is_under_way(view) and (
        _could_empty_deck(view, len(_still_to_act(view))) or bool(finishers(view))
    )


def finishers(view: HaulView) -> list[int]:
    """Those who could lay their last truck in this round: a free road fits, and they may be able to pay."""
    closed = {*view.owners, *view.washed_out}
    free = [road for road in view.edition.roads.values() if road.id not in closed]
    return [
        seat
        for seat in _still_to_act(view)
        if any(
            road.length == view.players[seat].trucks <= _most_held(view, seat, view.edition.pays_for[road.id])
            for road in free
        )
    ]


def _most_held(view: HaulView, seat: int, cargoes: tuple[str, ...]) -> int:
    """The most that a seat might pay in one of these cargoes, with its flatbeds."""
    player = view.players[seat]
    known = view.hand.cards if seat == view.seat else player.known
    unknown = view.card_counts[seat] - sum(known)
    return max(known[SLOT[cargo]] for cargo in cargoes) + unknown + player.flatbeds


def _is_under_way(view: HaulView) -> bool:
    return view.phase not in ("opening", "over")


def _still_to_act(view: HaulView) -> list[int]:
    """The seats with an action left in this round. One that is choosing among what it drew has none."""
    seats = len(view.players)
    in_round = [(view.turn + step) % seats for step in range((view.last_seat - view.turn) % seats + 1)]
    return in_round if view.phase == "action" else in_round[1:]


def _could_empty_deck(view: HaulView, actions: int) -> bool:
    discards = None if view.reshuffled else view.discards_size + (view.phase == "discard")
    return _could_empty(view.deck_size, discards, actions)


def _could_empty(deck: int, discards: int | None, actions: int) -> bool:
    """`discards` are those that will be shuffled into a new deck, or None once that has been done."""
    if discards is None:
        return deck <= CARDS_DRAWN * actions
    if deck + discards > CARDS_DRAWN * actions:
        return False
    # A draw from the deck takes more cards than the market's refill, but gives one back as a discard.
    return any(
        _could_empty(deck - taken, discards + discarded, actions - 1)
        if taken < deck
        else deck + discards - taken <= CARDS_DRAWN * (actions - 1)
        for taken, discarded in ((CARDS_DRAWN, 1), (MARKET_TAKE, 0))
    )
