"""The review of one replay. It is made in short jobs, shown as it grows, and kept in the journal."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter

from bots import review
from bots.grading import Grade, Mark, grade, grader_of
from ui.history.review.playback import Playback
from ui.services.services import Services
from ui.storage.database import StorageFailure

T = TypeVar("T")


class LuckSplit(NamedTuple):
    """The two parts of a seat's result, in whole units of the grader's."""

    luck: int
    play: int


@dataclass(frozen=True, slots=True)
class _Overview:
    """How the game went, with all hands open."""

    chances: tuple[review.Chances, ...] = ()
    luck: tuple[LuckSplit, ...] = ()


@dataclass(frozen=True, slots=True)
class ReviewState:
    """As much as is done of one seat's review."""

    seat: int
    chances: tuple[review.Chances, ...]
    luck: tuple[LuckSplit, ...]
    """For every seat. It is empty until it is whole, and in a game whose coach cannot tell."""
    grades: tuple[Grade, ...]
    decisions: int
    progress: float
    is_running: bool


_OVERVIEW, _GRADES = TypeAdapter(_Overview), TypeAdapter(tuple[Grade, ...])


class Reviewer:
    """Makes a review on one worker at a time. Interrupted work resumes where it stopped."""

    def __init__(self, replay: Playback, services: Services, browser: str) -> None:
        self._replay, self._services, self._browser = replay, services, browser
        self.grader = grader_of(replay.game.name)
        self.on_change: Callable[[ReviewState], None] = lambda _: None
        seats = range(len(replay.players))
        self._seat, self._is_running = replay.first_seat, False
        self._decisions = [replay.decisions(seat) for seat in seats]
        self._overview = self._kept("course", _OVERVIEW) or _Overview()
        self._grades = [self._kept(f"seat {seat}", _GRADES) or () for seat in seats]

    @property
    def state(self) -> ReviewState:
        overview, grades, decisions = (
            self._overview,
            self._grades[self._seat],
            len(self._decisions[self._seat]),
        )
        done = (
            len(overview.chances) / (len(self._replay.record.moves) + 1)
            + len(grades)
            + (not self._lacks_luck)
        )
        progress = done / (decisions + 2)
        return ReviewState(
            self._seat, overview.chances, overview.luck, grades, decisions, progress, self._is_running
        )

    def choose(self, seat: int) -> None:
        """Selects the seat to review. Work that is under way switches to it."""
        self._seat = seat
        self.on_change(self.state)

    async def make(self) -> None:
        """The chart, the luck and the chosen seat's grades, unless that is under way. Raises Refused."""
        if self._is_running or self.state.progress >= 1:
            return
        with self._services.reviews.place(self._browser):
            self._is_running = True
            try:
                while (state := self.state).progress < 1:
                    self.on_change(state)
                    await self._next_step(state)
            finally:
                self._is_running = False
                self.on_change(self.state)

    async def passes(self, mistake: Grade, move: str) -> bool:
        """Whether a legal move, tried in place of a mistake, is the better one or about as good."""
        if move in (mistake.played, mistake.rival):
            return move == mistake.rival
        with self._services.hints.place(self._browser):
            tried = await self._services.work_for(self._browser, self._grading(mistake.index, move))
        return tried.mark < Mark.INACCURACY and tried.cost < mistake.cost / 2

    @property
    def _lacks_luck(self) -> bool:
        return bool(self.grader.luck and not self._overview.luck)

    async def _next_step(self, state: ReviewState) -> None:
        """Does the next job: the chart, then the grades, then the luck, so that the quickest shows first."""
        if len(state.chances) <= len(self._replay.record.moves):
            await self._chart()
        elif len(state.grades) < state.decisions:
            await self._grade(state.seat)
        else:
            await self._tell_luck()

    async def _chart(self) -> None:
        record, chances = self._replay.record, self._overview.chances
        stretch = next(each for each in review.stretches(record) if each.start == len(chances))
        chances += tuple(await self._services.work_on_review(partial(review.chart, record, stretch)))
        self._overview = replace(self._overview, chances=chances)
        if len(chances) > len(record.moves):
            self._keep("course", _OVERVIEW.dump_json(self._overview))

    async def _grade(self, seat: int) -> None:
        index = self._decisions[seat][len(self._grades[seat])]
        job = self._grading(index, self._replay.record.moves[index].move)
        self._grades[seat] += (await self._services.work_on_review(job),)
        if index == self._decisions[seat][-1]:
            self._keep(f"seat {seat}", _GRADES.dump_json(self._grades[seat]))

    async def _tell_luck(self) -> None:
        record, run = self._replay.record, self._services.work_on_review
        parts = [await run(partial(review.luck, record, stretch)) for stretch in review.stretches(record)]
        lucks = (round(sum(own)) for own in zip(*parts, strict=True))
        leads = await run(partial(review.last_leads, record))
        splits = tuple(LuckSplit(luck, round(lead) - luck) for luck, lead in zip(lucks, leads, strict=True))
        self._overview = replace(self._overview, luck=splits)
        self._keep("course", _OVERVIEW.dump_json(self._overview))

    def _grading(self, index: int, move: str) -> Callable[[], Grade]:
        """The worker is sent the mover's view, and nothing else of the game."""
        game, seat = self._replay.game, self._replay.record.moves[index].seat
        return partial(grade, game.name, self._replay.scene(index, seat).view, game.parse(move), index)

    def _kept(self, part: str, shape: TypeAdapter[T]) -> T | None:
        with suppress(StorageFailure, ValueError):
            if game_id := self._replay.game_id:
                return shape.validate_json(
                    self._services.journal.reviews.get(game_id, part, review.method()) or ""
                )
        return None

    def _keep(self, part: str, content: bytes) -> None:
        """Caches a part in the journal. A failure is ignored, since the part can be made again."""
        with suppress(StorageFailure):
            if game_id := self._replay.game_id:
                self._services.journal.reviews.save(game_id, part, review.method(), content.decode())
