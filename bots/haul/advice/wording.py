"""A hint's claims in words."""

from collections.abc import Sequence
from functools import singledispatch

from bots.haul.advice import claims
from bots.protocol import Advice
from rules.haul.content import WIDEST_BONUS
from rules.haul.edition import Edition
from rules.haul.moves import BuildRoad, Discard, DrawCards, DrawContracts, Keep, Move, OpenDepot, TakeMarket
from rules.haul.view import HaulView
from rules.haul.words import card_list, contract_name, road_name
from rules.wording import counted, listed

_HARMLESS = {
    "last turn": "It is your last turn, and this cannot lose you a point.",
    "no cards": "There are no cards left to take, and passing risks nothing.",
    "spare cards": "The plan has no use for these cards, but they cost you no trucks or points.",
    "blind draw": "Your rivals do not see what you draw, and it costs you no trucks or points.",
}
_SIGNS = {
    "cards": "a rival is known to hold the cards for {} and could take it",
    "beside": "a rival has built next to {} and could take it",
    "none": "a rival could take {} first",
}


def word(view: HaulView, advice: Advice[Move]) -> str:
    edition = view.edition
    gains = [each for each in advice.reasons if isinstance(each, claims.Gain)]
    sentences = _sentences(edition, advice.move, gains)
    if advice.next_best:
        but = "".join(_clause(each, edition) for each in advice.reasons if each not in gains)
        sentences.append(f"Next best: {_briefly(edition, advice.next_best, advice.move)}{but}.")
    return " ".join(sentences)


def _sentences(edition: Edition, move: Move, gains: Sequence[claims.Gain]) -> list[str]:
    """Claims that begin alike share one sentence."""
    is_keep = isinstance(move, Keep)
    grouped: dict[str, list[str]] = {}
    for gain in gains:
        match gain:
            case claims.Collects() | claims.SavesUp() | claims.PaysForDepot():
                start = (
                    "With the other two, you will have " if isinstance(move, Discard) else "You will have "
                )
            case claims.Delivers() if is_keep:
                start = "The map already "
            case (
                claims.DeckOdds()
                | claims.DrawsTwo()
                | claims.PlanLacks()
                | claims.HasRoom()
                | claims.Promises()
                | claims.GivesUp()
                | claims.Risks()
                | claims.Harmless()
            ):
                start = ""
            case _:
                start = "It "
        grouped.setdefault(start, []).append(_clause(gain, edition))
    return [
        f"{start}{_joined(clauses)}." if start else " ".join(clauses) for start, clauses in grouped.items()
    ]


def _joined(clauses: Sequence[str]) -> str:
    return ", and ".join(filter(None, (", ".join(clauses[:-1]), clauses[-1])))


def _briefly(edition: Edition, move: Move, advised: Move) -> str:
    match move:
        case TakeMarket():
            return f"take {card_list(move.cards)}"
        case DrawCards():
            return "draw from the deck"
        case Discard():
            return f"discard {move.cargo}"
        case BuildRoad():
            return f"build {road_name(edition, move.road)}"
        case OpenDepot():
            return f"open a depot in {edition.places[move.town].name}"
        case DrawContracts():
            return "draw contracts"
        case Keep() if isinstance(advised, Keep):
            return _other_keep(edition, move.contracts, advised.contracts)
    return "pass"


def _other_keep(edition: Edition, kept: Sequence[str], advised: Sequence[str]) -> str:
    added = listed([contract_name(edition, each) for each in kept if each not in advised])
    dropped = listed([contract_name(edition, each) for each in advised if each not in kept])
    if not (added and dropped):
        return f"keep {added} too" if added else f"leave out {dropped}"
    return f"keep {added} " + (f"in place of {dropped}" if set(kept) & set(advised) else "instead")


def _contracts(edition: Edition, contracts: Sequence[str]) -> str:
    return contract_name(edition, contracts[0]) if len(contracts) == 1 else f"{len(contracts)} contracts"


def _worth(points: int, tolls: int) -> str:
    return f"{points} less {tolls} in tolls" if tolls else str(points)


def _draws(chance: float) -> str:
    if not 0.05 <= chance < 0.95:
        return "nearly every draw" if chance > 0.5 else "hardly any draw"
    return f"about {round(10 * chance)} in 10 draws"


