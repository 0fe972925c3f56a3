"""The moves that may be made."""

from collections.abc import Sequence

from rules.bounds.moves import Move
from rules.bounds.payment import prices
from rules.bounds.state import SEATS, TAKE, Board, State, Task
from rules.protocol import unchecked_tuple

VERBS = {
    Task.DRAFT: "draft",
    Task.SHELF: "insight",
    Task.BOX: "insight",
    Task.SALVAGE: "pick",
    Task.RUIN_YARD: "pick",
    Task.RUIN_CRAFT: "pick",
    Task.START: "start",
}
"""The verb that answers each choice."""


def moves(state: State, seat: int) -> tuple[Move, ...]:
    board = state.board
    if seat != board.mover:
        return ()
    return _takes(board) if board.task is TAKE else board_moves(board, state.drawn)


def board_moves(board: Board, drawn: Sequence[str] = ()) -> tuple[Move, ...]:
    """The mover's moves. `drawn` are the insights that the box offers, should that be the choice."""
    if board.task is TAKE:
        return _takes(board)
    return tuple([unchecked_tuple(Move, (VERBS[board.task], option, "")) for option in options(board, drawn)])


def _takes(board: Board) -> tuple[Move, ...]:
    edition, towns, mover, _, _, _, season, left, _, faces, _, _, _ = board
    town = towns[mover]
    coins, cost, card_moves = town.coins, prices(town, towns[1 - mover]), edition.card_moves
    found, marvels = [], []
    for marvel in town.unraised:
        if cost[marvel] <= coins:
            marvels.append(marvel)
    for slot in edition.shapes[season].free(left):
        if not (card := faces[slot]):
            continue
        build, sell, raises = card_moves[card]
        if cost[card] <= coins or edition.free_with[card] in town.powers.links:
            found.append(build)
        found.append(sell)
        for marvel in marvels:
            found.append(raises[marvel])
    return tuple(found)


def options(board: Board, drawn: Sequence[str]) -> Sequence[str]:
    """What the mover is choosing among, when the task is not to take a card."""
    match board.task:
        case Task.DRAFT:
            return board.offer
        case Task.SHELF:
            return board.shelf
        case Task.BOX:
            return drawn
        case Task.SALVAGE:
            return board.sold
        case Task.RUIN_YARD:
            return board.towns[1 - board.mover].of("yard")
        case Task.RUIN_CRAFT:
            return board.towns[1 - board.mover].of("craft")
        case Task.START:
            return [str(seat) for seat in SEATS]
    return ()
