"""A hint's reasons in words. They follow the move's description: "Build Cowslip–Sluice. It scores…"."""

from collections.abc import Sequence

from bots.haul.hints.claims import Claim, Reason
from bots.protocol import Advice
from rules.haul.content import WIDEST_BONUS
from rules.haul.edition import Edition
from rules.haul.moves import BuildRoad, Discard, DrawCards, DrawContracts, Keep, Move, OpenDepot, TakeMarket
from rules.haul.view import HaulView
from rules.haul.words import card_list, contract_name, road_name
from rules.wording import counted, listed

_PLAIN = {
    Claim.SCORES: "scores {amount}",
    Claim.SAVES_TOLLS: "saves you {amount} in tolls",
    Claim.WIDEST: f"gives you the widest network ({WIDEST_BONUS} points if that lasts)",
    Claim.TIES_WIDEST: f"ties for the widest network ({WIDEST_BONUS} points if that lasts)",
    Claim.STANDS_IN_THE_WAY: "touches a rival's roads, so they must pay you a toll to pass this way",
    Claim.ENDS_GAME: "makes this the last round while a rival has {trucks} left",
    Claim.PAYS_FOR_DEPOT: "the {detail} for a depot in {name}",
    Claim.GIVES_UP: "The plan gives up {name}, at a cost of {amount}.",
    Claim.LAST_TURN: "It is your last turn, and this cannot lose you a point.",
    Claim.NO_CARDS: "There are no cards left to take, and passing risks nothing.",
    Claim.SPARE_CARDS: "The plan has no use for these cards, but they cost you no trucks or points.",
    Claim.BLIND_DRAW: "Your rivals do not see what you draw, and it costs you no trucks or points.",
    Claim.SCORES_LESS: ", but that is worth {amount} less this turn",
    Claim.RIVAL_HAS_CARDS: ", but a rival is known to hold the cards for {name} and could take it",
    Claim.RIVAL_IS_BESIDE: ", but a rival has built next to {name} and could take it",
    Claim.RIVAL_HAS_TRUCKS: ", but a rival could take {name} first",
    Claim.LEAVES_SHORT: ", but that leaves the plan {cards} short, not {detail}",
    Claim.HAS_NONE: ", but that brings no {detail}",
    Claim.BRINGS_LESS: ", but that leaves you less {detail}",
    Claim.MAY_END: ", but a rival may end the game before your next turn",
    Claim.OFF_PLAN: " for {amount}, but that is off the plan",
    Claim.SPENDS_SAVINGS: ", but that spends {detail} for only {amount}",
    Claim.CAN_WAIT: ", but that can wait: you will still have the cards",
    Claim.DECK_CAN_WAIT: ", but that can wait: the deck will still be there",
    Claim.SCORES_THE_SAME: ", which scores the same",
    Claim.AS_GOOD_FOR_PLAN: ", which is as good for the plan",
}
_NEEDED = (
    ", but the plan needs none of those",
    ", but the plan needs only 1 of those",
    ", which the plan needs too, but the deck gives you a choice",
)


def word(view: HaulView, advice: Advice[Move]) -> str:
    own = [reason for reason in advice.reasons if reason.move == advice.move]
    sentences = _sentences(view, own)
    if advice.next_best:
        but = "".join(_clause(view, reason) for reason in advice.reasons[len(own) :])
        sentences.append(f"Next best: {_briefly(view.edition, advice.next_best, advice.move)}{but}.")
    return " ".join(sentences)


def _sentences(view: HaulView, merits: Sequence[Reason]) -> list[str]:
    """Clauses that begin alike share one sentence."""
    grouped: dict[str, list[str]] = {}
    for reason in merits:
        clause = _clause(view, reason)
        grouped.setdefault("" if clause.endswith(".") else _opening(reason), []).append(clause)
    return [
        f"{start}{_joined(clauses)}." if start else " ".join(clauses) for start, clauses in grouped.items()
    ]


def _opening(reason: Reason) -> str:
    match reason.move:
        case Discard():
            return "With the other two, you will have "
        case TakeMarket():
            return "You will have "
        case Keep():
            return "The map already " if reason.claim is Claim.DELIVERS else "The plan "
    return "It "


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


def _name(edition: Edition, items: Sequence[str]) -> str:
    """One road, town or contract by name, or several by their number."""
    if len(items) != 1:
        return f"{len(items)} {'planned roads' if set(items) <= edition.roads.keys() else 'contracts'}"
    (item,) = items
    if item in edition.places:
        return edition.places[item].name
    return road_name(edition, item) if item in edition.roads else contract_name(edition, item)


def _worth(points: int, tolls: int) -> str:
    return f"{points} less {tolls} in tolls" if tolls else str(points)


def _draws(chance: float) -> str:
    if not 0.05 <= chance < 0.95:
        return "nearly every draw" if chance > 0.5 else "hardly any draw"
    return f"about {round(10 * chance)} in 10 draws"


