"""The moves that the fast player thinks of, and their playouts in imagined deals."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from random import Random

from bots.haul.fast.actions import make, move_of
from bots.haul.fast.beliefs import Belief, first_belief
from bots.haul.fast.game import FastGame
from bots.haul.fast.hunches import Hunches
from bots.haul.fast.player import FastPlayer, play_out
from bots.haul.fast.routes import Router
from bots.haul.fast.weights import trained
from bots.haul.hard import richest, thriftiest
from rules.haul.imagine import imagine
from rules.haul.moves import BuildRoad, Keep, Move
from rules.haul.view import HaulView

_CLOSING_TURNS = 3
_CANDIDATES = 8
_REACH = 25.0
"""A move that the player puts this many points behind its best is not played out."""
_BLOCKS, _BLOCKING_TURNS = 2, 7
"""With more turns left, a rival has time to go round."""
_WORTH_BLOCKING = 0.15
"""In stakes: the least that rivals must be likely to route over a road."""
_DEAL_WORK, _PLAYOUT_WORK = 6, 2
"""Imagining a deal costs as much as this many moves for each seat, and so does scoring a playout."""
_DESPAIR = 0.5
"""In place of the trained weight. Planning anew at every late turn would make playouts half as slow again."""


class Trials:
    """One decision of the viewer's."""

    def __init__(self, view: HaulView, rng: Random) -> None:
        assert view.seat is not None
        self._view, self.seat, self._rng = view, view.seat, rng
        state = imagine(view, rng)
        self._game = game = FastGame.of(state)
        game.turn = view.seat
        self._router = Router(game, trained(view.edition)._replace(despair=_DESPAIR))
        self._player = FastPlayer(view.seat, self._router, is_thorough=True)
        self._successors: dict[Move, FastPlayer] = {}
        self.turns = self._player.turns_left(game)
        self.stakes = game.atlas.stakes
        self.work = 0
        """The moves that have been played out, and what else took as long."""
        self.behind: dict[Move, float] = {}
        """A few moves, the player's favourite first, each with the points that it is behind."""
        options = sorted(self._player.options(game), key=itemgetter(0), reverse=True)
        for option in options:
            gap = options[0][0] - option[0]
            if len(self.behind) < 2 or (len(self.behind) < _CANDIDATES and gap < _REACH):
                self.behind.setdefault(move_of(game, option), gap)
        if self.turns <= _CLOSING_TURNS:
            for move in richest(view, state, view.seat):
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
        seated = [FastPlayer(seat, self._router) for seat in range(len(dealt.seats))]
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
            self.work += play_out(game, [player.hasty() for player in seated]) + _PLAYOUT_WORK
            results.append(game.scores())
        return results

    def _blocks(self) -> list[BuildRoad]:
        """The roads that rivals most likely need, of those that it can pay for and has not thought of."""
        known = {move.road for move in self.behind if isinstance(move, BuildRoad)}
        builds = {road: move for road, move in thriftiest(self._view).items() if road not in known}
        if not builds:
            return []
        wanted, ids = self._hunches.wanted_roads(), self._game.atlas.road_ids
        roads = sorted(wanted, key=lambda road: -wanted[road])
        worthwhile = [ids[road] for road in roads if wanted[road] > _WORTH_BLOCKING * self.stakes]
        return [builds[road] for road in worthwhile if road in builds][:_BLOCKS]

    def _deal(self) -> FastGame:
        dealt = FastGame.of(imagine(self._view, self._rng))
        self._hunches.deal(dealt)
        dealt.reserve_contracts()
        return dealt

    @cached_property
    def _hunches(self) -> Hunches:
        number = self._game.atlas.number
        seen = {number[card.face] for card in self._view.hand.seen if card.pile == "contracts"}
        return Hunches(self._game, self.seat, seen, self._router, self._rng)

    def _successor(self, move: Move) -> FastPlayer:
        """Who plays on. A move that may serve another plan gets one of its own, or it would look wasted."""
        if move not in self._successors:
            self._successors[move] = self._planned_after(move) if self._is_off_plan(move) else self._player
        return self._successors[move]

    def _is_off_plan(self, move: Move) -> bool:
        if isinstance(move, BuildRoad):
            return not self._player.route(self._game).roads >> self._game.atlas.number[move.road] & 1
        return isinstance(move, Keep)

    def _planned_after(self, move: Move) -> FastPlayer:
        game, player = self._game.copy(), FastPlayer(self.seat, self._router, is_thorough=True)
        make(game, move)
        player.plan(game, self.turns if self._game.is_opening else max(1, self.turns - 1))
        return player
