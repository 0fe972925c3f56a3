"""What a move sounds like."""

from collections.abc import Iterator

from rules.bounds.content import SEASONS
from rules.bounds.moves import parse
from rules.bounds.state import Task
from rules.bounds.view import BoundsView
from rules.protocol import Step
from ui.games.screens import Sound

_OF_VERB: dict[str, Sound] = {
    "draft": "draft",
    "build": "build",
    "sell": "coin",
    "raise": "marvel",
    "insight": "insight",
    "pick": "ruin",
    "start": "start",
}


def sounds(step: Step[BoundsView]) -> Iterator[Sound]:
    before, after = step.before.board, step.after.board
    yield "salvage" if before.task is Task.SALVAGE else _OF_VERB[parse(step.told).verb]
    if after.stone != before.stone:
        yield "march"
    if after.season != before.season or (before.task is Task.DRAFT and after.task is not Task.DRAFT):
        yield SEASONS[after.season]
