"""One attempt at making a seed that nobody could pick: pledges first, then shares."""

import re
from collections.abc import Iterable

from fairness.record import ShareEntry
from fairness.seeds import new_share, pledge_of

_DIGITS = re.compile("[0-9a-f]{64}")


class CommitReveal:
    """The table's own pledge and share are kept under the seat None."""

    def __init__(self, game_id: str, attempt: int, phones: Iterable[int]) -> None:
        self.game_id = game_id
        self.attempt = attempt
        self._phones = sorted(phones)
        share = new_share()
        self._shares: dict[int | None, str] = {None: share}
        self._pledges: dict[int | None, str] = {None: pledge_of(share)}
        self.frozen = not self._phones

    @property
    def awaited(self) -> list[int]:
        """The seats whose pledge, or after the freeze whose share, has not come."""
        if self.frozen:
            return [seat for seat in self._phones if seat in self._pledges and seat not in self._shares]
        return [seat for seat in self._phones if seat not in self._pledges]

    @property
    def left_out(self) -> list[int]:
        return [seat for seat in self._phones if seat not in self._pledges]

    @property
    def pledges(self) -> list[tuple[int | None, str]]:
        """The table's first, then in seat order."""
        return [(seat, self._pledges[seat]) for seat in (None, *self._phones) if seat in self._pledges]

    @property
    def shares(self) -> list[ShareEntry]:
        return [
            ShareEntry(seat=seat, pledge=pledge, share=self._shares[seat]) for seat, pledge in self.pledges
        ]

    def take_pledge(self, seat: int, pledge: str) -> None:
        """A seat's first pledge counts, and the last seat's freezes the terms."""
        if not self.frozen and seat in self.awaited and _DIGITS.fullmatch(pledge):
            self._pledges[seat] = pledge
            self.frozen = not self.awaited

    def take_share(self, seat: int, share: str) -> None:
        """A share that does not fit its pledge is as good as none."""
        if self.frozen and _DIGITS.fullmatch(share) and pledge_of(share) == self._pledges.get(seat):
            self._shares[seat] = share
