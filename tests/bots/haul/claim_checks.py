"""For each claim that a hint can make, a check by the rules: moves are played, and games are scored.

Nothing here uses the code that makes the claims.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

from bots.haul.advice import claims, explain
from rules.haul import GAME as HAUL
from rules.haul.cards import SLOT, plus, spelled
from rules.haul.content import CARGOES
from rules.haul.moves import BuildRoad, DrawCards, DrawContracts, OpenDepot, TakeMarket
from rules.haul.scoring import final_count
from rules.haul.state import road_owners
from tests.rules.haul.positions import ended, with_hand, with_player

CHECKS = {}


class Case:
    """A hint, with the true state that its view came from."""

    def __init__(self, state, seat, advice):
        self.state, self.seat, self.advice, self.edition = state, seat, advice, state.edition
        self.view, self.move, self.other = HAUL.view(state, seat), advice.move, advice.next_best
        self.after = HAUL.play(state, seat, advice.move)
        self.instead = self.other and HAUL.play(state, seat, self.other)
        self.player, self.cards = self.after.players[seat], self.after.hands[seat].cards
        self.rivals = [player for each, player in enumerate(state.players) if each != seat]
        self.to_build = [road for road in advice.plan.roads if road not in road_owners(self.after.players)]
        self.finished = self.built(self.after, self.to_build)

    def built(self, state, roads):
        return with_player(state, self.seat, roads=(*state.players[self.seat].roads, *roads))

    def lines(self, state, contracts=None):
        """The seat's lines of the score, if the game ended there and it held only these contracts."""
        held = with_hand(state, self.seat, contracts=tuple(contracts)) if contracts is not None else state
        return {label: points[self.seat] for label, points in HAUL.outcome(ended(held)).breakdown}

    def delivered(self, state):
        return {each.contract for each in final_count(ended(state)).deliveries[self.seat]}

    def standing(self, state):
        lines = self.lines(state)
        return sum(lines.values()) - lines["Tolls earned"] - lines["Widest network"]

    def next_moves(self, state):
        """What the seat could do if it were to move again at once."""
        return HAUL.moves(state._replace(turn=self.seat, phase="action"), self.seat)

    def can_build(self, state, road):
        return any(isinstance(move, BuildRoad) and move.road == road for move in self.next_moves(state))

    def lacking(self, cards):
        return _lacking(self.edition, tuple(self.to_build), cards)

    def lacking_after(self, drawn):
        return min(self.lacking(plus(self.view.hand.cards, kept)) for kept in combinations(drawn, 2))

    def share_of_draws(self, is_good):
        """Over every three of the cards whose place the seat does not know."""
        guess = HAUL.imagine(self.view, Random(0))
        hidden = [card.face for card in guess.deck.cards]
        hidden += [cargo for seat, cargo in guess.deck.face_down if seat != self.seat]
        for seat, (player, hand) in enumerate(zip(guess.players, guess.hands, strict=True)):
            if seat != self.seat:
                hidden += spelled(
                    [held - known for held, known in zip(hand.cards, player.known, strict=True)]
                )
        draws = list(map(cache(is_good), combinations(sorted(hidden), 3)))
        return sum(draws) / len(draws)


@cache
def _lacking(edition, roads, cards):
    return min(
        sum(max(0, need - held) for need, held in zip(price, cards, strict=True))
        for price in _prices(edition, roads)
    )


@cache
def _prices(edition, roads):
    prices = {(0,) * len(CARGOES)}
    for road in roads:
        length = edition.roads[road].length
        prices = {plus(price, [cargo] * length) for price, cargo in product(prices, edition.pays_for[road])}
    return prices


def check(case):
    """The plan must be one that can be built, and deliver the contracts whose towns it marks."""
    assert case.edition.trucks_for(case.to_build) <= case.player.trucks
    assert not set(case.to_build) & set(case.state.washed_out)
    served = {town for each in case.delivered(case.finished) for town in case.edition.contracts[each].towns}
    assert set(case.advice.plan.towns) <= served
    for claim in case.advice.reasons:
        CHECKS[type(claim)](case, claim)
    saved_for = [claim.road for claim in case.advice.reasons if isinstance(claim, claims.SavesUp)]
    assert case.edition.trucks_for([*case.to_build, *saved_for]) <= case.player.trucks


