"""Players with one idea, to measure the game and the other bots against."""

from random import Random

from bots.haul.facts import facts_of
from bots.haul.outline import outline
from bots.haul.planner import Planner
from bots.haul.style import is_tuned_thorough, tuned
from bots.protocol import Budget
from rules.haul.cards import Cards, minus, plus
from rules.haul.defaults import default_move
from rules.haul.moves import BuildRoad, Discard, DrawCards, Move, TakeMarket
from rules.haul.view import HaulView

_DECISIVE = 1_000
"""More points than any move is worth."""


def planner(view: HaulView, rng: Random, budget: Budget) -> Move:
    """The planner alone, with the weights tuned for the map. The balance figures are measured with it."""
    return _planned(view, urge=0)


def abstainer(view: HaulView, rng: Random, budget: Budget) -> Move:
    """As `planner`, but never draws contracts."""
    return _planned(view, urge=-_DECISIVE)


def gambler(view: HaulView, rng: Random, budget: Budget) -> Move:
    """As `planner`, but draws contracts whenever it has six turns of work or fewer in hand."""
    return _planned(view, urge=_DECISIVE)


def _planned(view: HaulView, urge: float) -> Move:
    """`urge` is added to the worth of drawing contracts."""
    assert view.seat is not None
    style = tuned(view.edition)
    style = style._replace(caution=style.caution - urge, daring=style.daring + urge)
    return Planner(view.seat, style, thorough=is_tuned_thorough(view.edition)).move(outline(view))


def hoarder(view: HaulView, rng: Random, budget: Budget) -> Move:
    """Ignores its contracts, and saves up for the longest roads that are free."""
    assert view.seat is not None
    facts = facts_of(view.edition)
    closed, trucks, held = {*view.owners, *view.washed_out}, view.players[view.seat].trucks, view.hand.cards
    free = [road for road, length in facts.length.items() if road not in closed and length <= trucks]
    if view.hand.offered or not free:
        return default_move(view)
    longest = max(facts.length[road] for road in free)
    slots = {slot for road in free if facts.length[road] == longest for slot in facts.slots[road]}

    def progress(cards: Cards) -> int:
        return sum(min(cards[slot], longest) ** 2 for slot in slots)

    if view.hand.drawn:
        drawn = plus(held, view.hand.drawn)
        return Discard(max(view.hand.drawn, key=lambda cargo: progress(minus(drawn, [cargo]))))
    roads = [move for move in view.moves if isinstance(move, BuildRoad)]
    road = max(roads, key=lambda move: facts.length[move.road], default=None)
    if road and (facts.length[road.road] == longest or view.last_round):
        return road
    markets = [move for move in view.moves if isinstance(move, TakeMarket)]
    market = max(markets, key=lambda move: progress(plus(held, move.cards)), default=None)
    if market and progress(plus(held, market.cards)) > progress(held) + 1:
        return market
    return DrawCards() if DrawCards() in view.moves else default_move(view)
