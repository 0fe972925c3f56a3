"""The lists that a player picks from, as markup."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from html import escape

from rules.haul.content import DEPOT_BONUS
from rules.haul.edition import Edition
from rules.haul.moves import BuildRoad, OpenDepot, price_of
from rules.haul.prospects import Prospect
from rules.haul.words import contract_name, road_name
from rules.wording import counted
from ui.games.haul.board import contracts
from ui.games.haul.board.cards import card, chips
from ui.games.haul.phone.choice import payments, ticked
from ui.games.haul.phone.state import PhoneState
from ui.kit.markup import div, span, tag


def options(state: PhoneState) -> str:
    """What a player who must decide can pick, beyond the market."""
    view = state.view
    if view.phase == "discard":
        return _drawn(state)
    if view.phase != "action":
        return "".join(_offer(state, each) for each in state.prospects if each.contract in view.hand.offered)
    if state.choice.action == "road":
        return _roads(state)
    if state.choice.action == "depot":
        return "".join(_depot(state, move) for move in view.moves if isinstance(move, OpenDepot))
    return ""


def held_contracts(edition: Edition, held: Iterable[Prospect], highlighted: str | None) -> str:
    """The player's contracts, with the undelivered first, since a small phone shows few."""
    rows = "".join(
        _contract(edition, each, contracts.held, each.contract == highlighted)
        for each in sorted(held, key=lambda each: each.status != "open")
    )
    return rows and tag("h2", "eyebrow", "Your contracts") + rows


def _button(pick: str, content: str, classes: str, *, pressed: bool) -> str:
    return tag("button", classes, content, type="button", data_pick=pick, aria_pressed=pressed)


@lru_cache(maxsize=256)  # When one row of a list changes, the others seldom do.
def _contract(
    edition: Edition, prospect: Prospect, docket: Callable[[Edition, Prospect], str], pressed: bool
) -> str:
    content = docket(edition, prospect) + contracts.spoken_way(edition, prospect)
    classes = f"haul-row haul-contract {prospect.status}"
    return _button(f"light {prospect.contract}", content, classes, pressed=pressed)


def _offer(state: PhoneState, prospect: Prospect) -> str:
    edition, id = state.view.edition, prospect.contract
    label = "Keep" + span("spoken", f" {escape(contract_name(edition, id))}")
    tick = _button(f"tick {id}", label, "haul-tick", pressed=id in ticked(state.choice))
    return div("haul-offer", _contract(edition, prospect, contracts.offered, id == state.highlighted), tick)


def _drawn(state: PhoneState) -> str:
    slots = (
        _button(f"drawn {slot}", card(cargo), "haul-slot", pressed=slot in state.choice.slots)
        for slot, cargo in enumerate(state.view.hand.drawn)
    )
    return div("haul-drawn", *slots, role="group", aria_label="The cards drawn: discard one")


def _roads(state: PhoneState) -> str:
    """The roads to pick from: those on a contract's way first, then the longest."""
    edition = state.view.edition
    affordable = {move.road for move in state.view.moves if isinstance(move, BuildRoad)}
    serves = {id: [each.contract for each in state.prospects if id in each.unbuilt] for id in affordable}
    order = sorted(
        serves, key=lambda id: (-len(serves[id]), -edition.roads[id].length, road_name(edition, id))
    )
    return "".join(_road(state, road, serves[road]) for road in order)


def _road(state: PhoneState, road: str, serves: Sequence[str]) -> str:
    edition, ways_to_pay = state.view.edition, payments(state.view, road, state.prospects)
    chosen = next((way for way in ways_to_pay if way == state.choice.move), None)
    note = counted(edition.roads[road].points, "point") + _for(edition, serves, " · for")
    content = contracts.titled(road_name(edition, road), note) + chips((chosen or ways_to_pay[0]).price)
    row = _site(f"road {road}", content, wanted=bool(serves), pressed=bool(chosen))
    if chosen and len(ways_to_pay) > 1:
        ways = (
            _button(f"pay {way}", chips(way.price), "haul-payment", pressed=way == chosen)
            for way in ways_to_pay
        )
        row += div("haul-payments", "Pay with", *ways, role="group", aria_label="Pay with")
    return div("haul-chosen", row) if chosen else row


def _depot(state: PhoneState, move: OpenDepot) -> str:
    edition = state.view.edition
    live = (each.contract for each in state.prospects if each.points > 0)
    serves = [contract for contract in live if move.town in edition.contracts[contract].towns]
    note = "Gives a flatbed" + _for(edition, serves, f" · +{DEPOT_BONUS} on delivering")
    content = contracts.titled(edition.places[move.town].name, note) + chips(price_of(edition, move))
    return _site(f"town {move.town}", content, wanted=bool(serves), pressed=move == state.choice.move)


def _site(pick: str, content: str, *, wanted: bool, pressed: bool) -> str:
    return _button(pick, content, f"haul-row{' wanted' * wanted}", pressed=pressed)


def _for(edition: Edition, served: Sequence[str], lead: str) -> str:
    if len(served) > 1:
        return f"{lead} {len(served)} contracts"
    return f"{lead} {escape(contract_name(edition, served[0]))}" if served else ""