def checks(kind):
    return lambda function: CHECKS.setdefault(kind, function)


@checks(claims.Scores)
def _(case, claim):
    assert case.lines(case.after)["Roads"] - case.lines(case.state)["Roads"] == claim.points


@checks(claims.Delivers)
def _(case, claim):
    assert set(claim.contracts) == case.delivered(case.after) - case.delivered(case.state)
    lines = case.lines(case.after, claim.contracts)
    assert (lines["Contracts delivered"] + lines["Depots"], -lines["Tolls paid"]) == (
        claim.points,
        claim.tolls,
    )


@checks(claims.SavesTolls)
def _(case, claim):
    before, after = (case.lines(each, case.delivered(case.state)) for each in (case.state, case.after))
    assert after["Tolls paid"] - before["Tolls paid"] == claim.points > 0


@checks(claims.Advances)
def _(case, claim):
    assert case.move.road in case.advice.plan.roads
    assert claim.contract not in case.delivered(case.after)
    assert any(
        claim.contract in case.delivered(case.built(case.after, roads))
        for roads in combinations(case.to_build, claim.roads_left)
    )


@checks(claims.Widens)
def _(case, claim):
    before, after = (list(final_count(ended(each)).widths) for each in (case.state, case.after))
    assert before[case.seat] < after.pop(case.seat) == claim.towns
    assert case.lines(case.after)["Widest network"]
    assert (claim.towns == claim.rival) == (claim.towns in after)


@checks(claims.StandsInTheWay)
def _(case, claim):
    roads, taken = case.edition.roads, case.move.road
    assert any(
        set(roads[road].ends) & set(roads[taken].ends) for rival in case.rivals for road in rival.roads
    )
    assert road_owners(case.after.players)[taken] == case.seat
    assert taken not in case.advice.plan.roads


@checks(claims.EndsGame)
def _(case, claim):
    assert (case.state.ending, case.after.ending) == (None, "trucks")
    assert claim.rival_trucks in [rival.trucks for rival in case.rivals]


@checks(claims.AddsBonus)
def _(case, claim):
    assert case.lines(case.after)["Depots"] - case.lines(case.state)["Depots"] == claim.sure
    without = case.built(case.state, case.to_build)
    assert case.lines(case.finished)["Depots"] - case.lines(without)["Depots"] == claim.sure + claim.planned


@checks(claims.WinsFlatbed)
def _(case, claim):
    assert case.player.flatbeds == case.state.players[case.seat].flatbeds + 1
    if claim.road:
        assert claim.road in case.to_build
        assert case.can_build(case.after, claim.road)
        assert not case.can_build(case.state, claim.road)


@checks(claims.Collects)
def _(case, claim):
    assert set(claim.roads) <= set(case.to_build)
    assert all(claim.cargo in case.edition.pays_for[road] for road in claim.roads)
    assert claim.price == case.edition.trucks_for(claim.roads)
    assert (
        case.view.hand.cards[SLOT[claim.cargo]]
        < claim.held
        == min(claim.price, case.cards[SLOT[claim.cargo]])
    )


@checks(claims.SavesUp)
def _(case, claim):
    slot, length = SLOT[claim.cargo], case.edition.roads[claim.road].length
    assert claim.road in set(case.advice.plan.other_roads) - set(case.to_build)
    assert case.view.hand.cards[slot] < case.cards[slot]
    without = tuple(held - claim.spare * (each == slot) for each, held in enumerate(case.cards))
    assert min(without) >= 0 < claim.spare
    assert case.lacking(without) == case.lacking(case.cards)
    planned = with_player(
        case.after, case.seat, trucks=case.player.trucks - case.edition.trucks_for(case.to_build)
    )
    paid_up = with_hand(planned, case.seat, cards=plus((0,) * len(CARGOES), [claim.cargo] * length))
    assert BuildRoad(claim.road, (claim.cargo,) * length) in case.next_moves(paid_up)


@checks(claims.PaysForDepot)
def _(case, claim):
    assert claim.town in case.advice.plan.other_towns
    assert case.edition.ships[claim.town] == claim.cargo
    assert case.view.hand.cards[SLOT[claim.cargo]] < case.cards[SLOT[claim.cargo]]
    assert OpenDepot(claim.town) in case.next_moves(case.after)


