"""Whether a town could soon win at once, by what lies open on the table.

The estimate ignores prices and takes the best of every unseen card, so it may warn early, but never late.
In the game's last cards, a search of the remaining play takes its place.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from rules.bounds.content import SEASONS
from rules.bounds.deal import unseen_cards
from rules.bounds.edition import Edition
from rules.bounds.effects import MARKS, Banners, ExtraTurn, FromBox, Lore, Mark, Salvage, Whenever
from rules.bounds.endgame import Search, SearchTooLong, boxed_insights, is_endgame
from rules.bounds.spread import slots_in
from rules.bounds.state import MARKS_TO_WIN, SEATS, Board, Task
from rules.bounds.stone import GATE

Ending = Literal["lore", "stone"]

CLOSE: dict[Ending, int] = {"lore": 1, "stone": 3}
"""The marks or steps from a win at which a town is warned of, even if it cannot win in its next turn."""


class Threat(NamedTuple):
    """A town that needs only so many more marks or steps to win at once, and can still get them."""

    seat: int
    ending: Ending
    needs: int
    is_imminent: bool
    """It may win in its next turn, extra turns included."""
    by: tuple[str, ...]
    """The marks that it can still get; or the things on show that have enough banners."""


class _Gift(NamedTuple):
    """What a card, marvel or insight does toward a sudden win."""

    banners: int
    marks: frozenset[Mark]
    is_watch: bool
    again: bool
    salvages: bool
    leads_on: bool
    """The town that gains it may gain something else before the other town chooses."""


def threats(board: Board) -> tuple[Threat, ...]:
    if board.task in (Task.OVER, Task.DRAFT):
        return ()
    # This is asked at every move, and most of the time nobody is near.
    marks, steps = _most_in_a_turn(board.edition)
    return tuple(
        threat
        for seat in SEATS
        if MARKS_TO_WIN - board.towns[seat].different_marks <= marks or GATE - board.lead(seat) <= steps
        for threat in _threats_of(board, seat)
    )


@lru_cache(maxsize=64)
def _threats_of(board: Board, seat: int) -> tuple[Threat, ...]:
    outlook = _Outlook(board, seat)
    found = [outlook.by_lore(), outlook.by_stone()]
    if is_endgame(board):
        for number, ending in enumerate(CLOSE):
            with suppress(SearchTooLong):  # The estimate then stands, since it is never late.
                found[number] = _searched(outlook, ending)
    return tuple(filter(None, found))


def _searched(outlook: "_Outlook", ending: Ending) -> Threat | None:
    board, seat = outlook.board, outlook.seat
    if not outlook.is_enough(ending):
        return None
    search = Search(
        seat, lambda end: _needs(end, seat, ending) <= 0, lambda later: _Reach(later, seat).is_enough(ending)
    )
    needs = _needs(board, seat, ending)
    means = _in_order(outlook.missing_marks()) if ending == "lore" else outlook.enough(outlook.ever)
    for is_imminent in (True, False) if needs <= CLOSE[ending] else (True,):
        wins = search.wins(board, in_next_turn=is_imminent)
        if first := next(wins, None):
            towns = (end.towns[seat] for end in chain([first], wins))
            gains = (town.powers.marks if ending == "lore" else town.owned[-1:] for town in towns)
            return Threat(seat, ending, needs, is_imminent, _used(means, gains))
    return None


def _used(means: tuple[str, ...], gains: Iterable[Iterable[str]]) -> tuple[str, ...]:
    """The means that some win gains, or all of them if the search cannot tell in time."""
    unused = set(means)
    with suppress(SearchTooLong):
        for gained in gains:
            unused.difference_update(gained)
            if not unused:
                break
        return tuple(each for each in means if each not in unused)
    return means


def _needs(board: Board, seat: int, ending: Ending) -> int:
    return MARKS_TO_WIN - board.towns[seat].different_marks if ending == "lore" else GATE - board.lead(seat)


def _in_order(marks: set[Mark]) -> tuple[Mark, ...]:
    return tuple(mark for mark in MARKS if mark in marks)


class _Reach:
    """All that one town might `ever` gain, whatever the price."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat, self.town = board, seat, board.towns[seat]
        self.gifts = _gifts(board.edition)
        self.later = [_cards_of(board.edition, season) for season in range(board.season + 1, len(SEASONS))]
        self.ever = self._with_all_they_bring(self._in_slots(board.left).union(*self.later))

    def is_enough(self, ending: Ending) -> bool:
        most = len(self.missing_marks()) if ending == "lore" else self._steps_in_all()
        return _needs(self.board, self.seat, ending) <= most

    def missing_marks(self) -> set[Mark]:
        return self._marks(self.ever).difference(self.town.powers.marks)

    def _steps_in_all(self) -> int:
        bonus = _watch_bonus(self.board.edition, (*self.town.owned, *self.ever))
        return sum(_steps(gift, bonus) for gift in self._of(self.ever))

    def _in_slots(self, slots: int) -> frozenset[str]:
        faces = [self.board.faces[slot] for slot in slots_in(slots)]
        return frozenset((*filter(None, faces), *(() if all(faces) else unseen_cards(self.board))))

    def _with_all_they_bring(self, cards: frozenset[str]) -> set[str]:
        """These cards, the town's marvels, and the insights and sold cards to which any of them may lead."""
        board = self.board
        task = board.task if board.mover == self.seat else None
        found = {*cards, *self.town.unraised}
        if task is Task.BOX or board.edition.box_opener in found:
            found.update(boxed_insights(board))
        for _ in range(2):  # An insight may bring a sold card, and a sold card an insight.
            if task is Task.SHELF or self._can_pair(found):
                found.update(board.shelf)
            if task is Task.SALVAGE or any(gift.salvages for gift in self._of(found)):
                found.update(board.sold)
        return found

    def _can_pair(self, items: Iterable[str]) -> bool:
        held = Counter(self.town.powers.marks)
        more = Counter(mark for gift in self._of(items) for mark in gift.marks)
        return any(held[mark] < 2 <= held[mark] + copies for mark, copies in more.items())

    def _marks(self, items: Iterable[str]) -> set[Mark]:
        return {mark for gift in self._of(items) for mark in gift.marks}

    def _of(self, items: Iterable[str]) -> list[_Gift]:
        return [self.gifts[item] for item in items]