def _clause(view: HaulView, reason: Reason) -> str:
    name = _name(view.edition, reason.items)
    if reason.claim in _PLAIN:
        units = {f"{unit}s": counted(reason.amount, unit) for unit in ("truck", "card")}
        return _PLAIN[reason.claim].format(amount=reason.amount, name=name, detail=reason.detail, **units)
    for worded in (_of_building, _of_cards, _of_contracts):
        if clause := worded(view, reason, name):
            return clause
    return _drawback(view.edition, reason)


def _of_building(view: HaulView, reason: Reason, name: str) -> str | None:
    _, claim, amount, items, detail = reason
    match claim:
        case Claim.DELIVERS:
            return f"delivers {name} for {_worth(amount, detail)}"
        case Claim.ADVANCES:
            return f"leaves {counted(amount, 'planned road')} to build for {name}"
        case Claim.ADDS_BONUS if not detail:
            return f"adds {amount} points to what you have delivered"
        case Claim.ADDS_BONUS if not amount:
            return f"adds {detail} points once you build the plan"
        case Claim.ADDS_BONUS:
            return f"adds {amount} points now, {detail} more once you build the plan"
        case Claim.WINS_FLATBED if items:
            return f"wins the flatbed that lets you pay for {name}"
        case Claim.WINS_FLATBED:
            return "wins a flatbed, which stands for any cargo"
    return None


def _of_cards(view: HaulView, reason: Reason, name: str) -> str | None:
    (_, claim, amount, items, detail), edition = reason, view.edition
    match claim:
        case Claim.COLLECTS | Claim.SAVES_UP:
            price = edition.trucks_for(items)
            share = "the" if amount >= price else f"{amount} of the"
            use = "for" if claim is Claim.COLLECTS else f"to score {edition.points_for(items)} with"
            return f"{share} {price} {detail} {use} {name}"
        case Claim.DECK_ODDS:
            need = f"To score {edition.points_for(items)} with {name} you need" if items else "The plan needs"
            market = ", and" if set(detail.cargoes) & set(view.market) else ". The market has none, and"
            return f"{need} {listed(detail.cargoes, 'or')}{market} {_draws(detail.chance)} will bring some."
        case Claim.DRAWS_TWO:
            return f"The plan lacks {amount} cards, and {_draws(detail)} will bring 2 of them."
        case Claim.PLAN_LACKS:
            market = f"would bring {detail}" if detail else "has none that it needs"
            return f"The plan lacks {counted(amount, 'card')}, and the market {market}."
    return None


def _of_contracts(view: HaulView, reason: Reason, name: str) -> str | None:
    _, claim, amount, items, detail = reason
    match claim:
        case Claim.HAS_ROOM:
            covered = f"{len(items)} of the {detail} contracts that you have not seen need no extra road"
            if not amount:
                return f"It is a gamble, but {covered}." if items else "It is a gamble: you must keep one."
            spare = f"The plan leaves {counted(amount, 'truck')} to spare"
            return f"{spare}, and {covered}." if items else f"{spare}."
        case Claim.PLAN_SCORES:
            return f"scores {amount} with {counted(detail, 'truck')}"
        case Claim.PROMISES:
            penalty = sum(view.edition.contracts[each].penalty for each in items)
            return f"also delivers {name} for {_worth(amount, detail)}; failing costs {penalty}"
        case Claim.RISKS if detail == 1:
            return f"You must keep one, even if it fails. Failing {name} costs {amount}."
        case Claim.RISKS if detail:
            return f"You must keep {detail}, even if they fail. Failing {name} costs {amount}."
        case Claim.RISKS:
            return f"Failing {name} costs {amount}."
    return None


def _drawback(edition: Edition, reason: Reason) -> str:
    _, claim, amount, items, detail = reason
    match claim:
        case Claim.SELDOM_AS_MUCH | Claim.SELDOM_SAME_CARDS:
            result = "help the plan as much" if claim is Claim.SELDOM_AS_MUCH else "bring these cards"
            return f", but {_draws(detail).replace('about', 'only about')} would {result}"
        case Claim.NEEDED:
            return _NEEDED[amount]
        case Claim.SETS_BACK:
            use = f"the {edition.points_for(items)}-point road" if items else "the depot"
            return f", but that sets back {use}"
        case Claim.MUST_KEEP if amount:
            return f", but you must keep one, with {counted(amount, 'road')} still to build"
        case Claim.MUST_KEEP:
            return ", but you must keep one, and lose points if it fails"
        case Claim.KEEPS_WORSE:
            costs = (
                detail.points and f"is worth {detail.points} less",
                detail.trucks and f"takes {counted(detail.trucks, 'more truck')}",
                detail.penalty and f"risks {detail.penalty} more",
            )
            return f", but that {listed([cost for cost in costs if cost])}"
        case Claim.OVERREACHES:
            return f", but its plan would give up {counted(len(items), 'contract')}"
    assert claim is Claim.RATED_LOWER
    if not amount:
        return ", which looks about as good"
    return f", but by the end that looks about {counted(amount, 'point')} worse"