@checks(claims.DeckOdds)
def _(case, claim):
    held = case.view.hand.cards
    assert claim.is_in_market == any(cargo in case.state.market for cargo in claim.cargoes)
    if claim.road:
        assert claim.road in case.advice.plan.other_roads
        assert set(claim.cargoes) <= set(case.edition.pays_for[claim.road])
    else:
        assert claim.cargoes == tuple(
            c for c in CARGOES if case.lacking(plus(held, [c])) < case.lacking(held)
        )
    assert abs(claim.chance - case.share_of_draws(lambda drawn: bool({*drawn} & {*claim.cargoes}))) < 1e-9


@checks(claims.HasRoom)
def _(case, claim):
    unseen = case.edition.contracts.keys() - {card.face for card in case.view.hand.seen}
    assert claim.unseen == len(unseen)
    assert claim.covered == len(case.delivered(with_hand(case.finished, case.seat, contracts=tuple(unseen))))
    spare = case.player.trucks - case.edition.trucks_for(case.to_build)
    assert claim.trucks == (0 if case.state.ending else spare)


@checks(claims.Promises)
def _(case, claim):
    assert set(claim.contracts) <= set(case.move.contracts)
    lines = case.lines(case.finished, claim.contracts)
    assert (lines["Contracts delivered"] + lines["Depots"], -lines["Tolls paid"]) == (
        claim.points,
        claim.tolls,
    )
    assert case.lines(case.after, claim.contracts)["Contracts failed"] == -claim.penalty
    assert claim.trucks == case.edition.trucks_for(case.to_build)
    assert claim.road_points == lines["Roads"] - case.lines(case.state)["Roads"]


@checks(claims.GivesUp)
def _(case, claim):
    assert set(claim.contracts) <= set(case.view.hand.contracts)
    assert case.lines(case.finished, claim.contracts)["Contracts failed"] == -claim.penalty


@checks(claims.Risks)
def _(case, claim):
    assert set(claim.contracts) <= set(case.move.contracts)
    assert case.lines(case.finished, claim.contracts)["Contracts failed"] == -claim.penalty
    could_keep_fewer = any(len(move.contracts) < len(case.move.contracts) for move in case.view.moves)
    assert claim.must_keep == (0 if could_keep_fewer else len(case.move.contracts))


@checks(claims.Harmless)
def _(case, claim):
    assert case.lines(case.after) == case.lines(case.state)
    if claim.why == "last turn":
        assert case.state.ending
    elif claim.why == "no cards":
        assert not case.state.market
    elif claim.why == "blind draw":
        assert case.move == DrawCards()
    else:
        assert case.lacking(case.cards) == case.lacking(case.view.hand.cards)


@checks(claims.ScoresLess)
def _(case, claim):
    assert case.standing(case.after) - case.standing(case.instead) == claim.points > 0


@checks(claims.LeavesOpen)
def _(case, claim):
    road, able = case.edition.roads[case.move.road], []
    assert road.id == claim.road not in road_owners(case.instead.players)
    for seat, rival in enumerate(case.state.players):
        cards = rival.known if claim.sign == "cards" else (road.length,) * len(CARGOES)
        moves = HAUL.moves(
            with_hand(case.instead, seat, cards=cards)._replace(turn=seat, phase="action"), seat
        )
        if seat != case.seat and any(isinstance(move, BuildRoad) and move.road == road.id for move in moves):
            able.append(rival)
    reached = {end for rival in able for each in rival.roads for end in case.edition.roads[each].ends}
    assert reached & set(road.ends) if claim.sign == "beside" else able
    assert not case.state.ending


@checks(claims.LeavesShort)
def _(case, claim):
    assert case.lacking(case.instead.hands[case.seat].cards) == claim.cards
    assert case.lacking(case.cards) == claim.instead_of < claim.cards


@checks(claims.LongOdds)
def _(case, claim):
    def is_as_good(drawn):
        if claim.of == "same cards":
            return Counter(drawn) >= Counter(case.move.cards)
        return case.lacking_after(drawn) <= case.lacking(case.cards)

    assert case.other == DrawCards()
    assert abs(claim.chance - case.share_of_draws(is_as_good)) < 1e-9


