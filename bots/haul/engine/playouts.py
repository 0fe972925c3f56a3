"""The moves that the planner thinks of, and their playouts in imagined deals."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from random import Random

from bots.haul.engine.beliefs import Belief, first_belief
from bots.haul.engine.contract_sampler import ContractSampler
from bots.haul.engine.game import FastGame
from bots.haul.engine.moves import make, move_of
from bots.haul.engine.planner import Planner, play_out
from bots.haul.engine.routes import Router
from bots.haul.engine.tactics import richest, thriftiest
from bots.haul.engine.weights import trained
from rules.haul.imagine import imagine
from rules.haul.moves import BuildRoad, Keep, Move
from rules.haul.view import HaulView

_CLOSING_TURNS = 3
_CANDIDATES = 8
_REACH = 25.0
"""A move that the planner puts this many points behind its best is not played out."""
_BLOCKS, _BLOCKING_TURNS = 2, 7
"""With more turns left, a rival has time to go round."""
_WORTH_BLOCKING = 0.15
"""In stakes: the least that rivals must be likely to route over a road."""
_DEAL_WORK, _PLAYOUT_WORK = 6, 2
"""Imagining a deal costs as much as this many moves for each seat, and so does scoring a playout."""
_DESPAIR = 0.5
"""In place of the trained weight. Planning anew at every late turn would make playouts half as slow again."""


class Playouts:
    """The candidate moves for one decision of the viewer's, and the means to play them out."""

    def __init__(self, view: HaulView, rng: Random) -> None:
        assert view.seat is not None
        self._view, self.seat, self._rng = view, view.seat, rng
        self._game = game = FastGame.imagined(view, rng)
        self._router = Router(game, trained(view.edition)._replace(despair=_DESPAIR))
        self._planner = Planner(view.seat, self._router, is_thorough=True)
        self._successors: dict[Move, Planner] = {}
        self.turns = self._planner.turns_left(game)
        self.stakes = game.map.stakes
        self.work = 0
        """The moves that have been played out, and what else took as long."""
        self.behind: dict[Move, float] = {}
        """A few moves, the planner's favourite first, each with the points that it is behind."""
        options = sorted(self._planner.options(game), key=itemgetter(0), reverse=True)
        for option in options:
            gap = options[0][0] - option[0]
            if len(self.behind) < 2 or (len(self.behind) < _CANDIDATES and gap < _REACH):
                self.behind.setdefault(move_of(game, option), gap)
        if self.turns <= _CLOSING_TURNS:
            for move in richest(view, game):
                self.behind[move] = min(self.behind.get(move, 1.0), 1.0)
        if self.turns <= _BLOCKING_TURNS:
            self.behind |= dict.fromkeys(self._blocks(), _REACH)
        self.favourite = next(iter(self.behind))

    def belief(self, move: Move) -> Belief:
        """What any legal move is thought to gain on the favourite, before it is played out."""
        return first_belief(move, self.favourite, self.behind.get(move), self.turns, self.stakes)

    def scores(self, moves: Sequence[Move]) -> list[tuple[int, ...]]:
        """The final scores after each move, in one new deal."""
        dealt = self._deal()
        seated = [Planner(seat, self._router) for seat in range(len(dealt.seats))]
        for rival in seated[: self.seat] + seated[self.seat + 1 :]:
            if dealt.is_opening and dealt.seats[rival.seat].offered:
                dealt.turn = rival.seat
                rival.move(dealt)
            rival.route(dealt)
        dealt.turn, results = self.seat, []
        self.work += _DEAL_WORK * len(seated)
        for move in moves:
            game, seated[self.seat] = dealt.copy(), self._successor(move)
            make(game, move)
            self.work += play_out(game, [planner.for_playout() for planner in seated]) + _PLAYOUT_WORK
            results.append(game.scores())
        return results

    def _blocks(self) -> list[BuildRoad]:
        """The roads that rivals most likely need, of those that it can pay for and has not thought of."""
        known = {move.road for move in self.behind if isinstance(move, BuildRoad)}
        builds = {road: move for road, move in thriftiest(self._view).items() if road not in known}
        if not builds:
            return []
        wanted, ids = self._sampler.wanted_roads(), self._game.map.road_ids
        roads = sorted(wanted, key=lambda road: -wanted[road])
        worthwhile = [ids[road] for road in roads if wanted[road] > _WORTH_BLOCKING * self.stakes]
        return [builds[road] for road in worthwhile if road in builds][:_BLOCKS]

    def _deal(self) -> FastGame:
        dealt = FastGame.of(imagine(self._view, self._rng))
        self._sampler.deal(dealt)
        dealt.reserve_contracts()
        return dealt

    @cached_property
    def _sampler(self) -> ContractSampler:
        number = self._game.map.number
        seen = {number[card.face] for card in self._view.hand.seen if card.pile == "contracts"}
        return ContractSampler(self._game, self.seat, seen, self._router, self._rng)

    def _successor(self, move: Move) -> Planner:
        """Who plays on after the move. A move off the plan gets a new plan, or it would look wasted."""
        if move not in self._successors:
            self._successors[move] = self._planned_after(move) if self._is_off_plan(move) else self._planner
        return self._successors[move]

    def _is_off_plan(self, move: Move) -> bool:
        if isinstance(move, BuildRoad):
            return not self._planner.route(self._game).roads >> self._game.map.number[move.road] & 1
        return isinstance(move, Keep)

    def _planned_after(self, move: Move) -> Planner:
        game, planner = self._game.copy(), Planner(self.seat, self._router, is_thorough=True)
        make(game, move)
        planner.plan(game, self.turns if self._game.is_opening else max(1, self.turns - 1))
        return planner
