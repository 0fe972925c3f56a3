"""How long a game has left to run."""

from bots.haul.style import Style
from rules.haul.state import State

_CARDS_PER_TURN = 1.25
"""What an average turn takes from the deck."""
_COMING_BACK = 0.9
"""The cards discarded for each card drawn."""
_USUAL_LENGTH = 2.5
_USABLE = 0.7
"""The share of a rival's cards that go into its next roads."""


def turns_left(state: State, seat: int, style: Style) -> float:
    """The seat's likely turns, with this one, until a rival or the deck ends the game."""
    if state.ending:
        return 1.0
    players, deck = len(state.players), state.deck
    place = (seat - state.first) % players
    cards: float = len(deck.cards)
    if not deck.run_outs:
        cards += _COMING_BACK * cards + sum(deck.paid) + len(deck.face_down)
    turns = 0.5 + (cards / _CARDS_PER_TURN + place) / players
    for rival in range(players):
        if rival != seat:
            has_played = (rival - state.first) % players < place
            turns = min(turns, has_played + 1 + style.lag + style.pace * (_work_left(state, rival) - 1))
    return max(1.0, turns)


def _work_left(state: State, seat: int) -> float:
    """The turns in which a seat could lay all its trucks."""
    player = state.players[seat]
    cards = _USABLE * sum(state.hands[seat].cards) + player.flatbeds
    return max(1, player.trucks / _USUAL_LENGTH) + max(0, player.trucks - cards) / 2
