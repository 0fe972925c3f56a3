"""What stands between the turns of those who share a screen."""

from functools import partial

from ui.feeds.scene import Participant
from ui.games.emblems import emblem
from ui.kit.elements import art, box, button, text
from ui.kit.js_components import Focus
from ui.kit.notices import attempt
from ui.tables.session.page_state import PageState
from ui.tables.session.session import Session


def lookers(state: PageState) -> list[Participant]:
    """Those who may lift the cover."""
    return [state.players[seat] for seat in state.may_look]


def covered_for(state: PageState) -> Participant | None:
    """Who must lift the cover before play can go on."""
    awaited = (seat for seat in state.may_look if seat in state.dealt_scene.view.waiting)
    return next((state.players[seat] for seat in awaited), None)


def cover(session: Session, state: PageState, player: Participant) -> None:
    name, has_hands = player.shown_name, not state.game.shows_secret
    with box(f"hand-cover seat-{player.colour}", data_testid="cover"):
        art(emblem(player.colour), "hand-cover-emblem")
        text(f"Pass to {name}" if state.on_phone else f"For {name} alone", tag="h2", role="status")
        text("Everyone else, look away.", tag="p")
        lift = partial(attempt, session.play.lift_cover, player.name)
        button(f"I am {name}: show {'my hand' if has_hands else 'me'}", lift, "button large")
        Focus("button")


def looks_while_waiting(session: Session, state: PageState) -> None:
    with box("banner looks"):
        text("While you wait, look at", tag="span")
        for player in lookers(state):
            button(f"{player.shown_name}'s hand", partial(attempt, session.play.lift_cover, player.name))


def cover_button(session: Session, player: Participant) -> None:
    with box("banner own-hand"):
        text(f"Only {player.shown_name} should look.", tag="span")
        button("Cover it", session.play.lower_cover)
