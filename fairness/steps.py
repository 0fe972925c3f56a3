"""What a browser's referee is told of the deal and of each move."""

from pydantic_core import to_json

from fairness.record import Result, TakeBack
from rules.protocol import AnyGame, View


def step_json(
    game: AnyGame, view: View, line: str | None = None, before: View | None = None, by: str | None = None
) -> str:
    """One line of JSON, the `Step` of referee/referee.js. The deal has no `line` and no view `before`."""
    seen = before.seen if before else ()
    known = None if view.seen == seen else set(seen)
    step = {
        "line": line,
        "seen": [] if known is None else [card for card in view.seen if card not in known],
        "counts": game.counts(view) if game.counts else {},
        "waiting": view.waiting,
        "choices": len(view.moves),
        "result": view.outcome and Result.of(view.outcome),
    }
    return to_json(step | {"by": by} if by else step).decode()


def take_back_json(take_back: TakeBack) -> str:
    """The step that tells of a take-back. It leaves out the moves undone, whose words may be secret."""
    return to_json({"takeBack": take_back.model_dump(exclude={"undone"})}).decode()
