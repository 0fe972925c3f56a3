"""Why the next best move falls short of the advised one, as a claim."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from bots.haul.advice import claims
from bots.haul.advice.claims import Drawback, Gain
from bots.haul.advice.gains import can_pay, chance_of_lacking
from bots.haul.advice.outlook import Outlook, delivered
from bots.haul.advice.spending import draw_chance
from rules.haul.cards import SLOT
from rules.haul.content import CARDS_DRAWN, CARDS_KEPT
from rules.haul.moves import BuildRoad, Discard, DrawCards, DrawContracts, Keep, OpenDepot, TakeMarket

_LIKELY = 0.75
"""Odds that are better than this are no drawback."""
_CLEAR_GAP = 1.5
"""A move that is this many points behind is not called as good, though it does as much for the plan."""


def drawback(best: Outlook, other: Outlook, gains: Sequence[Gain], gap: float | None) -> Drawback | None:
    """The weightiest that holds. `gap` is the points between the two moves, if a search has judged."""
    found = _drawbacks(best, other, gains)
    if gap is None:
        return next(found, None)
    is_close = gap < _CLEAR_GAP
    fitting = (each for each in found if is_close or not isinstance(each, claims.AlsoFine))
    return next(fitting, claims.RatedLower(round(gap)))


def _drawbacks(best: Outlook, other: Outlook, gains: Sequence[Gain]) -> Iterator[Drawback]:
    if isinstance(best.move, Keep):
        yield from _other_contracts(best, other)
        return
    if isinstance(other.move, DrawContracts):
        yield claims.MustKeep(len({road for way in best.ways.values() for road in way} - {*best.view.owners}))
    less = _standing(best) - _standing(other)
    if best.is_last_turn:
        if less > 0:
            yield claims.ScoresLess(less)
        elif not less and _takes_cards(best) and _takes_cards(other):
            yield claims.AlsoFine(is_last_turn=True)
        return
    if less > 0 and _may_end(best):
        yield claims.MayEnd()
    if isinstance(best.move, BuildRoad):
        yield from _threat(best, best.move.road, other)
    if isinstance(other.move, BuildRoad | OpenDepot):
        yield from _of_building(best, other, gains)
    elif isinstance(other.move, DrawCards):
        yield from _of_drawing(best)
    elif _takes_cards(other):
        yield from _of_cards(best, other, gains)
    # A contract can be delivered later just as well, so its points are no loss.
    if less > 0 and not any(isinstance(gain, claims.Delivers) for gain in gains):
        yield claims.ScoresLess(less)


def _may_end(best: Outlook) -> bool:
    view, seats = best.view, len(best.view.players)
    to_play = [(best.seat + step + 1) % seats for step in range((view.last_seat - best.seat) % seats)]
    free = view.edition.roads.keys() - {*view.owners, *view.washed_out}
    lengths = {view.edition.roads[road].length for road in free}
    return any(view.players[seat].trucks in lengths for seat in to_play)


def _takes_cards(outlook: Outlook) -> bool:
    return isinstance(outlook.move, TakeMarket | DrawCards | Discard)


def _standing(outlook: Outlook) -> int:
    """The player's points for roads and contracts, if the game ended after the move."""
    view, edition = outlook.after, outlook.view.edition
    done = delivered(view, outlook.seat, view.hand.contracts)
    return edition.points_for(outlook.player.roads) + sum(
        done[each].points - done[each].toll_price if each in done else -edition.contracts[each].penalty
        for each in view.hand.contracts
    )


def _other_contracts(best: Outlook, other: Outlook) -> Iterator[Drawback]:
    edition = best.view.edition
    ours, theirs = ([edition.contracts[each] for each in side.after.hand.contracts] for side in (best, other))
    points = sum(each.points for each in ours) - sum(each.points for each in theirs)
    penalty = sum(each.penalty for each in theirs) - sum(each.penalty for each in ours)
    lost = other.undelivered - best.undelivered
    trucks = 0 if best.undelivered or lost else best.spare_trucks - other.spare_trucks
    if len(other.undelivered) > len(best.undelivered):
        yield claims.Overreaches(tuple(sorted(lost)))
    elif max(points, penalty, trucks) > 0:
        yield claims.KeepsWorse(max(0, points), max(0, penalty), max(0, trucks))


