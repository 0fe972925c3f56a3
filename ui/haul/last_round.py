"""The banner that warns of the end."""

from nicegui import binding

from rules.haul.view import View
from rules.haul.words import ENDINGS
from ui.live.scene import Scene
from ui.widgets.basics import box, text


@binding.bindable_dataclass
class LastRoundModel:
    cause: str = ""
    order: str = ""


class LastRound:
    def __init__(self) -> None:
        self._model = model = LastRoundModel()
        with box("haul-last-round", data_testid="last-round").bind_visibility_from(model, "cause", bool):
            text("Last round", tag="b")
            text("", "cause", "span").bind_text_from(model, "cause")
            text("", "order", "span").bind_text_from(model, "order")

    def show(self, scene: Scene[View]) -> None:
        view = scene.view
        if view.last_round and view.ending:
            last = (
                "You play" if view.last_seat == view.seat else f"{scene.players[view.last_seat].label} plays"
            )
            self._model.cause, self._model.order = ENDINGS[view.ending], f"{last} last."
        else:
            self._model.cause = ""
