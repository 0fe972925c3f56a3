"""Full states that fit a view."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from rules.haul.cards import CARGO_PILES, Cards, Deck, plus, spelled
from rules.haul.content import CARDS_DRAWN, CONTRACTS
from rules.haul.state import Hand, State, faces, full_deck
from rules.haul.view import HaulView
from rules.protocol import Order, RandomOrder, Sighting, sightings


def imagine(view: HaulView, rng: Random) -> State:
    """A state with this view, in which everything unknown is drawn at random."""
    cards = spelled(unseen_cards(view))
    rng.shuffle(cards)
    seen = {card.face: card for card in view.hand.seen if card.pile == "contracts"}
    held = {c for hand in view.hands or [view.hand] for c in hand.contracts + hand.offered}
    unseen = [contract for contract in CONTRACTS if contract not in seen and contract not in held]
    rng.shuffle(unseen)
    free = sorted(set(range(len(CONTRACTS))) - {card.position for card in seen.values()})
    # What the viewer turned down is most likely still at the bottom of the pile.
    contracts = [Sighting("contracts", *pair) for pair in zip(free, unseen, strict=False)]
    contracts += [card for card in seen.values() if card.face not in held]
    return fill_in(view, cards, contracts, RandomOrder(rng.getrandbits(64)))


def unseen_cards(view: HaulView) -> Cards:
    """The cargo cards that the viewer cannot place. A negative count means the view is impossible."""
    loose = (*view.market, *view.hand.drawn, *(cargo for _, cargo in view.face_down if cargo))
    in_hand = [hand.cards for hand in view.hands] or [
        view.hand.cards if seat == view.seat else player.known for seat, player in enumerate(view.players)
    ]
    placed = zip(full_deck(len(view.players)), plus(view.paid, loose), *in_hand, strict=True)
    return tuple(total - sum(counts) for total, *counts in placed)


def fill_in(view: HaulView, cards: Sequence[str], contracts: Sequence[Sighting], order: Order) -> State:
    """The state in which the hidden places hold these: the deck first, and the contract pile last."""
    spare_cards, spare_contracts = iter(cards), iter(contracts)
    deck = Deck(
        cards=sightings(
            CARGO_PILES[view.reshuffled], islice(spare_cards, view.deck_size), view.next_position
        ),
        run_outs=view.run_outs,
        paid=view.paid,
        face_down=tuple((seat, cargo or next(spare_cards)) for seat, cargo in view.face_down),
    )
    hands = view.hands or tuple(
        view.hand if seat == view.seat else _hand(view, seat, spare_cards, spare_contracts)
        for seat in range(len(view.players))
    )
    return State(
        order=order,
        players=view.players,
        hands=hands,
        deck=deck,
        market=view.market,
        contracts=tuple(spare_contracts),
        seen=view.shown,
        first=view.first,
        turn=view.turn,
        phase=view.phase,
        ending=view.ending,
    )


def _hand(view: HaulView, seat: int, cards: Iterator[str], contracts: Iterator[Sighting]) -> Hand:
    known = view.players[seat].known
    held = tuple(islice(contracts, view.contract_counts[seat]))
    offered = tuple(islice(contracts, view.offer_counts[seat]))
    drawing = view.phase == "discard" and view.turn == seat
    return Hand(
        cards=plus(known, islice(cards, view.card_counts[seat] - sum(known))),
        contracts=faces(held),
        offered=faces(offered),
        drawn=tuple(islice(cards, CARDS_DRAWN * drawing)),
        seen=held + offered,
    )
