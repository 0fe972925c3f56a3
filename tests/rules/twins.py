"""Pairs of games that differ only in what one viewer has not been shown."""

from random import Random

from fairness.piles import SeedOrder
from tests.rules.playing import random_game, viewers


def twin_states(game, players, deals):
    """(viewer, state, twin) where the viewer was told the same moves and shown the same cards in both.

    Twins come from another deal of the real piles, so they owe nothing to the game's own `imagine`.
    """
    rng = Random(players)
    for number in range(deals):
        played, viewer = random_game(game, players, number % 2), rng.choice(viewers(players))
        known = game.view(rng.choice(played.states), viewer).seen
        twin = game.start(players, _swapping(played.seed, known, rng.choice([1, 3, 30]), number))
        for state, (seat, move) in zip(played.states, played.moves, strict=False):
            if not game.waiting(twin) or game.view(twin, viewer).seen != game.view(state, viewer).seen:
                break
            yield viewer, state, twin
            told = game.tell(move, seat, viewer)
            alike = [other for other in game.moves(twin, seat) if game.tell(other, seat, viewer) == told]
            if not alike:
                break
            twin = game.play(twin, seat, rng.choice(alike))


def _swapping(seed, known, swaps, number):
    """The seed's order, with some cards swapped between places that are not among the `known`."""
    true_order, pinned = SeedOrder(str(seed)), {(card.pile, card.position) for card in known}

    def order(pile, ids):
        cards, rng = list(true_order(pile, ids)), Random(f"{number}/{pile}")
        free = [position for position in range(len(cards)) if (pile, position) not in pinned]
        for _ in range(swaps if len(free) > 1 else 0):
            one, other = rng.sample(free, 2)
            cards[one], cards[other] = cards[other], cards[one]
        return tuple(cards)

    return order
