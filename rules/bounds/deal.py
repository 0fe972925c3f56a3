"""Dealing the year, and showing each part of it when its time comes."""

from functools import cache

from rules.bounds.content import SEASONS
from rules.bounds.edition import Edition
from rules.bounds.spread import SPREAD_SIZE, slots_in
from rules.bounds.state import DRAFT_SET, LAST_SEASON, SEATS, SHELF_SIZE, Board, State, Task, Year
from rules.bounds.town import Town
from rules.protocol import START_PILE, Order, Sighting, sightings, unchecked_tuple

MOOT_HALLS_DEALT = 3
_LEAF_FALL_DEALT = {"leaf-fall-cards": SPREAD_SIZE - MOOT_HALLS_DEALT, "moot-halls": MOOT_HALLS_DEALT}

_sighting = cache(Sighting)  # An edition has few: one for each card in each slot.


def start(edition: Edition, players: int, order: Order) -> State:
    year = deal_year(edition, order)
    board = Board(edition, (Town(edition), Town(edition)), year.start_player, Task.DRAFT, year.shelf)
    seen = (Sighting(START_PILE, 0, str(year.start_player)), *sightings("insights", year.shelf))
    return uncover(board, year, seen)


def deal_year(edition: Edition, order: Order) -> Year:
    marvels = order("marvels", edition.marvels)
    insights = order("insights", edition.insights)
    thaw, high_sun, late, halls = (order(pile, ids) for pile, ids in edition.piles.items())
    late_dealt = SPREAD_SIZE - MOOT_HALLS_DEALT
    leaf_fall = order("leaf-fall", late[:late_dealt] + halls[:MOOT_HALLS_DEALT])
    return Year(
        start_player=int(order(START_PILE, [str(seat) for seat in SEATS])[0]),
        drafts=(marvels[:DRAFT_SET], marvels[DRAFT_SET : 2 * DRAFT_SET]),
        marvels_out=marvels[2 * DRAFT_SET :],
        shelf=insights[:SHELF_SIZE],
        box=insights[SHELF_SIZE:],
        spreads=(thaw[:SPREAD_SIZE], high_sun[:SPREAD_SIZE], leaf_fall),
        set_aside=(thaw[SPREAD_SIZE:], high_sun[SPREAD_SIZE:], late[late_dealt:] + halls[MOOT_HALLS_DEALT:]),
    )


def uncover(board: Board, year: Year, seen: tuple[Sighting, ...]) -> State:
    """Turns up whatever must now be shown: a draft set, a new spread, or a card that has been freed."""
    season, left = board.season, board.left
    if due := board.edition.shapes[season].visible(left) & ~board.turned:
        pile, spread, faces = SEASONS[season], year.spreads[season], [*board.faces]
        for slot in slots_in(due):
            faces[slot] = card = spread[slot]
            seen += (_sighting(pile, slot, card),)
        board = board.with_faces(board.turned | due, tuple(faces))
    elif not left and not board.offer and board.task is Task.DRAFT:
        which = 1 if board.towns[0].unraised else 0
        board = board._replace(offer=year.drafts[which])
        seen += sightings("marvels", board.offer, which * DRAFT_SET)
    return unchecked_tuple(State, (board, year, seen))


def due_slots(board: Board) -> tuple[int, ...]:
    """The slots whose cards must now be turned over."""
    due = board.edition.shapes[board.season].visible(board.left) & ~board.turned
    return slots_in(due) if due else ()


def unseen_cards(board: Board) -> list[str]:
    """The cards that a face-down one may be. Leaf-fall deals a fixed number from each of its two piles."""
    piles = board.edition.piles
    dealt = _LEAF_FALL_DEALT if board.season == LAST_SEASON else {SEASONS[board.season]: SPREAD_SIZE}
    cards: list[str] = []
    for pile, count in dealt.items():
        unseen = [card for card in piles[pile] if card not in board.faces]
        if len(piles[pile]) - len(unseen) < count:
            cards += unseen
    return cards


def turn_over(board: Board, slot: int, card: str) -> Board:
    faces = list(board.faces)
    faces[slot] = card
    return board.with_faces(board.turned | 1 << slot, tuple(faces))