@checks(claims.DrawsTwo)
def _(case, claim):
    assert claim.lacking == case.lacking(case.view.hand.cards)
    share = case.share_of_draws(lambda drawn: case.lacking_after(drawn) == claim.lacking - 2)
    assert abs(claim.chance - share) < 1e-9


@checks(claims.PlanLacks)
def _(case, claim):
    takes = [move for move in case.view.moves if isinstance(move, TakeMarket)]
    left = [case.lacking(HAUL.play(case.state, case.seat, move).hands[case.seat].cards) for move in takes]
    assert claim.lacking == case.lacking(case.view.hand.cards) > 0
    assert claim.at_market == claim.lacking - min(left, default=claim.lacking)


@checks(claims.HasNone)
def _(case, claim):
    assert claim.cargo not in case.other.cards


@checks(claims.MayEnd)
def _(case, claim):
    state = case.state
    while (turn := (state.turn + 1) % len(state.players)) != state.first:
        state = with_hand(state, turn, cards=(4,) * len(CARGOES))._replace(turn=turn)
        if any(HAUL.play(state, turn, move).ending == "trucks" for move in HAUL.moves(state, turn)):
            return
    raise AssertionError("No rival can lay its last truck in this round.")


@checks(claims.Needed)
def _(case, claim):
    assert claim.cards < 2 or case.move == DrawCards()
    assert (
        case.lacking(case.view.hand.cards) - case.lacking(case.instead.hands[case.seat].cards) == claim.cards
    )


@checks(claims.OffPlan)
def _(case, claim):
    assert case.other.road not in case.advice.plan.roads
    assert case.lines(case.instead)["Roads"] - case.lines(case.state)["Roads"] == claim.points


@checks(claims.SpendsSavings)
def _(case, claim):
    assert claim.cargo in case.other.cards
    assert case.edition.roads[case.other.road].points == claim.points
    assert any(case.edition.roads[road].points > claim.points for road in case.advice.plan.other_roads)


@checks(claims.SetsBack)
@checks(claims.BringsLess)
def _(case, claim):
    assert case.instead.hands[case.seat].cards[SLOT[claim.cargo]] < case.cards[SLOT[claim.cargo]]


@checks(claims.CanWait)
def _(case, claim):
    assert not case.state.ending
    assert claim.is_deck == (case.other == DrawCards())
    if isinstance(case.other, BuildRoad):
        assert case.can_build(case.after, case.other.road)
    else:
        assert case.other in case.next_moves(case.after)


@checks(claims.MustKeep)
def _(case, claim):
    assert case.other == DrawContracts()
    assert all(move.contracts for move in HAUL.moves(case.instead, case.seat))
    assert claim.roads_left == len(set(case.advice.plan.roads) - set(case.view.owners))


@checks(claims.KeepsWorse)
def _(case, claim):
    ours, theirs = ([case.edition.contracts[c] for c in move.contracts] for move in (case.move, case.other))
    assert claim.points == max(0, sum(c.points for c in ours) - sum(c.points for c in theirs))
    assert claim.penalty == max(0, sum(c.penalty for c in theirs) - sum(c.penalty for c in ours))
    if claim.trucks:
        other = Case(case.state, case.seat, explain(case.view, case.other))
        assert set(case.other.contracts) <= other.delivered(other.finished)
        assert (
            case.edition.trucks_for(other.to_build) - case.edition.trucks_for(case.to_build) == claim.trucks
        )


@checks(claims.Overreaches)
def _(case, claim):
    other = Case(case.state, case.seat, explain(case.view, case.other))
    assert set(claim.contracts) <= set(other.after.hands[case.seat].contracts) - other.delivered(
        other.finished
    )


@checks(claims.AlsoFine)
def _(case, claim):
    assert case.standing(case.after) == case.standing(case.instead)
    if not case.state.ending:
        assert case.lacking(case.cards) == case.lacking(case.instead.hands[case.seat].cards)


@checks(claims.RatedLower)
def _(case, claim):
    """No rule can confirm an estimate, but the move advised must be the one that it favours."""
    assert claim.points >= 0
    assert case.other in case.view.moves
