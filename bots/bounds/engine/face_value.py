"""What a move looks to be worth, to someone who reads only the card."""

from rules.bounds.effects import Banners, Coins, Effect, Makes, Points
from rules.bounds.moves import Move
from rules.bounds.payment import price
from rules.bounds.state import LAST_SEASON, Board

_COIN = 0.4


def face_value(board: Board, move: Move, foresight: float = 1) -> float:
    """The points that a move seems worth, less its price. `foresight` scales all but points and coins."""
    town, rival = board.sides(board.mover)
    if move.verb == "start":
        return int(move.target) == board.mover
    if move.verb == "sell":
        return _COIN * town.sale_price - 1
    item = move.marvel or move.target
    cost = price(item, town, rival) if move.verb in ("build", "raise") else 0
    worth = sum(
        _worth(effect, LAST_SEASON - board.season) * (1 if isinstance(effect, Points | Coins) else foresight)
        for effect in board.edition.items[item].effects
    )
    return worth - _COIN * cost


def _worth(effect: Effect, seasons_to_come: int) -> float:
    match effect:
        case Points(amount):
            return amount
        case Coins(amount):
            return _COIN * amount
        case Banners(amount):
            return 1.5 * amount
        case Makes(materials):
            return 2 * len(materials) * seasons_to_come
    return 2.5
