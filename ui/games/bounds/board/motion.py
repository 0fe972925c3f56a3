"""What the browser needs to act a move out. Every move of Bounds is made in the open."""

from rules.bounds.moves import parse
from rules.bounds.state import Task
from rules.bounds.view import BoundsView
from rules.protocol import Step
from ui.feeds.scene import Scene
from ui.games.bounds.board import tiles
from ui.games.motion import Motion
from ui.kit.model import Source


class BoundsMotion(Motion, component="bounds_motion.js"):
    def __init__(self, scene: Source[Scene[BoundsView]]) -> None:
        super().__init__(scene, _happenings)


def _happenings(step: Step[BoundsView]) -> dict[str, object]:
    before, after = step.before.board, step.after.board
    opens_thaw = before.task is Task.DRAFT and after.task is not Task.DRAFT
    verb, target, _ = parse(step.told)
    opens_season = opens_thaw or after.season != before.season
    # The board keeps the face of a card that was taken from the spread, unless it was a season's last.
    is_off_the_board = verb in ("draft", "insight", "pick") or (opens_season and verb in ("build", "sell"))
    return {
        "seat": step.seat,
        "verb": verb,
        "task": before.task,
        "chosen": tiles.tile(step.after.edition, target) if is_off_the_board else None,
        "coins": [now.coins - was.coins for was, now in zip(before.towns, after.towns, strict=True)],
        "opensSeason": opens_season,
    }
