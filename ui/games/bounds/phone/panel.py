"""A town, the shelf or the sold pile in full, over the spread. Unlike a sheet, it leaves the keys working."""

from rules.bounds.view import BoundsView
from ui.games.bounds.board import holdings, tiles, tooltips
from ui.games.bounds.board.bank import still_bank
from ui.games.bounds.board.screen_state import TOWNS, ScreenState
from ui.games.bounds.board.town import town_title
from ui.kit.elements import art, box, text
from ui.kit.icons import icon
from ui.kit.markup import div, tag
from ui.kit.model import Source


def panel(state: Source[ScreenState]) -> None:
    page = state.map(_page)
    title, body = page.map(lambda page: page[0]), page.map(lambda page: page[1])
    with box("bd-panel", data_testid="panel", data_detour="", hidden=title.map(lambda title: not title)):
        with box("bd-panel-head"):
            text(title, tag="h2", id="bd-panel-title")
            back = title.map(lambda title: "" if title else None)
            art(icon("close"), "icon-button", "button", aria_label="Close", data_pick="open", data_back=back)
        art(body, "bd-panel-body", tabindex=0, role="group", aria_labelledby="bd-panel-title", data_stop="")


def _page(state: ScreenState) -> tuple[str, str]:
    view, board = state.view, state.view.board
    match state.panel:
        case "":
            return "", ""
        case "shelf":
            note = tooltips.PURPOSES["insight"] if board.shelf else "The shelf is empty."
            return "The shelf", tag("p", "", note) + tiles.gallery(
                view.edition, board.shelf, "bd-of-insights"
            )
        case "sold":
            note = "Newest first." if board.sold else "No card has been sold."
            cards = tiles.gallery(view.edition, board.sold[::-1], "bd-of-cards")
            return "The sold pile", tag("p", "", note) + cards
    seat = TOWNS.index(state.panel)
    return town_title(state.scene, seat), whole_town(view, seat) + holdings.ledger(board.towns[seat])


def whole_town(view: BoundsView, seat: int) -> str:
    standing = div("bd-standing", holdings.standing(holdings.standing_of(view, seat)))
    return (
        div("bd-summary", standing, div("bd-makes", holdings.makes(view, seat)))
        + still_bank(view.board.towns[seat], seat)
        + div("bd-marvels", holdings.marvels(view, seat))
        + div("bd-cards", holdings.cards(view.board.towns[seat]))
    )
