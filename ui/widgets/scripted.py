"""The few widgets that must run in the browser. Their code is in ui/scripts."""

from collections.abc import Callable, Iterable

from nicegui import events, json, ui

from ui.art.icons import icon
from ui.live.statement import statement
from ui.live.visitor import Visitor
from ui.screens import Tip
from ui.widgets.basics import set_attributes

# A dependency is in every page's import map, so the other scripts need not declare these again.
MODULES = ("../scripts/keeping.js", "../scripts/receipt.js", "../scripts/sha256.js")


class ReceiptKeeper(ui.element, component="../scripts/receipt_keeper.js", dependencies=MODULES):
    def __init__(self, visitor: Visitor, on_alarm: Callable[[], None]) -> None:
        super().__init__()
        self._visitor = visitor
        self._on_alarm = on_alarm
        self.on("answer", self._hand_in)
        self.on("alarm", self._note_alarm)
        self.refresh()

    def refresh(self) -> None:
        set_attributes(self, statement=json.dumps(statement(self._visitor)))

    def _hand_in(self, event: events.GenericEventArguments) -> None:
        if isinstance(answer := event.args, dict):
            pledge, share = str(answer.get("pledge", "")), str(answer.get("share", ""))
            self._visitor.contribute(answer.get("id"), answer.get("attempt"), pledge, share)

    def _note_alarm(self, event: events.GenericEventArguments) -> None:
        self._visitor.receipt_objects_to = str(event.args)
        self._on_alarm()


class ReceiptFindings(ui.element, component="../scripts/receipt_findings.js"):
    pass


class Focus(ui.element, component="../scripts/focus.js"):
    """Looks after the keyboard's focus inside its parent. `stops` selects what the arrow keys visit."""

    def __init__(self, stops: str) -> None:
        super().__init__()
        set_attributes(self, stops=stops)

    def move_to(self, selector: str) -> None:
        self.run_method("moveTo", selector)


class Tips(ui.element, component="../scripts/tips.js"):
    def __init__(self) -> None:
        super().__init__()
        self.show("", ())

    def show(self, game: str, tips: Iterable[Tip]) -> None:
        set_attributes(self, tips=tuple((f"{game}/{tip.key}", tip.text) for tip in tips))


class Sounds(ui.element, component="../scripts/sounds.js"):
    def __init__(self, *, phone: bool, opening: str = "") -> None:
        super().__init__()
        self._played = 0
        set_attributes(
            self,
            cue=f"0 {opening}".strip(),
            is_phone=phone,
            icons={name: icon(name) for name in ("sound", "muted")},
        )

    def play(self, names: Iterable[str]) -> None:
        if cue := " ".join(names):
            self._played += 1
            set_attributes(self, cue=f"{self._played} {cue}")
