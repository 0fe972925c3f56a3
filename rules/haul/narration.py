"""A move told for the log, or as advice."""

from collections.abc import Sequence

from rules.haul.content import CARDS_DRAWN, CARDS_KEPT, LATER_OFFER
from rules.haul.moves import (
    BuildRoad,
    Discard,
    DrawCards,
    DrawContracts,
    Keep,
    Move,
    OpenDepot,
    Pass,
    TakeMarket,
    parse_told,
    price_of,
)
from rules.haul.view import HaulView
from rules.haul.words import card_list, contract_name, road_name
from rules.protocol import Step
from rules.wording import counted, listed


def describe(view: HaulView, move: Move) -> str:
    edition = view.edition
    match move:
        case TakeMarket():
            return f"Take {card_list(move.cards)} from the market"
        case DrawCards():
            return f"Draw {CARDS_DRAWN} from the deck, keep {CARDS_KEPT}"
        case Discard():
            return f"Discard the {move.cargo}"
        case BuildRoad():
            return f"Build {road_name(edition, move.road)} with {card_list(move.price)}"
        case OpenDepot():
            return (
                f"Open a depot in {edition.places[move.town].name} for {card_list(price_of(edition, move))}"
            )
        case DrawContracts():
            drawn = counted(min(LATER_OFFER, view.contracts_left), "new contract")
            return f"Draw {drawn} and keep at least 1"
        case Keep():
            return f"Keep {listed([contract_name(edition, each) for each in move.contracts])}"
        case Pass():
            return "Pass"


def narrate(step: Step[HaulView], names: Sequence[str]) -> str:
    before, after = step.before, step.after
    sentences = [f"{names[step.seat]} {_action(step)}."]
    if after.run_outs == 1 and not before.run_outs:
        sentences.append("The discards were shuffled into a new deck.")
    if after.ending and not before.ending:
        sentences.append("That was their last truck." if after.ending == "trucks" else "The deck is used up.")
        if after.last_round:
            sentences.append(f"Last round: {names[after.last_seat]} plays last.")
        elif after.phase == "over":
            sentences.append("They play last in the round, so the game is over.")
    return " ".join(sentences)


def narrate_ending(view: HaulView, names: Sequence[str]) -> str:
    if view.ending == "deck":
        return "The deck ran out for the second time."
    out = [name for name, player in zip(names, view.players, strict=True) if not player.trucks]
    return f"{listed(out)} ran out of trucks."


def _action(step: Step[HaulView]) -> str:
    """A move as the whole table may hear it, so that a log never shows a secret."""
    edition = step.after.edition
    match move := parse_told(step.told):
        case TakeMarket():
            return f"took {card_list(move.cards)} from the market"
        case DrawCards():
            kept = step.after.card_counts[step.seat] - step.before.card_counts[step.seat]
            return f"drew {counted(kept or CARDS_DRAWN, 'card')} from the deck"
        case Discard():
            return f"kept {CARDS_KEPT} of the {CARDS_DRAWN} cards drawn from the deck"
        case BuildRoad():
            points = counted(edition.roads[move.road].points, "point")
            return f"built {road_name(edition, move.road)} with {card_list(move.price)}, for {points}"
        case OpenDepot():
            return f"opened a depot in {edition.places[move.town].name} and took a flatbed"
        case DrawContracts():
            return f"drew {counted(step.after.offer_counts[step.seat], 'contract')}"
        case Keep():
            return f"kept {counted(len(move.contracts), 'contract')}"
        case Pass():
            return "passed"
