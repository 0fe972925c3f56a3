"""The lines above a game that nobody may miss: alarms, remarks on the deal, and requests for a seat."""

from functools import partial

from ui.live.claims import Claim
from ui.live.visitor import Visitor
from ui.widgets.basics import Button, box, text
from ui.widgets.notices import attempt


class Strips:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._holder = box("strips")
        self._shown: object = None

    def refresh(self) -> None:
        visitor, table = self._visitor, self._visitor.table
        alarms = [f"A fair-play check failed. {problem}" for problem in visitor.problems()[:1]]
        alarms += [table.trouble] if table.trouble else []
        claims = [(claim.id, visitor.may_answer(claim)) for claim in table.claims.open]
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
        approve = partial(attempt, visitor.answer_claim, claim.id, approve=True)
        refuse = partial(attempt, visitor.answer_claim, claim.id, approve=False)
        with box("strip", role="alert"):
            if claim.browser == visitor.browser and not visitor.may_answer(claim):
                text(f"You asked for {name}'s seat. The host and another player must approve.", tag="span")
                Button("Cancel", refuse)
            elif visitor.may_answer(claim):
                text(f"A new browser asks for {name}'s seat, and will see that hand.", tag="span")
                Button("Approve", approve, "button primary")
                Button("Refuse", refuse)
            else:
                text(
                    f"A new browser asks for {name}'s seat. The host and another player must approve.",
                    tag="span",
                )
