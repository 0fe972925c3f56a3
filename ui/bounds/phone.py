"""One town's screen, or a watcher's. Taps and keys both come down to the same few picks."""

from rules.bounds.moves import Move, parse
from rules.bounds.state import SEATS, Task
from rules.bounds.view import BoundsView
from rules.bounds.words import task
from ui.bounds import readings
from ui.bounds.focus import Focus
from ui.bounds.keys import key_list
from ui.bounds.markup import spoken
from ui.bounds.panel import TOWNS, Panel
from ui.bounds.parish import Parish
from ui.bounds.selection import Selection, is_choosing, own_marvels, unraised_marvels
from ui.bounds.town import standing_reading, town_title
from ui.bounds.tray import Tray
from ui.live.scene import Scene
from ui.widgets.basics import art, set_attributes
from ui.widgets.controls import Controls


class PhoneBoard:
    def __init__(self, scene: Scene[BoundsView], controls: Controls) -> None:
        self._scene, self._controls = scene, controls
        self._selection = Selection()
        self._open = ""
        seat = scene.view.seat
        self._parish = parish = Parish(scene, opens=True)
        with parish.stage:
            self._tray = None if seat is None else Tray(seat)
            self._panel = Panel()
        with parish.root:
            art(key_list(playable=seat is not None), "bd-aside")
            self._focus = Focus()
        self._openers = {name: town.opener for name, town in zip(TOWNS, parish.towns, strict=True)}
        self._openers |= {pile.name: pile.opener for pile in parish.piles}
        own = seat or 0
        self._panel_keys = {"t": TOWNS[own], "o": TOWNS[1 - own], "l": "shelf", "p": "sold"}
        for key, name in self._panel_keys.items():
            set_attributes(self._openers[name], data_pick=f"open {name}", aria_keyshortcuts=key.upper())
        controls.pick(parish.root, self._pick)
        controls.keys("Escape t o l p" + ("" if seat is None else " Enter b s r 1 2 3 4"), self._press)

    def show(self, scene: Scene[BoundsView]) -> None:
        if not self._parish.is_showing(scene):
            self._scene = scene
            for seat in SEATS:
                name = scene.players[seat].label
                label = (
                    f"{town_title(scene, seat)}, {name}"
                    if seat == scene.view.seat
                    else town_title(scene, seat)
                )
                reading = standing_reading(scene, seat)
                set_attributes(self._openers[TOWNS[seat]], aria_label=label, data_read=reading)
            self._select(self._selection, self._open)

    def suggest(self, move: str) -> None:
        self._select(Selection.of(parse(move)))

    def _select(self, selection: Selection, panel: str = "") -> None:
        scene = self._scene
        self._selection, self._open = selection.kept(scene.view), panel
        self._parish.show(scene, self._selection)
        if self._tray:
            self._tray.show(scene.view, self._selection)
        self._panel.show(scene, panel)
        set_attributes(self._parish.stage, data_covered="" if panel else None)
        for name, opener in self._openers.items():
            set_attributes(opener, aria_expanded=str(name == panel).lower())

    def _pick(self, picked: str) -> None:
        verb, _, what = picked.partition(" ")
        selection = self._selection
        match verb:
            case "open":
                self._select(selection, what if what in self._openers and what != self._open else "")
            case "card":
                self._lift(what)
            case "option":
                self._choose(what)
            case "raise":
                self._begin_raising()
            case "back":
                self._select(Selection(selection.card))
            case "peek":
                self._select(selection._replace(peeking=not selection.peeking))
            case "confirm":
                self._controls.explain("Choose one first.")
            case "play":
                self._play(what)

    def _press(self, key: str) -> None:
        selection = self._selection
        if key in self._panel_keys:
            self._pick(f"open {self._panel_keys[key]}")
        elif self._open:
            self._select(selection)
        elif key == "Escape":
            self._select(Selection())
        elif key == "Enter":
            self._choose_first()
        elif key.isdigit():
            self._raise_by_number(key)
        elif not selection.card:
            self._explain_no_card()
        elif key == "r":
            self._begin_raising()
        elif key in ("b", "s"):
            self._play(str(Move("build" if key == "b" else "sell", selection.card)))

    def _lift(self, card: str) -> None:
        view = self._scene.view
        if is_choosing(view):
            self._explain_no_card()
        elif card in view.board.free_cards():
            self._select(Selection("" if card == self._selection.card else card))
        elif card:
            self._controls.explain("That card is still covered. Take the cards that lie on it first.")
        else:
            self._controls.explain(spoken(readings.FACE_DOWN))

    def _choose(self, option: str) -> None:
        selection = self._selection
        self._select(selection._replace(option="" if option == selection.option else option))
        if self._selection.option:
            self._focus.to_confirm()

    def _choose_first(self) -> None:
        """Enter, with the focus on no button."""
        view = self._scene.view
        if is_choosing(view):
            self._choose(view.options[0])
        elif not self._selection.card and view.board.task is Task.TAKE:
            self._lift(view.board.free_cards()[0])

    def _begin_raising(self) -> None:
        if unraised_marvels(self._scene.view):
            self._select(Selection(self._selection.card, raising=True))
        else:
            self._controls.explain("Your town has no marvel left to raise.")

    def _raise_by_number(self, digit: str) -> None:
        numbered = {str(number): marvel for number, marvel in enumerate(own_marvels(self._scene.view), 1)}
        if not self._selection.raising:
            self._controls.explain("To raise a marvel, lift a card, press R and then the marvel’s number.")
        elif digit in numbered:
            self._play(str(Move("raise", self._selection.card, numbered[digit])))

    def _explain_no_card(self) -> None:
        view = self._scene.view
        self._controls.explain(
            f"First {task(view)}." if is_choosing(view) else "Lift an uncovered card first."
        )

    def _play(self, move: str) -> None:
        """A move that is not legal is sent too: the table's refusal says why."""
        if self._controls.play(move):
            self._select(Selection())
