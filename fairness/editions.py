"""The rules of every edition whose records must still verify."""

from fairness.errors import Unreadable
from rules import GAMES
from rules.protocol import AnyGame
from rules.wording import quoted


def find_edition(name: str, edition: int) -> AnyGame:
    """The rules that a seed names. Every seed is looked up here, so a retired edition belongs here too."""
    if name not in GAMES:
        raise Unreadable(f"There is no game called {quoted(name)}. This version knows {' and '.join(GAMES)}.")
    game = GAMES[name]
    if edition > game.edition:
        raise Unreadable(f"Edition {edition} of {game.title} was made by a newer version of Tableside.")
    if edition != game.edition:
        raise Unreadable(f"{game.title} has no edition {edition}.")
    return game
