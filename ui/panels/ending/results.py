"""How a game came out."""

from collections.abc import Sequence
from html import escape
from typing import Any

from nicegui import ui

from fairness.record import Record
from rules.mentions import places
from rules.protocol import Outcome
from rules.wording import listed, signed
from ui.feeds.scene import Scene
from ui.games.ending import Ending
from ui.games.name_tag import name_tag
from ui.kit.elements import art, box, text
from ui.kit.markup import div, span, tag


def winner_line(names: Sequence[str], winners: Sequence[int]) -> str:
    return listed([names[seat] for seat in winners]) + (" share the win" if len(winners) > 1 else " wins")


def download_record(record: Record) -> None:
    ui.download.content(
        record.to_json().encode(), f"{record.game}-{record.full_digest[:12]}.json", "application/json"
    )


def score_table(ending: Ending[Any], scene: Scene[Any]) -> None:
    """A card for each player, in the order of their places."""
    outcome: Outcome = scene.view.outcome
    placed, mentions = places(outcome), ending.mentions(scene.view)
    with box("scores", "ol", aria_label="Places"):
        for seat in sorted(range(len(placed)), key=placed.__getitem__):
            looks = f"seat-{scene.players[seat].colour} {'won' if seat in outcome.winners else ''}"
            with box(looks, "li", style=f"--place: {placed[seat]}"):
                art(ending.portrait(scene, seat), "portrait", aria_hidden="true")
                art(span("spoken", "Place ") + str(placed[seat]), "place")
                name_tag(scene.players[seat])
                text(signed(outcome.scores[seat]), "total")
                text(mentions[seat], "mention", "p")
                art("".join(_item(label, points[seat]) for label, points in outcome.breakdown), "items", "dl")


def _item(label: str, points: int) -> str:
    return div("", tag("dt", "", escape(label)), tag("dd", "", signed(points)))