@singledispatch
def _clause(claim: object, edition: Edition) -> str:
    raise TypeError(claim)


@_clause.register
def _(claim: claims.Scores, edition: Edition) -> str:
    return f"scores {claim.points}"


@_clause.register
def _(claim: claims.Delivers, edition: Edition) -> str:
    return f"delivers {_contracts(edition, claim.contracts)} for {_worth(claim.points, claim.tolls)}"


@_clause.register
def _(claim: claims.SavesTolls, edition: Edition) -> str:
    return f"saves you {claim.points} in tolls"


@_clause.register
def _(claim: claims.Advances, edition: Edition) -> str:
    roads = counted(claim.roads_left, "planned road")
    return f"leaves {roads} to build for {contract_name(edition, claim.contract)}"


@_clause.register
def _(claim: claims.Widens, edition: Edition) -> str:
    deed = "ties for" if claim.towns == claim.rival else "gives you"
    return f"{deed} the widest network ({WIDEST_BONUS} points if that lasts)"


@_clause.register
def _(claim: claims.StandsInTheWay, edition: Edition) -> str:
    return "touches a rival's roads, so they must pay you a toll to pass this way"


@_clause.register
def _(claim: claims.EndsGame, edition: Edition) -> str:
    return f"makes this the last round while a rival has {counted(claim.rival_trucks, 'truck')} left"


@_clause.register
def _(claim: claims.AddsBonus, edition: Edition) -> str:
    if not claim.planned:
        return f"adds {claim.sure} points to what you have delivered"
    later = "once you build the plan"
    return (
        f"adds {claim.sure} points now, {claim.planned} more {later}"
        if claim.sure
        else f"adds {claim.planned} points {later}"
    )


@_clause.register
def _(claim: claims.WinsFlatbed, edition: Edition) -> str:
    if claim.road:
        return f"wins the flatbed that lets you pay for {road_name(edition, claim.road)}"
    return "wins a flatbed, which stands for any cargo"


@_clause.register
def _(claim: claims.Collects, edition: Edition) -> str:
    share = "the" if claim.held == claim.price else f"{claim.held} of the"
    roads = (
        road_name(edition, claim.roads[0]) if len(claim.roads) == 1 else f"{len(claim.roads)} planned roads"
    )
    return f"{share} {claim.price} {claim.cargo} for {roads}"


@_clause.register
def _(claim: claims.SavesUp, edition: Edition) -> str:
    road = edition.roads[claim.road]
    share = "the" if claim.spare >= road.length else f"{claim.spare} of the"
    return f"{share} {road.length} {claim.cargo} to score {road.points} with {road_name(edition, road.id)}"


@_clause.register
def _(claim: claims.PaysForDepot, edition: Edition) -> str:
    return f"the {claim.cargo} for a depot in {edition.places[claim.town].name}"


@_clause.register
def _(claim: claims.DeckOdds, edition: Edition) -> str:
    cargoes = listed(claim.cargoes, "or")
    need = f"The plan needs {cargoes}"
    if claim.road:
        road = edition.roads[claim.road]
        need = f"To score {road.points} with {road_name(edition, road.id)} you need {cargoes}"
    market = ", and" if claim.is_in_market else ". The market has none, and"
    return f"{need}{market} {_draws(claim.chance)} will bring some."


@_clause.register
def _(claim: claims.DrawsTwo, edition: Edition) -> str:
    return f"The plan lacks {claim.lacking} cards, and {_draws(claim.chance)} will bring 2 of them."


@_clause.register
def _(claim: claims.PlanLacks, edition: Edition) -> str:
    market = f"would bring {claim.at_market}" if claim.at_market else "has none that it needs"
    return f"The plan lacks {counted(claim.lacking, 'card')}, and the market {market}."


@_clause.register
def _(claim: claims.HasRoom, edition: Edition) -> str:
    covered = f"{claim.covered} of the {claim.unseen} contracts that you have not seen need no extra road"
    if not claim.trucks:
        return f"It is a gamble, but {covered}." if claim.covered else "It is a gamble: you must keep one."
    spare = f"The plan leaves {counted(claim.trucks, 'truck')} to spare"
    return f"{spare}, and {covered}." if claim.covered else f"{spare}."


