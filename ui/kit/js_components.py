"""The few widgets that must run in the browser. Their code is in scripts/."""

from nicegui import ui

from ui.kit.assets import notification_worker
from ui.kit.elements import bind, local
from ui.kit.icons import icon
from ui.kit.model import Source


class Focus(ui.element, component="scripts/focus.js"):
    """Looks after the keyboard's focus inside its parent. `stops` selects what the arrow keys visit.

    A lost focus goes to a heading, where a repeated Enter does nothing, or with `to_stops` to a stop.
    """

    def __init__(self, stops: str, *, to_stops: bool = False) -> None:
        super().__init__()
        bind(self, stops=stops, to_stops=to_stops)

    def move_to(self, selector: str) -> None:
        self.run_method("moveTo", selector)


# A dependency is in every page's import map, so the other scripts need not declare this again.
class Tips(
    ui.element, component="scripts/tips.js", dependencies=["scripts/keeping.js", "scripts/pointer.js"]
):
    """Shows the first tip that this browser has not dismissed, or made a move beside. It may emit "skip"."""

    def __init__(self, tips: Source[list[dict[str, object]]], decision: Source[str]) -> None:
        super().__init__()
        bind(self, tips=tips, decision=decision)


class StayAwake(ui.element, component="scripts/stay_awake.js", dependencies=["scripts/audio.js"]):
    """Keeps the screen on for as long as it is on the page, and readies the sound at the first touch."""


class Sounds(
    ui.element, component="scripts/sounds.js", dependencies=["scripts/synth.js", "scripts/tunes.js"]
):
    """The mute button. A cue is a number and then the names of sounds, and plays whenever it changes."""

    def __init__(self, cue: str | Source[str], *, phone: bool) -> None:
        super().__init__()
        bind(self, cue=cue, is_phone=phone, icons={name: icon(name) for name in ("sound", "muted")})


class TabSignal(ui.element, component="scripts/tab_signal.js", dependencies=["scripts/notifications.js"]):
    """Shows its words, if there are any, in the tab's title and icon, and in a notification on request."""

    SETTING = "notify"

    def __init__(self, words: Source[str]) -> None:
        super().__init__()
        bind(self, words=words, worker=local(notification_worker().path))


class Preference(ui.element, component="scripts/preference.js"):
    """A button for a setting that the browser keeps. One that `notifies` asks for permission first."""

    def __init__(self, setting: str, label: str, *, notifies: bool = False) -> None:
        super().__init__()
        bind(self, setting=setting, label=label, notifies=notifies)


class Bubbles(ui.element, component="scripts/bubbles.js"):
    """Speech bubbles that come and go, unless the browser's setting `muted_by` is on."""

    def __init__(self, *, muted_by: str) -> None:
        super().__init__()
        bind(self, muted_by=muted_by)

    def say(self, name: str, words: str, classes: str) -> None:
        self.run_method("say", name, words, classes)
