"""The receipt and the referee, which run in the browser, and what they have found."""

from functools import cache
from typing import Literal

from nicegui import events, json, ui

from rules.protocol import AnyGame
from ui.kit.assets import Asset, asset
from ui.kit.elements import bind, local
from ui.kit.icons import icon
from ui.kit.model import Source
from ui.tables.session.page_state import PageState
from ui.tables.session.session import Session

# Each folder is in every page's import map, so other scripts need not declare these again.
MODULES = {"referee": "../../../fairness/referee", "receipt": "scripts"}


@cache
def content_asset(game: AnyGame) -> Asset:
    """An edition's map or cards. It is the same for everyone, so it travels apart from any game."""
    return asset(json.dumps(game.content()), "json", "application/json")


class ReceiptKeeper(ui.element, component="scripts/receipt_keeper.js", esm=MODULES):
    def __init__(self, session: Session, page: Source[PageState]) -> None:
        super().__init__()
        self._session = session
        receipt = page.map(lambda state: state.receipt)
        bind(
            self,
            is_phone=page.value.on_phone,
            content_path=page.map(lambda state: state.game).map(lambda game: local(content_asset(game).path)),
            payload=receipt.with_previous().map(lambda change: change[1].since(change[0])),
        )
        self.on("answer", self._hand_in)
        # Two changes in quick succession may reach the browser as the second alone.
        self.on("gap", lambda: bind(self, payload=receipt.value.whole()))

    def _hand_in(self, event: events.GenericEventArguments) -> None:
        if isinstance(answer := event.args, dict):
            pledge, share = str(answer.get("pledge", "")), str(answer.get("share", ""))
            self._session.shuffle.contribute(answer.get("id"), answer.get("attempt"), pledge, share)


class ReceiptView(ui.element, component="scripts/receipt_view.js"):
    """Shows the browser's own verdict, which the server cannot change."""

    def __init__(self, part: Literal["badge", "verdict", "findings"]) -> None:
        super().__init__()
        bind(self, part=part, shields={name: icon(name) for name in ("shield", "shield-good", "shield-bad")})