@_clause.register
def _(claim: claims.Promises, edition: Edition) -> str:
    earned = f"{_contracts(edition, claim.contracts)} for {_worth(claim.points, claim.tolls)}"
    trucks = counted(claim.trucks, "truck")
    failing = f"failing costs {claim.penalty}"
    return f"The plan scores {claim.road_points} with {trucks}, and also delivers {earned}; {failing}."


@_clause.register
def _(claim: claims.GivesUp, edition: Edition) -> str:
    return f"The plan gives up {_contracts(edition, claim.contracts)}, at a cost of {claim.penalty}."


@_clause.register
def _(claim: claims.Risks, edition: Edition) -> str:
    cost = f"Failing {_contracts(edition, claim.contracts)} costs {claim.penalty}."
    if claim.must_keep == 1:
        return f"You must keep one, even if it fails. {cost}"
    return f"You must keep {claim.must_keep}, even if they fail. {cost}" if claim.must_keep else cost


@_clause.register
def _(claim: claims.Harmless, edition: Edition) -> str:
    return _HARMLESS[claim.why]


@_clause.register
def _(claim: claims.ScoresLess, edition: Edition) -> str:
    return f", but that is worth {claim.points} less this turn"


@_clause.register
def _(claim: claims.LeavesOpen, edition: Edition) -> str:
    return f", but {_SIGNS[claim.sign].format(road_name(edition, claim.road))}"


@_clause.register
def _(claim: claims.LeavesShort, edition: Edition) -> str:
    return f", but that leaves the plan {counted(claim.cards, 'card')} short, not {claim.instead_of}"


@_clause.register
def _(claim: claims.LongOdds, edition: Edition) -> str:
    deed = "help the plan as much" if claim.of == "as much" else "bring these cards"
    return f", but {_draws(claim.chance).replace('about', 'only about')} would {deed}"


@_clause.register
def _(claim: claims.Needed, edition: Edition) -> str:
    return (
        ", but the plan needs none of those",
        ", but the plan needs only 1 of those",
        ", which the plan needs too, but the deck gives you a choice",
    )[claim.cards]


@_clause.register
def _(claim: claims.HasNone, edition: Edition) -> str:
    return f", but that brings no {claim.cargo}"


@_clause.register
def _(claim: claims.BringsLess, edition: Edition) -> str:
    return f", but that leaves you less {claim.cargo}"


@_clause.register
def _(claim: claims.MayEnd, edition: Edition) -> str:
    return ", but a rival may end the game before your next turn"


@_clause.register
def _(claim: claims.OffPlan, edition: Edition) -> str:
    return f" for {claim.points}, but that is off the plan"


@_clause.register
def _(claim: claims.SpendsSavings, edition: Edition) -> str:
    return f", but that spends {claim.cargo} for only {claim.points}"


@_clause.register
def _(claim: claims.SetsBack, edition: Edition) -> str:
    use = f"the {edition.roads[claim.road].points}-point road" if claim.road else "the depot"
    return f", but that sets back {use}"


@_clause.register
def _(claim: claims.CanWait, edition: Edition) -> str:
    why = "the deck will still be there" if claim.is_deck else "you will still have the cards"
    return f", but that can wait: {why}"


@_clause.register
def _(claim: claims.MustKeep, edition: Edition) -> str:
    if claim.roads_left:
        return f", but you must keep one, with {counted(claim.roads_left, 'road')} still to build"
    return ", but you must keep one, and lose points if it fails"


@_clause.register
def _(claim: claims.KeepsWorse, edition: Edition) -> str:
    costs = (
        claim.points and f"is worth {claim.points} less",
        claim.trucks and f"takes {counted(claim.trucks, 'more truck')}",
        claim.penalty and f"risks {claim.penalty} more",
    )
    return f", but that {listed([cost for cost in costs if cost])}"


@_clause.register
def _(claim: claims.Overreaches, edition: Edition) -> str:
    return f", but its plan would give up {counted(len(claim.contracts), 'contract')}"


@_clause.register
def _(claim: claims.AlsoFine, edition: Edition) -> str:
    return ", which scores the same" if claim.is_last_turn else ", which is as good for the plan"


@_clause.register
def _(claim: claims.RatedLower, edition: Edition) -> str:
    if not claim.points:
        return ", which looks about as good"
    return f", but by the end that looks about {counted(claim.points, 'point')} worse"
