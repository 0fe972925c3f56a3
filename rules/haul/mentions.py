"""Remarks on each player's game, for the results."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.haul.content import TOLL
from rules.haul.counting import TurnedContract, turned_contracts, widest_networks
from rules.haul.view import HaulView
from rules.haul.words import contract_name
from rules.mentions import Mention, has_most, one_each
from rules.wording import counted

_MANY_TOLLS = 3 * TOLL


def mentions(view: HaulView) -> tuple[str, ...]:
    assert view.outcome
    return one_each(view.outcome, partial(_earned, view, turned_contracts(view)))


def _earned(view: HaulView, turned: Sequence[TurnedContract], seat: int) -> Iterator[Mention]:
    """The remarks that a seat has earned, the rarest first."""
    yield from _turns_of_fortune(view, turned, seat)
    yield from _records(view, turned, seat)
    own = [each for each in turned if each.seat == seat]
    delivered, roads = [each for each in own if each.way], view.players[seat].roads
    if len(delivered) == len(own):
        how_many = "both" if len(own) == 2 else f"all {len(own)}"
        how = "" if any(each.tolls for each in own) else " without paying a toll"
        yield Mention("every contract", f"Delivered {how_many} contracts{how}.")
    if (paid := TOLL * sum(len(each.tolls) for each in own)) >= _MANY_TOLLS:
        yield Mention("tolls paid", f"Paid {paid} points in tolls to drive on other people's roads.")
    if failed := [view.edition.contracts[each.contract] for each in own if not each.way]:
        boldest = max(failed, key=lambda terms: terms.points)
        if boldest.points > max((each.points for each in delivered), default=0):
            name = contract_name(view.edition, boldest.id)
            yield Mention("ambition", f"Aimed high, but {name}, worth {boldest.points}, got away.")
    if delivered:
        longest = max(delivered, key=lambda each: len(each.way))
        name = contract_name(view.edition, longest.contract)
        yield Mention("drive", f"Drove {name} over {counted(len(longest.way), 'road')}.")
    built = f"Built {counted(len(roads), 'road')}, for {counted(view.scores[seat], 'point')}."
    yield Mention("built", built if roads else "Kept every truck in the yard.")


def _turns_of_fortune(view: HaulView, turned: Sequence[TurnedContract], seat: int) -> Iterator[Mention]:
    assert view.outcome
    scores, behind = view.outcome.scores, max(view.scores) - view.scores[seat]
    lost = -sum(each.points for each in turned if each.seat == seat and not each.way)
    if seat in view.outcome.winners:
        if behind:
            yield Mention("comeback", f"Came from {counted(behind, 'point')} behind when the count began.")
    elif lost > (gap := max(scores) - scores[seat]):
        yield Mention(
            "near miss", f"Finished {counted(gap, 'point')} short, and lost {lost} to failed contracts."
        )


def _records(view: HaulView, turned: Sequence[TurnedContract], seat: int) -> Iterator[Mention]:
    """What a seat did better than any other."""
    seats = range(len(view.players))
    tolls = [sum(each.gain(owner) for each in turned if each.seat != owner) for owner in seats]
    deliveries = [[each for each in turned if each.seat == holder and each.way] for holder in seats]
    richest = [max((each.points + each.bonus for each in own), default=0) for own in deliveries]
    bonuses = [sum(each.bonus for each in own) for own in deliveries]
    if has_most(tolls, seat) and tolls[seat] >= _MANY_TOLLS:
        yield Mention("tolls earned", f"Took the most in tolls: {tolls[seat]} points.")
    if has_most(richest, seat):
        best = max(deliveries[seat], key=lambda each: each.points + each.bonus)
        name = contract_name(view.edition, best.contract)
        yield Mention("richest", f"Made the richest delivery: {name}, worth {richest[seat]}.")
    if has_most([len(own) for own in deliveries], seat):
        yield Mention("busiest", f"Delivered the most contracts: {len(deliveries[seat])}.")
    for network in widest_networks(view):
        if network.seat == seat:
            yield Mention("widest", f"Joined {len(network.towns)} towns in one network. Nobody joined more.")
    if has_most(bonuses, seat):
        yield Mention("depots", f"Made the most of depots: {bonuses[seat]} points.")
    if has_most(view.scores, seat):
        yield Mention("roads", f"Scored the most for roads: {counted(view.scores[seat], 'point')}.")