def _threat(best: Outlook, road: str, other: Outlook) -> Iterator[Drawback]:
    view, terms = best.view, best.view.edition.roads[road]
    rivals = [
        each for seat, each in enumerate(view.players) if seat != best.seat and each.trucks >= terms.length
    ]
    reached = {end for rival in rivals for built in rival.roads for end in view.edition.roads[built].ends}
    if other.is_last_turn:
        return
    if any(can_pay(view, rival.known, rival.flatbeds, road) for rival in rivals):
        yield claims.LeavesOpen(road, "cards")
    elif reached.intersection(terms.ends):
        yield claims.LeavesOpen(road, "beside")
    elif rivals and not isinstance(other.move, BuildRoad):
        yield claims.LeavesOpen(road, "none")


def _of_building(best: Outlook, other: Outlook, gains: Sequence[Gain]) -> Iterator[Drawback]:
    view, move, cards = best.view, other.move, best.after.hand.cards
    if isinstance(move, OpenDepot):
        if cards[SLOT[view.edition.ships[move.town]]] and not isinstance(best.move, OpenDepot):
            yield claims.CanWait()
        return
    assert isinstance(move, BuildRoad)
    points = view.edition.roads[move.road].points
    if move.road not in best.to_build:
        for saving in [gain for gain in gains if isinstance(gain, claims.SavesUp)]:
            if saving.cargo in move.cards and view.edition.roads[saving.road].points > points:
                yield claims.SpendsSavings(saving.cargo, points)
        if best.to_build:
            yield claims.OffPlan(points)
    has_trucks = view.edition.roads[move.road].length <= best.player.trucks
    if has_trucks and can_pay(view, cards, best.player.flatbeds, move.road):
        yield claims.CanWait()


def _of_drawing(best: Outlook) -> Iterator[Drawback]:
    view, move = best.view, best.move
    if not isinstance(move, TakeMarket):
        if view.deck_size > CARDS_DRAWN * len(view.players):
            yield claims.CanWait(is_deck=True)
        return
    chance = chance_of_lacking(best, best.spent(best.after.hand.cards).lacking)
    if chance is not None and chance < _LIKELY:
        yield claims.LongOdds(chance, "as much")
    chance = draw_chance(view, lambda drawn: move.cards in combinations(drawn, len(move.cards)))
    if chance is not None and chance < _LIKELY:
        yield claims.LongOdds(chance, "same cards")


def _of_cards(best: Outlook, other: Outlook, gains: Sequence[Gain]) -> Iterator[Drawback]:
    """The next best takes cards that can be seen."""
    held, ours, theirs = (view.hand.cards for view in (best.view, best.after, other.after))
    now, lacking, instead = (best.spent(cards).lacking for cards in (held, ours, theirs))
    if isinstance(best.move, TakeMarket | Discard):
        if instead > lacking:
            yield claims.LeavesShort(instead, lacking)
        for gain in gains:
            if (
                isinstance(gain, claims.SavesUp | claims.PaysForDepot)
                and theirs[SLOT[gain.cargo]] < ours[SLOT[gain.cargo]]
            ):
                yield claims.SetsBack(gain.cargo, gain.road if isinstance(gain, claims.SavesUp) else None)
        if instead == lacking:
            yield claims.AlsoFine()
        for cargo in [gain.cargo for gain in gains if isinstance(gain, claims.Collects)]:
            if theirs[SLOT[cargo]] < ours[SLOT[cargo]]:
                yield claims.BringsLess(cargo)
        return
    has_a_use = now or isinstance(best.move, DrawContracts)
    if has_a_use and (now - instead < CARDS_KEPT or isinstance(best.move, DrawCards)):
        yield claims.Needed(now - instead)
    for cargo in [gain.cargoes[0] for gain in gains if isinstance(gain, claims.DeckOdds)]:
        if theirs[SLOT[cargo]] == held[SLOT[cargo]]:
            yield claims.HasNone(cargo)
