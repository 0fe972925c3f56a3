"""Asking for an absent player's seat, and answering those who ask."""

from ui.live.claims import Claim
from ui.live.errors import Refused
from ui.live.table import Phase
from ui.live.visitor import Visitor


def ask_for_seat(visitor: Visitor, name: str) -> None:
    table = visitor.table
    table.require(Phase.PLAYING)
    seat = table.setup.seat_named(name)
    if table.setup.seat_of(visitor.browser) is not None:
        raise Refused("This browser already has a seat.")
    if not table.is_away(seat):
        raise Refused(f"{name} is at the table.")
    table.claims.ask(seat, visitor.browser)
    table.announce()


def may_answer(visitor: Visitor, claim: Claim) -> bool:
    return _has_a_say(visitor) and visitor.browser not in claim.approvals


def approve(visitor: Visitor, claim_id: str) -> None:
    table, setup = visitor.table, visitor.table.setup
    claim = table.claims.named(claim_id)
    _require_a_say(visitor)
    claim.approvals.add(visitor.browser)
    here = [browser for seat, browser in setup.people.items() if not table.is_away(seat)]
    if claim.is_granted({setup.host, setup.deputy or setup.host}, here):
        moved = setup.with_seat(claim.seat, browser=claim.browser, bot=None)
        table.revise(
            moved, f"{setup.seats[claim.seat].name}'s seat has moved to another browser.", claim.seat
        )
        table.claims.withdraw(claim.browser)
    table.announce()


def refuse(visitor: Visitor, claim_id: str) -> None:
    """Whoever asked may also take the request back."""
    claim = visitor.table.claims.named(claim_id)
    if claim.browser != visitor.browser:
        _require_a_say(visitor)
    visitor.table.claims.withdraw(claim.browser)
    visitor.table.announce()


def _has_a_say(visitor: Visitor) -> bool:
    return visitor.has_controls or visitor.seat is not None


def _require_a_say(visitor: Visitor) -> None:
    if not _has_a_say(visitor):
        raise Refused("Only the host and the players can answer that.")
