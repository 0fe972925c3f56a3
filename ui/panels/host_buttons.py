"""Buttons for the host's controls."""

from collections.abc import Callable
from functools import partial

from ui.errors import Refused
from ui.feeds.scene import Participant
from ui.kit.confirm import confirm
from ui.kit.elements import button
from ui.kit.notices import attempt
from ui.tables.phase import Phase
from ui.tables.session.hosting import Hosting
from ui.tables.session.session import Session

HostAction = Callable[[Hosting], None]


def as_host(session: Session, action: HostAction) -> None:
    attempt(lambda: action(session.hosting()))


def host_button(
    session: Session, label: str, action: HostAction, classes: str = "button", **attributes: object
) -> None:
    button(label, partial(as_host, session, action), classes, **attributes)


def pause_button(session: Session, paused: bool) -> None:
    """A button that only pauses or only resumes, so that a double tap does not undo itself."""
    host_button(session, "Resume" if paused else "Pause", lambda host: host.set_paused(not paused))


def close_button(session: Session, classes: str = "button") -> None:
    def game_under_way() -> str:
        state = session.state()
        return state.game_id if state.phase is Phase.PLAYING else ""

    button("Close table", lambda: confirm_closing(game_under_way, lambda: session.hosting().close()), classes)


def confirm_closing(game_under_way: Callable[[], str], close: Callable[[], None]) -> None:
    """`game_under_way` gives its id, or "". No game is ended that the warning was not about."""
    warned_of = game_under_way()

    def close_as_warned() -> None:
        if game_under_way() not in ("", warned_of):
            raise Refused("A game has just started there, so the table was not closed.")
        close()

    warning = "The game ends for good and its seed is shown." if warned_of else "Its code will stop working."
    confirm("Close the table", warning, close_as_warned)


def deputy_button(session: Session, player: Participant) -> None:
    host_button(
        session,
        "Controls",
        lambda host: host.appoint(None if player.is_deputy else player.name),
        aria_pressed=player.is_deputy,
        aria_label=f"Controls on {player.shown_name}'s phone",
        data_read=f"Controls\nGive {player.shown_name}'s phone the Start, Pause and Rematch buttons.",
    )
