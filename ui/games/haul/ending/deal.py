"""A whole deal, laid out."""

from collections.abc import Mapping, Sequence
from html import escape

from rules.haul.cards import CARGO_PILES, cargo_of, spelled
from rules.haul.deal import start
from rules.haul.edition import Edition
from rules.haul.state import State, faces
from ui.games.haul.art.floods import floods_in_words
from ui.games.haul.art.pictures import map_to_scroll
from ui.games.haul.board import contracts
from ui.games.haul.board.cards import chips, spread
from ui.games.haul.board.frame import frame
from ui.kit.elements import art
from ui.kit.markup import div, tag


def whole_deal(edition: Edition, piles: Mapping[str, Sequence[str]], players: int) -> None:
    state = start(edition, players, lambda pile, _: tuple(piles[pile]))
    parts = {"The floods": _floods(state)} if state.washed_out else {}
    parts |= {
        "Dealt to each seat": div("haul-seats", *(_seat(state, seat) for seat in range(players))),
        "The market": spread(state.market),
        "The deck, top first": spread(faces(state.deck.cards)),
    }
    if second := piles.get(CARGO_PILES[1]):
        parts["The reshuffled deck, top first"] = spread(map(cargo_of, second))
    parts["The contracts, top first"] = div("haul-dockets", contracts.rows(edition, faces(state.contracts)))
    with frame("haul-deal"):
        art("".join(tag("h3", "", title) + part for title, part in parts.items()), "prose")


def _floods(state: State) -> str:
    words = tag("p", "", escape(floods_in_words(state.edition, state.washed_out)))
    return words + map_to_scroll(state.edition, state.washed_out)


def _seat(state: State, seat: int) -> str:
    hand = state.hands[seat]
    title = tag("b", "", f"Seat {seat + 1}{', who begins' * (seat == state.first)}")
    holdings = tag("p", "", chips(spelled(hand.cards))), contracts.rows(state.edition, hand.offered)
    return div("haul-seat", title, div("haul-holdings", *holdings))
