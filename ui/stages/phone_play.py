"""A phone during a game: its seat's board, with tips and hints."""

from collections.abc import Iterator
from typing import Any

from nicegui import binding

from ui.live.scene import Scene
from ui.live.visitor import Visitor
from ui.screens import PlayerBoard
from ui.site import Site
from ui.stages.play import Play, is_own_turn
from ui.stages.waiting_room import SECOND_TAB
from ui.widgets.basics import Button, box, text
from ui.widgets.controls import Controls
from ui.widgets.notices import attempt, notify, refusals_shown
from ui.widgets.scripted import Tips


@binding.bindable_dataclass
class HintModel:
    may_ask: bool = False
    move: str = ""
    reason: str = ""


class PhonePlay(Play):
    board: PlayerBoard[Any]

    def __init__(self, site: Site, visitor: Visitor) -> None:
        super().__init__(site, visitor)
        table = visitor.table
        self._hint = hint = HintModel()
        self._decision = ""
        self._thinking = False
        self._is_loading = not visitor.is_connected
        self._controls = Controls(self._root, lambda move, decision: attempt(visitor.play, move, decision))
        self._is_first_game = visitor.seat is not None and not visitor.has_finished_before()
        with self._board_holder:
            self.board = self.screens.phone(visitor.scene(), self._controls)
        with self._advice:
            self._tips = Tips()
            with box("strip hint").bind_visibility_from(hint, "move", bool):
                text(tag="span", role="status", data_testid="hint").bind_text_from(hint, "reason")
                self._controls.tap(Button("Play hint", classes="button primary"), self._play_hint)
        if table.setup.hints_on and visitor.seat is not None:
            with self._extras:
                Button("Hint", self._ask_for_hint).bind_enabled_from(hint, "may_ask")

    def refresh(self) -> None:
        visitor = self.visitor
        if visitor.decision != self._decision:
            self._decision = visitor.decision
            self._controls.show_decision(visitor.decision)
            self._hint.move = self._hint.reason = ""
        super().refresh()
        self._show_advice()
        # Not asked sooner: on a reload, the old page is still open while the new one is built.
        if self._is_loading and visitor.is_connected:
            self._is_loading = False
            if visitor.seat is not None and visitor.table.presence.phone_pages(visitor.browser) > 1:
                notify(SECOND_TAB)

    def sounds(self, scene: Scene[Any], before: Scene[Any]) -> Iterator[str]:
        """Only its own moves and its own turn, so that a room of phones is not a din."""
        seat = self.visitor.seat
        if scene.last and scene.last.seat == seat:
            yield self.screens.sound(scene.last)
        if is_own_turn(scene) and seat not in before.view.waiting:
            yield "turn"

    def _show_advice(self) -> None:
        view = self._shown.view
        self._hint.may_ask = is_own_turn(self._shown) and not self._thinking
        if self._is_first_game:
            self._tips.show(self.game.name, () if self._hint.move else self.screens.tips(view))

    async def _ask_for_hint(self) -> None:
        self._thinking, self._hint.may_ask = True, False
        try:
            with refusals_shown():
                hint = await self.visitor.hint()
                if not self._root.is_deleted:
                    advice = self.game.describe(self.visitor.scene().view, self.game.parse(hint.move))
                    self._hint.move, self._hint.reason = hint.move, f"{advice}. {hint.reason}"
                    self.board.suggest(hint.move)
        finally:
            self._thinking = False
            if not self._root.is_deleted:
                self._show_advice()

    def _play_hint(self) -> None:
        if self._hint.move:
            self._controls.play(self._hint.move)
