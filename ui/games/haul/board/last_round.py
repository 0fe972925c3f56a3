"""The banner that warns of the end. It is quiet, and says how near that is, until the last round."""

from typing import NamedTuple

from rules.haul.closing import finishers, is_end_near, may_be_last_turn
from rules.haul.content import LONGEST_ROAD
from rules.haul.narration import narrate_ending
from rules.haul.view import HaulView
from rules.wording import counted
from ui.feeds.scene import Scene
from ui.kit.elements import box, text
from ui.kit.model import Source


class Notice(NamedTuple):
    title: str
    cause: str
    order: str
    """Says who plays last."""
    is_loud: bool = False


def last_round(scene: Source[Scene[HaulView]]) -> None:
    notice = scene.map(lambda scene: end_notice(scene) or Notice("", "", ""))
    classes = notice.map(lambda notice: "haul-last-round" if notice.is_loud else "haul-last-round quiet")
    with box(classes, data_testid="last-round", hidden=notice.map(lambda notice: not notice.title)):
        text(notice.map(lambda notice: notice.title), tag="b")
        text(notice.map(lambda notice: notice.cause), "cause", "span")
        text(notice.map(lambda notice: notice.order), "order", "span")


def end_notice(scene: Scene[HaulView]) -> Notice | None:
    view = scene.view
    if not (view.last_round or is_end_near(view)):
        return None
    names = [player.label for player in scene.players]
    order = "You play last." if view.last_seat == view.seat else f"{names[view.last_seat]} plays last."
    if view.last_round:
        return Notice("Last round", narrate_ending(view, names), order, is_loud=True)
    is_close = view.turn == view.seat and may_be_last_turn(view)
    seats = finishers(view) if is_close else range(len(names))
    seat = min(seats, key=lambda seat: view.players[seat].trucks, default=None)
    if seat is None or (trucks := view.players[seat].trucks) > LONGEST_ROAD:
        cause = _cards_left(view)
    else:
        cause = (
            f"{'You have' if seat == view.seat else f'{names[seat]} has'} {counted(trucks, 'truck')} left."
        )
    return Notice("May end this round" if is_close else "End is near", cause, order)


def _cards_left(view: HaulView) -> str:
    if view.reshuffled or not view.discards_size:
        return f"The last deck has {counted(view.deck_size, 'card')} left."
    return f"The deck and the discards have {view.deck_size + view.discards_size} cards left."
