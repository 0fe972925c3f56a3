"""From Start to a dealt game, through as many attempts at a seed as it takes."""

import asyncio
import secrets
from collections.abc import Callable

from fairness.free_text import read_seed
from fairness.record import SeatEntry, ShareEntry
from fairness.seeds import Seed
from rules.wording import listed
from ui.live.ceremony import Ceremony
from ui.live.clock import Clock
from ui.live.match import Match
from ui.live.setup import Setup

SHARE_SECONDS = 10
KNOWN_DEAL = "Known deal: anyone may have seen these cards."


class Dealing:
    """`on_dealt` gets the match, the number of its attempt, and the remarks on how its seed was made."""

    def __init__(
        self,
        clock: Clock,
        on_change: Callable[[], None],
        on_dealt: Callable[[Match, int, tuple[str, ...]], None],
    ) -> None:
        self._clock = clock
        self._on_change = on_change
        self._on_dealt = on_dealt
        self._setup: Setup
        self._deadline: asyncio.Task[None] | None = None
        self.ceremony: Ceremony | None = None
        self.voided: list[str] = []
        """Why each attempt since the last deal was given up after its freeze."""

    def begin(self, setup: Setup) -> None:
        self._setup = setup
        game_id = secrets.token_hex(16)
        if setup.known_seed:
            self._deal(game_id, read_seed(setup.known_seed), [], [KNOWN_DEAL])
        else:
            self._attempt(game_id)

    def take(self, seat: int, game_id: object, attempt: object, pledge: str = "", share: str = "") -> None:
        """A phone's pledge or share. One that was meant for another attempt is ignored."""
        ceremony = self.ceremony
        if ceremony and (game_id, attempt) == (ceremony.game_id, ceremony.attempt):
            ceremony.take_pledge(seat, pledge)
            ceremony.take_share(seat, share)
            self._go_on(ceremony)

    def go_on_without_sleepers(self) -> None:
        """Only before the freeze: dropping a phone after it would let the host choose among deals."""
        if self.ceremony and not self.ceremony.frozen:
            self.ceremony.frozen = True
            self._go_on(self.ceremony)

    def call_off(self) -> None:
        if self.ceremony and self.ceremony.frozen:
            self.voided.append("the host called it off")
        self._end_attempt()

    def _attempt(self, game_id: str) -> None:
        self.ceremony = Ceremony(game_id, len(self.voided) + 1, self._setup.people)
        self._go_on(self.ceremony)

    def _go_on(self, ceremony: Ceremony) -> None:
        if ceremony.frozen and not ceremony.awaited:
            setup, shares = self._setup, ceremony.shares
            seed = Seed.from_shares(setup.game, len(setup.seats), (entry.share for entry in shares))
            left_out = self._names(ceremony.left_out)
            self._deal(
                ceremony.game_id,
                seed,
                shares,
                [f"Dealt without a share from {left_out}."] if left_out else [],
            )
            return
        if ceremony.frozen and not self._deadline:
            self._deadline = asyncio.create_task(self._void_when_late(ceremony))
        self._on_change()

    async def _void_when_late(self, ceremony: Ceremony) -> None:
        await self._clock.sleep(SHARE_SECONDS)
        self._deadline = None
        self.voided.append(f"no share came from {self._names(ceremony.awaited)}")
        self._attempt(ceremony.game_id)

    def _deal(self, game_id: str, seed: Seed, shares: list[ShareEntry], remarks: list[str]) -> None:
        self._end_attempt()
        if self.voided:
            count = "One start was" if len(self.voided) == 1 else f"{len(self.voided)} starts were"
            remarks.append(f"{count} voided: {'; '.join(dict.fromkeys(self.voided))}.")
        attempt, self.voided = len(self.voided) + 1, []
        seats = [SeatEntry(name=seat.name, bot=seat.bot) for seat in self._setup.seats]
        self._on_dealt(Match(game_id, seed, shares, seats), attempt, tuple(remarks))

    def _end_attempt(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self.ceremony = self._deadline = None

    def _names(self, seats: list[int]) -> str:
        return listed([self._setup.seats[seat].name for seat in seats])
