"""The fast game's moves, and the rules' moves that they stand for."""

from collections.abc import Callable

from bots.haul.engine.game import FastGame
from rules.haul.content import CARGOES
from rules.haul.moves import (
    BuildRoad,
    Discard,
    DrawCards,
    DrawContracts,
    Keep,
    Move,
    OpenDepot,
    Pass,
    TakeMarket,
)

Option = tuple[float, Callable[..., None], tuple[int, ...]]
"""A move's worth in points, the method of `FastGame` that makes it, and that method's arguments."""


def move_of(game: FastGame, option: Option) -> Move:
    indexed, (_, method, numbers) = game.map, option
    match method:
        case FastGame.take:
            return TakeMarket(tuple(sorted(CARGOES[slot] for slot in numbers))) if numbers else Pass()
        case FastGame.discard:
            return Discard(CARGOES[numbers[0]])
        case FastGame.build:
            road, slot, flatbeds = numbers
            cards = (CARGOES[slot],) * (indexed.length[road] - flatbeds)
            return BuildRoad(indexed.road_ids[road], cards, flatbeds)
        case FastGame.open_depot:
            return OpenDepot(indexed.place_ids[numbers[0]])
        case FastGame.keep:
            return Keep(tuple(sorted(indexed.contract_ids[contract] for contract in numbers)))
    return DrawCards() if method is FastGame.draw else DrawContracts()


def make(game: FastGame, move: Move) -> None:
    """Makes one of the rules' legal moves."""
    number = game.map.number
    match move:
        case TakeMarket():
            game.take(*map(CARGOES.index, move.cards))
        case Pass():
            game.take()
        case DrawCards():
            game.draw()
        case Discard():
            game.discard(CARGOES.index(move.cargo))
        case BuildRoad():
            game.build(number[move.road], CARGOES.index(move.cards[0]) if move.cards else 0, move.flatbeds)
        case OpenDepot():
            game.open_depot(number[move.town])
        case DrawContracts():
            game.draw_contracts()
        case Keep():
            game.keep(*[number[contract] for contract in move.contracts])
