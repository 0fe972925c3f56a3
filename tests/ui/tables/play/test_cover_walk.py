"""Seeded walks over shared screens, take-backs, timers, hints and changes of seat, watching every hand."""

from collections import Counter

import pytest

from bots.protocol import Budget
from tests.support.walk import Walk, walked
from ui.tables.phase import Phase


class CoverWalk(Walk):
    """At each change it works out afresh, from the rules and the request, whom each screen is waiting for."""

    def __init__(self, room, game, rng):
        self._lifted = {}
        self._watched = None
        super().__init__(room, game, rng)
        self.table.revise(self.table.setup.but(hints=True))

    def weights(self):
        return super().weights() | {self.look: 20, self.hint: 3, self.ask_to_take_back: 12}

    async def look(self):
        page = self.rng.choice([page for page in self._here if page.state().is_shared])
        self.lift(page, self.rng.choice(page.seats))

    async def hint(self):
        await self.rng.choice([page for page in self._here if page.seat is not None]).learning.ask_for_hint()

    def lift(self, page, seat):
        super().lift(page, seat)
        self._lifted[page] = seat

    def _tell_pages(self):
        if self._watched is not self.table:
            self._watched = self.table
            self.table.changed.listen(self._check)
        self._check()

    def _check(self):
        if self.table.phase is not Phase.PLAYING:
            return
        for page in self.pages:
            state = page.state()
            if not state.is_shared:
                continue
            if self._awaited(state) - {self._lifted.get(page)}:
                self.done["fell"] += self._lifted.pop(page, None) is not None
            if state.seat is not None and self.table.live_game.shows_secret(state.seat):
                self.done["hand"] += 1
                self.done["leak"] += self._lifted.get(page) != state.seat
            else:
                self.done["leak"] += state.receipt.header["seat"] not in (None, self._lifted.get(page))

    def _awaited(self, state):
        people = [seat for seat in state.seats if not state.players[seat].bot]
        movers = [seat for seat in people if seat in self.table.live_game.waiting]
        request = state.take_back.request
        return {*movers[:1], *(seat for seat in people if request and seat in request.awaited)}


@pytest.mark.parametrize(
    "walks", [6, pytest.param(300, marks=[pytest.mark.slow, pytest.mark.timeout(3_600)])]
)
def test_no_hand_is_ever_on_a_screen_that_waits_for_another_person(tmp_path, monkeypatch, game, walks):
    monkeypatch.setattr("ui.tables.session.learning.within", lambda _, job, effort: job(Budget(effort=0.01)))
    seen = Counter()
    for number in range(walks):
        seen += walked(tmp_path / str(number), game, number, 200, CoverWalk).done
        assert not seen["leak"], number
    kinds = ("look", "hint", "wait", "answer_take_back", "carry_seat", "hand_to_bot_or_back", "restart")
    assert all(seen[kind] for kind in kinds + ("hand", "fell") * (game == "haul")), seen
