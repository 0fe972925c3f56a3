"""What each move does."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.haul.cards import SLOT, Deck, minus, plus
from rules.haul.content import CARDS_DRAWN, LATER_OFFER, MARKET_SIZE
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
)
from rules.haul.state import Hand, Phase, Player, State, faces
from rules.protocol import Sighting, unchecked_tuple

_T = TypeVar("_T")


def play(state: State, seat: int, move: Move) -> State:
    """The state after a legal move."""
    return _PLAYS[type(move)](state, seat, move)


def replaced(items: tuple[_T, ...], seat: int, item: _T) -> tuple[_T, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)


# Each move builds its values once and in full: `_replace` costs several times as much.


def _take_market(state: State, seat: int, move: TakeMarket) -> State:
    players, hands, market = [*state.players], [*state.hands], [*state.market]
    trucks, flatbeds, roads, depots, known = players[seat]
    cards, contracts, offered, drawn, seen = hands[seat]
    now_known, held = [*known], [*cards]
    for cargo in move.cards:
        market.remove(cargo)
        now_known[SLOT[cargo]] += 1
        held[SLOT[cargo]] += 1
    refill, deck = state.deck.draw(MARKET_SIZE - len(market), state.order)
    for card in refill:
        market.append(card.face)
    players[seat] = unchecked_tuple(Player, (trucks, flatbeds, roads, depots, tuple(now_known)))
    hands[seat] = unchecked_tuple(Hand, (tuple(held), contracts, offered, drawn, seen))
    return _end_turn(state, tuple(players), tuple(hands), deck, tuple(market), refill)


def _draw_cards(state: State, seat: int, move: DrawCards) -> State:
    drawn, deck = state.deck.draw(CARDS_DRAWN, state.order)
    cards, contracts, offered, _, seen = state.hands[seat]
    if len(drawn) < CARDS_DRAWN:
        hand = Hand(plus(cards, faces(drawn)), contracts, offered, (), seen + drawn)
        return _end_turn(state, state.players, replaced(state.hands, seat, hand), deck)
    hand = unchecked_tuple(Hand, (cards, contracts, offered, faces(drawn), seen + drawn))
    ending = state.ending or (None if deck.cards else "deck")
    return _same_turn(state, replaced(state.hands, seat, hand), deck, state.contracts, "discard", ending)


def _discard(state: State, seat: int, move: Discard) -> State:
    cards, contracts, offered, drawn, seen = state.hands[seat]
    hand = unchecked_tuple(Hand, (minus(plus(cards, drawn), [move.cargo]), contracts, offered, (), seen))
    pile, run_outs, paid, face_down = state.deck
    deck = unchecked_tuple(Deck, (pile, run_outs, paid, (*face_down, (seat, move.cargo))))
    return _end_turn(state, state.players, replaced(state.hands, seat, hand), deck)


def _buy(state: State, seat: int, move: BuildRoad | OpenDepot) -> State:
    players, hands = [*state.players], [*state.hands]
    trucks, flatbeds, roads, depots, known = players[seat]
    if isinstance(move, BuildRoad):
        trucks -= state.edition.roads[move.road].length
        price, flatbeds, roads = move.cards, flatbeds - move.flatbeds, (*roads, move.road)
    else:
        price, flatbeds, depots = (state.edition.ships[move.town],), flatbeds + 1, (*depots, move.town)
    cards, contracts, offered, drawn, seen = hands[seat]
    pile, run_outs, paid, face_down = state.deck
    still_known, held, discards = [*known], [*cards], [*paid]
    for cargo in price:
        slot = SLOT[cargo]
        discards[slot] += 1
        if held[slot]:
            held[slot] -= 1
        if still_known[slot]:
            still_known[slot] -= 1
    players[seat] = unchecked_tuple(Player, (trucks, flatbeds, roads, depots, tuple(still_known)))
    hands[seat] = unchecked_tuple(Hand, (tuple(held), contracts, offered, drawn, seen))
    deck = unchecked_tuple(Deck, (pile, run_outs, tuple(discards), face_down))
    return _end_turn(state, tuple(players), tuple(hands), deck)


def _draw_contracts(state: State, seat: int, move: DrawContracts) -> State:
    offer, pile = state.contracts[:LATER_OFFER], state.contracts[LATER_OFFER:]
    cards, contracts, _, drawn, seen = state.hands[seat]
    hand = unchecked_tuple(
        Hand, (cards, contracts, faces(offer), drawn, (*seen, *[c for c in offer if c not in seen]))
    )
    return _same_turn(state, replaced(state.hands, seat, hand), state.deck, pile, "keep", state.ending)


def _keep(state: State, seat: int, move: Keep) -> State:
    hands, is_opening = [*state.hands], state.phase == "opening"
    cards, contracts, offered, drawn, seen = hands[seat]
    rest = tuple([contract for contract in offered if contract not in move.contracts])
    hands[seat] = unchecked_tuple(Hand, (cards, contracts + move.contracts, rest, drawn, seen))
    if is_opening and not all(hand.contracts for hand in hands):
        return _same_turn(state, tuple(hands), state.deck, state.contracts, "opening", state.ending)
    # What was not kept goes under the pile: in seat order, each seat's in the order dealt.
    returned: tuple[Sighting, ...] = ()
    for each, hand in enumerate(hands):
        if hand.offered:
            returned += tuple(hand.offer_cards())
            hands[each] = unchecked_tuple(Hand, (hand.cards, hand.contracts, (), hand.drawn, hand.seen))
    if is_opening:
        return _same_turn(state, tuple(hands), state.deck, state.contracts + returned, "action", state.ending)
    return _end_turn(state, state.players, tuple(hands), state.deck, returned=returned)


def _pass(state: State, seat: int, move: Pass) -> State:
    return _end_turn(state, state.players, state.hands, state.deck)


_PLAYS: dict[type[Move], Callable[[State, int, Any], State]] = {
    TakeMarket: _take_market,
    DrawCards: _draw_cards,
    Discard: _discard,
    BuildRoad: _buy,
    OpenDepot: _buy,
    DrawContracts: _draw_contracts,
    Keep: _keep,
    Pass: _pass,
}


def _same_turn(
    state: State,
    hands: tuple[Hand, ...],
    deck: Deck,
    pile: tuple[Sighting, ...],
    phase: Phase,
    ending: str | None,
) -> State:
    """The state after a move that does not pass the turn on. `pile` holds the contracts."""
    edition, washed_out, order, players, _, _, market, _, seen, first, turn, _, _ = state
    fields = edition, washed_out, order, players, hands, deck, market, pile, seen, first, turn, phase, ending
    return unchecked_tuple(State, fields)


def _end_turn(
    state: State,
    players: tuple[Player, ...],
    hands: tuple[Hand, ...],
    deck: Deck,
    market: tuple[str, ...] | None = None,
    shown: tuple[Sighting, ...] = (),
    returned: tuple[Sighting, ...] = (),
) -> State:
    """The next turn's state. `shown` are the market's new cards, and `returned` go under the contracts."""
    edition, washed_out, order, _, _, _, old_market, pile, seen, first, turn, _, ending = state
    if ending is None:
        ending = "trucks" if not players[turn].trucks else None if deck.cards else "deck"
    turn = (turn + 1) % len(players)
    phase = "over" if ending and turn == first else "action"
    market, pile, seen = old_market if market is None else market, pile + returned, seen + shown
    fields = edition, washed_out, order, players, hands, deck, market, pile, seen, first, turn, phase, ending
    return unchecked_tuple(State, fields)
