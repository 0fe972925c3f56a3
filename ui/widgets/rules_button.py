"""The rules, one tap away."""

from ui.art.icons import icon
from ui.games import SCREENS
from ui.live.table import Table
from ui.widgets.basics import Button, art, box
from ui.widgets.sheet import page_sheet


def show_rules(table: Table) -> None:
    game = table.setup.game
    with page_sheet().showing(f"How to play {game.title}", "wide"), box("prose"):
        SCREENS[game.name].rules()


def rules_icon(table: Table) -> None:
    with Button("", lambda: show_rules(table), "icon-button", aria_label="Rules", data_read="Rules"):
        art(icon("rules"), tag="span")
