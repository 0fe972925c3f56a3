"""The planner that is behind every bot, and the playing out of a game with one in every seat."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations, permutations
from operator import itemgetter

from bots.haul.engine.choices import Choices
from bots.haul.engine.game import FastGame
from bots.haul.engine.moves import Option
from bots.haul.engine.routes import Route, RouteBuilder, Router
from rules.haul.content import FIRST_KEEP

_WORTH = itemgetter(0)
_MOST_ORDERED = 4
"""A thorough planner tries every order of up to this many unfinished contracts."""


class Planner:
    """Keeps to its route until its contracts change, a rival takes one of its roads, or time runs short."""

    __slots__ = ("_is_thorough", "_planned_for", "_route", "_router", "seat")

    def __init__(self, seat: int, router: Router, *, is_thorough: bool = False) -> None:
        self.seat, self._router, self._is_thorough = seat, router, is_thorough
        self._route = Route()
        self._planned_for: tuple[int, ...] = ()

    def for_playout(self) -> "Planner":
        """A planner that takes over this one's route, but is not thorough."""
        planner = Planner(self.seat, self._router)
        planner._route, planner._planned_for = self._route, self._planned_for
        return planner

    def options(self, game: FastGame) -> list[Option]:
        """The sensible moves, some of them more than once. It must be this seat's turn."""
        if game.seats[self.seat].offered:
            return self._keeps(game)
        choices = self._choices(game)
        return choices.discards() if game.drawn else choices.actions()

    def move(self, game: FastGame) -> None:
        """Makes its best move, and the discard that follows a blind draw."""
        if game.seats[self.seat].offered:
            _, method, numbers = max(self._keeps(game), key=_WORTH)
            method(game, *numbers)
            return
        choices = self._choices(game)
        if not game.drawn:
            _, method, numbers = max(choices.actions(), key=_WORTH)
            method(game, *numbers)
        if game.drawn:
            game.discard(*max(choices.discards(), key=_WORTH)[2])

    def route(self, game: FastGame) -> Route:
        seat = game.seats[self.seat]
        if seat.contracts != self._planned_for or self._route.roads & ~game.free & ~seat.roads:
            self.plan(game, self.turns_left(game))
        return self._route

    def plan(self, game: FastGame, turns: float) -> Route:
        """Makes its route anew."""
        self._planned_for = game.seats[self.seat].contracts
        builder = RouteBuilder(game, self.seat, self._router, turns - bool(game.drawn))
        self._route = self._best(game, builder, self._planned_for)
        return self._route

    def route_keeping(self, game: FastGame, kept: tuple[int, ...]) -> Route:
        """The route that it would take if it kept these of the contracts on offer."""
        return self._best(game, self._builder_for_keeping(game), game.seats[self.seat].contracts + kept)

    def turns_left(self, game: FastGame) -> float:
        """The seat's likely turns, with this one, until a rival or the deck ends the game."""
        if game.is_ending:
            return 1.0
        weights, players = self._router.weights, len(game.seats)
        place = (self.seat - game.first) % players
        cards = 1.9 * len(game.deck) + sum(game.discards) if game.reshuffle else len(game.deck)
        turns = 0.5 + (cards / weights.deck + place) / players
        for number, rival in enumerate(game.seats):
            if number != self.seat:
                lacking = rival.trucks - 0.7 * sum(rival.cards) - rival.flatbeds
                work = (rival.trucks / 2.5 - 1 if rival.trucks > 2 else 0) + (
                    lacking / 2 if lacking > 0 else 0
                )
                has_played = (number - game.first) % players < place
                until = has_played + 1 + weights.lag + weights.pace * work
                if until < turns:
                    turns = until
        return turns if turns > 1 else 1.0

    def _choices(self, game: FastGame) -> Choices:
        weights, turns, before = self._router.weights, self.turns_left(game), self._route
        choices = Choices(game, weights, self.route(game), turns)
        if self._route is before and (choices.work > turns + weights.despair or choices.spare_trucks < 0):
            return Choices(game, weights, self.plan(game, turns), turns)
        return choices

    def _best(self, game: FastGame, builder: RouteBuilder, contracts: Sequence[int]) -> Route:
        richest = tuple(sorted(contracts, key=lambda each: (-game.map.contracts[each].points, each)))
        if not self._is_thorough:
            return builder.route(richest)
        settled = tuple([contract for contract in richest if not builder.route((contract,)).roads])
        rest = tuple([contract for contract in richest if contract not in settled])
        orders = permutations(rest) if len(rest) <= _MOST_ORDERED else (rest, rest[::-1])
        return max(
            [builder.route(richest), *[builder.route(settled + each) for each in orders]], key=builder.worth
        )

    def _builder_for_keeping(self, game: FastGame) -> RouteBuilder:
        # A later choice of contracts uses up the turn that it is made in.
        return RouteBuilder(game, self.seat, self._router, self.turns_left(game) - (not game.is_opening))

    def _keeps(self, game: FastGame) -> list[Option]:
        seat, weights = game.seats[self.seat], self._router.weights
        builder = self._builder_for_keeping(game)
        base = self._best(game, builder, seat.contracts)
        fewest, each = (FIRST_KEEP, weights.first_keep) if game.is_opening else (1, weights.keep)
        options: list[Option] = []
        for size in range(fewest, len(seat.offered) + 1):
            for kept in combinations(seat.offered, size):
                if self._is_thorough or game.is_opening:
                    route = self._best(game, builder, seat.contracts + kept)
                else:
                    route = reduce(builder.extended, kept, base)
                options.append((builder.worth(route) + each * size, FastGame.keep, kept))
        return options


def play_out(game: FastGame, planners: Sequence[Planner]) -> int:
    """Plays to the end, and gives the number of moves that it took."""
    made = 0
    while not game.is_over:
        planners[game.turn].move(game)
        made += 1
    return made
