"""Full states that fit a view."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from rules.haul.cards import CARGO_PILES, Cards, Deck, plus, spelled
from rules.haul.content import CARDS_DRAWN
from rules.haul.state import Hand, State, faces, full_deck
from rules.haul.view import HaulView
from rules.protocol import Order, RandomOrder, Sighting, sightings


def imagine(view: HaulView, rng: Random) -> State:
    """A state with this view, in which everything unknown is drawn at random."""
    cards = spelled(unseen_cards(view))
    rng.shuffle(cards)
    seen = {card.face: card for card in view.hand.seen if card.pile == "contracts"}
    held = {c for hand in view.hands or [view.hand] for c in hand.contracts + hand.offered}
    unseen = [
        contract for contract in view.edition.contracts if contract not in seen and contract not in held
    ]
    rng.shuffle(unseen)
    free = sorted(set(range(len(view.edition.contracts))) - {card.position for card in seen.values()})
    # What the viewer turned down is most likely still at the bottom of the pile.
    contracts = [Sighting("contracts", *pair) for pair in zip(free, unseen, strict=False)]
    contracts += [card for card in seen.values() if card.face not in held]
    return _filled_in(view, iter(cards), iter(contracts), RandomOrder(rng.getrandbits(64)))


def unseen_cards(view: HaulView) -> Cards:
    """The cargo cards that the viewer cannot place."""
    loose = (*view.market, *view.hand.drawn, *(cargo for _, cargo in view.face_down if cargo))
    in_hand = [hand.cards for hand in view.hands] or [
        view.hand.cards if seat == view.seat else player.known for seat, player in enumerate(view.players)
    ]
    placed = zip(full_deck(view.edition, len(view.players)), plus(view.paid, loose), *in_hand, strict=True)
    return tuple(total - sum(counts) for total, *counts in placed)


def _filled_in(view: HaulView, cards: Iterator[str], contracts: Iterator[Sighting], order: Order) -> State:
    """The state in which the hidden places hold these: the deck first, and the contract pile last."""
    deck = sightings(CARGO_PILES[view.reshuffled], islice(cards, view.deck_size), view.next_position)
    face_down = tuple((seat, cargo or next(cards)) for seat, cargo in view.face_down)
    hands = view.hands or tuple(
        view.hand if seat == view.seat else _rival_hand(view, seat, cards, contracts)
        for seat in range(len(view.players))
    )
    return state_behind(view, Deck(deck, view.run_outs, view.paid, face_down), hands, tuple(contracts), order)


def state_behind(
    view: HaulView, deck: Deck, hands: tuple[Hand, ...], contracts: tuple[Sighting, ...], order: Order
) -> State:
    return State(
        edition=view.edition,
        washed_out=view.washed_out,
        order=order,
        players=view.players,
        hands=hands,
        deck=deck,
        market=view.market,
        contracts=contracts,
        seen=view.shown,
        first=view.first,
        turn=view.turn,
        phase=view.phase,
        ending=view.ending,
    )


def _rival_hand(view: HaulView, seat: int, cards: Iterator[str], contracts: Iterator[Sighting]) -> Hand:
    known = view.players[seat].known
    held = tuple(islice(contracts, view.contract_counts[seat]))
    offered = tuple(islice(contracts, view.offer_counts[seat]))
    drawn = CARDS_DRAWN if view.phase == "discard" and view.turn == seat else 0
    return Hand(
        cards=plus(known, islice(cards, view.card_counts[seat] - sum(known))),
        contracts=faces(held),
        offered=faces(offered),
        drawn=tuple(islice(cards, drawn)),
        seen=held + offered,
    )
