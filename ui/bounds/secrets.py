"""Both towns as they stand, and the one thing that a town keeps to itself: what it drew from the box."""

from collections.abc import Sequence

from rules.bounds.view import BoundsView
from ui.bounds.art.sprite import sprite
from ui.bounds.markup import tag
from ui.bounds.panel import whole_town
from ui.bounds.tiles import gallery
from ui.live.scene import Player
from ui.widgets.basics import art, box
from ui.widgets.name_tag import NameTag


def show_secrets(views: Sequence[BoundsView], players: Sequence[Player]) -> None:
    with box("bounds bd-page bd-towns"):
        art(sprite(), "bd-backdrop")
        for seat, (view, player) in enumerate(zip(views, players, strict=True)):
            with box(f"bd-final seat-{player.colour}"):
                NameTag(player)
                drawn = tag("p", "eyebrow", "Drawn from the box") + gallery(view.drawn, "bd-of-insights")
                art(whole_town(view, seat) + (drawn if view.drawn else ""), "bd-whole")
