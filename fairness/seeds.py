"""Seeds, their fingerprints, and the shares that make them."""

import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from rules.protocol import AnyGame

SHORT_FORM_DIGITS = 12


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Seed:
    """Everything that decides a deal. `str(seed)` is its text, `GAME-EDITION-PLAYERS-HEX`."""

    game: AnyGame
    players: int
    digits: str

    @classmethod
    def from_shares(cls, game: AnyGame, players: int, shares: Iterable[str]) -> "Seed":
        """The seed made of the table's share, then the phones' in seat order."""
        return cls(game, players, sha256("/".join(shares)))

    def __str__(self) -> str:
        return f"{self.game.name}-{self.game.edition}-{self.players}-{self.digits}"

    @property
    def fingerprint(self) -> str:
        return sha256(str(self))


def short_form(digest: str) -> str:
    """The first 48 bits of a fingerprint or digest, grouped to be read across a room."""
    return " ".join(digest[at : at + 4] for at in range(0, SHORT_FORM_DIGITS, 4))


def new_share() -> str:
    return secrets.token_hex(32)


def pledge_of(share: str) -> str:
    return sha256(share)