class _Outlook(_Reach):
    """The estimate, from what the town might gain `soon`: in its next unbroken run of choices."""

    def __init__(self, board: Board, seat: int) -> None:
        super().__init__(board, seat)
        # The other town takes a card, then this one does, and another for each extra turn.
        takes = 2 + sum(gift.again for gift in self._of(self.ever)) + (board.again and board.mover == seat)
        shape, buried = board.edition.shapes[board.season], board.left
        for _ in range(takes):
            buried -= sum(1 << slot for slot in shape.free(buried))
        # A town that ends a season may also start the next.
        self.spans_seasons = bool(self.later) and board.left.bit_count() <= takes
        near = self._in_slots(board.left - buried)
        self.soon = self._with_all_they_bring(near | self.later[0] if self.spans_seasons else near)
        self.bonus = _watch_bonus(board.edition, self.town.owned)

    def by_lore(self) -> Threat | None:
        needs, missing = _needs(self.board, self.seat, "lore"), self.missing_marks()
        most = min(
            len(self._marks(self.soon) & missing), _most_marks(self._of(self.soon), self.spans_seasons)
        )
        if needs <= most or needs <= min(CLOSE["lore"], len(missing)):
            return Threat(self.seat, "lore", needs, needs <= most, _in_order(missing))
        return None

    def by_stone(self) -> Threat | None:
        needs, most = _needs(self.board, self.seat, "stone"), _most_steps(self._of(self.soon), self.bonus)
        if needs <= most or needs <= min(CLOSE["stone"], self._steps_in_all()):
            return Threat(self.seat, "stone", needs, needs <= most, self.enough(self.soon))
        return None

    def enough(self, items: set[str]) -> tuple[str, ...]:
        """The visible items that would each push the stone to the gate."""
        board, needs = self.board, _needs(self.board, self.seat, "stone")
        on_show = (*(board.faces[slot] for slot in slots_in(board.left)), *self.town.unraised)
        return tuple(id for id in on_show if id in items and _steps(self.gifts[id], self.bonus) >= needs)


def _most_marks(gifts: Iterable[_Gift], spans_seasons: bool) -> int:
    """The most marks in one run of choices. A new mark earns no insight, so it ends a run in mid-season."""
    return _best_run([(len(gift.marks), gift.leads_on) for gift in gifts]) * (1 + spans_seasons)


def _most_steps(gifts: Iterable[_Gift], bonus: int) -> int:
    """The most steps in one run of choices. A leader never picks who starts, so no run spans two seasons."""
    return _best_run([(_steps(gift, bonus), gift.leads_on or bool(gift.marks)) for gift in gifts])


def _best_run(gains: list[tuple[int, bool]]) -> int:
    """All of the gains that lead on, and then the best of those that do not."""
    return sum(gain for gain, leads_on in gains if leads_on) + max(
        (gain for gain, leads_on in gains if not leads_on), default=0
    )


def _steps(gift: _Gift, watch_bonus: int) -> int:
    return gift.banners + watch_bonus * gift.is_watch


def _watch_bonus(edition: Edition, items: Iterable[str]) -> int:
    bonuses = _watch_bonuses(edition)
    return sum(bonuses.get(item, 0) for item in items)


@cache
def _watch_bonuses(edition: Edition) -> dict[str, int]:
    return {
        id: effect.banners
        for id, item in edition.items.items()
        for effect in item.effects
        if isinstance(effect, Whenever) and effect.event == "watch"
    }


@cache
def _most_in_a_turn(edition: Edition) -> tuple[int, int]:
    """The most marks and steps that any town could be warned of."""
    gifts = _gifts(edition).values()
    steps = _most_steps(gifts, _watch_bonus(edition, edition.items))
    return max(CLOSE["lore"], _most_marks(gifts, spans_seasons=True)), max(CLOSE["stone"], steps)


@cache
def _cards_of(edition: Edition, season: int) -> frozenset[str]:
    return frozenset(id for id, card in edition.cards.items() if card.season == SEASONS[season])


@cache
def _gifts(edition: Edition) -> dict[str, _Gift]:
    return {
        id: _Gift(
            banners=sum(effect.amount for effect in effects if isinstance(effect, Banners)),
            marks=frozenset(effect.mark for effect in effects if isinstance(effect, Lore)),
            is_watch=edition.sort_of[id] == "watch",
            again=any(isinstance(effect, ExtraTurn) for effect in effects),
            salvages=any(isinstance(effect, Salvage) for effect in effects),
            leads_on=any(isinstance(effect, ExtraTurn | Salvage | FromBox) for effect in effects),
        )
        for id, effects in edition.at_once.items()
    }
