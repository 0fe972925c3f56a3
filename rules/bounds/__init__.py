"""Bounds: two towns on one river, for a year of three seasons."""

from typing import Any

from pydantic import TypeAdapter

from rules.bounds import (
    audit,
    deal,
    imagine,
    legal,
    moves,
    narration,
    play,
    refusals,
    scoring,
    state,
    view,
    words,
)
from rules.bounds.content import CONTENT, Content
from rules.protocol import Game


def _content() -> dict[str, Any]:
    content: dict[str, Any] = TypeAdapter(Content).dump_python(CONTENT, mode="json")
    for item in (*content["cards"], *content["marvels"], *content["insights"]):
        item["text"] = words.item_text(item["id"])
    return content


BOUNDS: Game[state.State, moves.Move, view.BoundsView] = Game(
    name="bounds",
    title="Bounds",
    edition=CONTENT.edition,
    player_counts=range(2, 3),
    timer_seconds=60,
    endings={
        "points": "The year is out, and the points decide.",
        "lore": "A town has gathered six different lore marks.",
        "stone": "The boundary stone has reached a town’s gate.",
    },
    content=_content,
    start=deal.start,
    waiting=state.waiting,
    moves=legal.moves,
    play=play.play,
    outcome=scoring.outcome,
    view=view.view,
    imagine=imagine.imagine,
    parse=moves.parse,
    refusal=refusals.refusal,
    default_move=view.default_move,
    tell=moves.tell,
    audit=audit.audit,
    narrate=narration.narrate,
    describe=narration.describe,
    task=words.task,
)
