"""The only shuffle: a pile is its ids, sorted by the SHA-256 of `PILE/ID/SEED`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256


@dataclass(frozen=True, slots=True)
class SeedOrder:
    """Orders piles by a seed's text, and remembers in `piles` each one that it was asked for."""

    seed: str = field(repr=False)
    piles: dict[str, tuple[str, ...]] = field(default_factory=dict, compare=False, repr=False)

    def __call__(self, pile: str, ids: Iterable[str]) -> tuple[str, ...]:
        # Digests sort as their hex digits do.
        ordered = sorted(ids, key=lambda card: sha256(f"{pile}/{card}/{self.seed}".encode()).digest())
        self.piles[pile] = tuple(ordered)
        return self.piles[pile]
