"""The lines above a game that nobody may miss: alarms, remarks on the deal, and requests for a seat."""

from collections.abc import Sequence
from functools import partial

from ui.live.claiming import approve, ask_for_seat, may_answer, refuse
from ui.live.claims import Claim
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.widgets.basics import Button, box, text
from ui.widgets.notices import attempt


def seat_offers(visitor: Visitor) -> None:
    """A button for each seat that a browser without one may ask for."""
    table = visitor.table
    if visitor.phone and visitor.seat is None and table.phase is Phase.PLAYING:
        for player in table.players:
            if player.away:
                Button(f"Ask for {player.name}'s seat", partial(attempt, ask_for_seat, visitor, player.name))


class Strips:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._holder = box("strips")
        self._shown: object = None

    def refresh(self, problems: Sequence[str] = ()) -> None:
        visitor, table = self._visitor, self._visitor.table
        alarms = [f"A fair-play check failed. {problem}" for problem in problems[:1]]
        alarms += [table.trouble] if table.trouble else []
        claims = [(claim.id, may_answer(visitor, claim)) for claim in table.claims.open]
        if (alarms, claims) == self._shown:
            return
        self._shown = alarms, claims
        with self._holder.clear():
            for alarm in alarms:
                text(alarm, "page-alarm", role="alert", data_testid="alarm")
            if table.setup.remarks:
                text(" ".join(table.setup.remarks), "remark", data_testid="remark")
            for claim in table.claims.open:
                self._request(claim)

    def _request(self, claim: Claim) -> None:
        visitor = self._visitor
        name = visitor.table.setup.seats[claim.seat].name
        with box("strip", role="alert"):
            if claim.browser == visitor.browser and not may_answer(visitor, claim):
                text(f"You asked for {name}'s seat. The host and another player must approve.", tag="span")
                Button("Cancel", partial(attempt, refuse, visitor, claim.id))
            elif may_answer(visitor, claim):
                text(f"A new browser asks for {name}'s seat, and will see that hand.", tag="span")
                Button("Approve", partial(attempt, approve, visitor, claim.id), "button primary")
                Button("Refuse", partial(attempt, refuse, visitor, claim.id))
            else:
                text(
                    f"A new browser asks for {name}'s seat. The host and another player must approve.",
                    tag="span",
                )
