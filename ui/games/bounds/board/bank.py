"""A town's bank of the river, with a building for each of its cards."""

from functools import lru_cache
from operator import itemgetter

from rules.bounds.edition import Edition
from rules.bounds.town import Town
from ui.games.bounds.art import townscape
from ui.games.bounds.art.buildings import building
from ui.games.bounds.art.townscape import Plot
from ui.games.bounds.board import tooltips
from ui.kit.elements import art, box
from ui.kit.markup import div, tag
from ui.kit.model import Source


def bank(town: Source[Town], seat: int) -> None:
    """An element for each row, so that a new building sends only its own."""
    edition = town.value.edition
    rows = town.map(lambda town: _rows(edition, seat, town.owned))
    with box(f"bd-bank bd-bank-{seat} bd-roomy"):
        art(townscape.land(seat))
        for number in range(len(townscape.ROWS)):
            art(rows.map(itemgetter(number)))


def still_bank(town: Town, seat: int) -> str:
    return div(f"bd-bank bd-bank-{seat}", townscape.land(seat), *_rows(town.edition, seat, town.owned))


@lru_cache(maxsize=256)
def _rows(edition: Edition, seat: int, owned: tuple[str, ...]) -> tuple[str, ...]:
    taken = townscape.plots(edition, [item for item in owned if item in edition.cards]).items()
    return tuple(
        _row(edition, seat, number, tuple(built for built in taken if built[0].row == number))
        for number in range(len(townscape.ROWS))
    )


@lru_cache(maxsize=1 << 10)
def _row(edition: Edition, seat: int, number: int, built: tuple[tuple[Plot, str], ...]) -> str:
    """Oldest first. The styles raise the last one out of the ground whenever the row is drawn."""
    buildings = (
        townscape.on_plot(
            seat,
            plot,
            tag("g", "bd-building", building(edition, card), data_read=tooltips.of_built(edition, card)),
        )
        for plot, card in built
    )
    return townscape.layer(townscape.wilds(seat, number, [plot for plot, _ in built]), *buildings)
