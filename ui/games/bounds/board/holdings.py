"""What a town has, as markup. Every page at a table shows the same, so each part is made only once."""

from functools import cache, lru_cache
from typing import NamedTuple

from bots.bounds.hints.claims import Plan
from rules.bounds.edition import Edition
from rules.bounds.effects import KINDS, MARKS, MATERIALS, SORTS, Kind, Link, Mark, Material, OneOf
from rules.bounds.state import MARKS_TO_WIN
from rules.bounds.town import COINS_PER_POINT, Town
from rules.bounds.view import BoundsView, Quote
from rules.bounds.words import owned_text
from rules.wording import counted, listed
from ui.games.bounds.art import glyphs
from ui.games.bounds.board import tiles, tooltips
from ui.games.bounds.board.plan import Tag, tag_attributes, tag_of
from ui.kit.markup import div, readable, span, tag

_remembered = lru_cache(maxsize=64)


class Standing(NamedTuple):
    coins: int
    coin_points: int
    sale_price: int
    points: int
    marks: int


class Summary(NamedTuple):
    """A town's cards in little room, as markup."""

    signs: str
    tallies: tuple[str, ...]
    """One for each kind."""
    perks: str


def standing_of(view: BoundsView, seat: int) -> Standing:
    town = view.board.towns[seat]
    return Standing(town.coins, town.coin_points, town.sale_price, view.points(seat), town.different_marks)


def marvel_ids(town: Town) -> list[str]:
    """A town's marvels, raised or not, in an order that raising does not change."""
    return [marvel for marvel in town.edition.marvels if marvel in town.unraised or marvel in town.owned]


@_remembered
def standing(now: Standing) -> str:
    purse = f"{counted(now.coins, 'coin')}\nSelling a card brings this town {now.sale_price}."
    score = f"{counted(now.points, 'point')}\n{score_note(now)}"
    lore = f"{counted(now.marks, 'different lore mark')}\n{MARKS_TO_WIN} win at once."
    return (
        readable("bd-purse", purse, glyphs.coins(now.coins).inline)
        + readable("bd-score", score, glyphs.points(now.points).inline)
        + readable("bd-marks", lore, glyphs.icon("sort-study").inline, f"{now.marks}/{MARKS_TO_WIN}")
    )


def score_note(now: Standing) -> str:
    from_coins = f"{now.coin_points} from coins (1 point per {COINS_PER_POINT} coins)"
    return f"The score if the year ended now, with {from_coins}."


def makes(view: BoundsView, seat: int) -> str:
    town = view.board.towns[seat]
    return "".join(_material(m, town.makes(m), view.unit_price(seat, m)) for m in MATERIALS)


def marvels(view: BoundsView, seat: int, fresh: str = "", plan: Plan | None = None) -> str:
    town = view.board.towns[seat]
    quotes = {id: view.quote(seat, id) for id in town.unraised}
    return "".join(
        _marvel(town.edition, id, number, quotes.get(id), id == fresh, tag_of(plan, id))
        for number, id in enumerate(marvel_ids(town), 1)
    )


@_remembered
def summary(town: Town, fresh: str = "") -> Summary:
    """`fresh` has just been gained."""
    tallies = (_tally(town.edition, kind, own := town.of(kind), fresh in own) for kind in KINDS)
    perks = (_perk(town.edition, item, item == fresh) for item in town.owned)
    return Summary(_lore(town.powers.marks) + _links(town.powers.links), tuple(tallies), "".join(perks))


def cards(town: Town) -> str:
    """Lore marks and links, a column of each kind with every card's yield, and insights."""
    columns = (_column(town.edition, kind, town.of(kind)) for kind in KINDS)
    learned = (
        readable("bd-piece", tooltips.of_built(town.edition, id), tiles.tile(town.edition, id))
        for id in town.of("insight")
    )
    return (
        div("bd-signs", summary(town).signs)
        + div("bd-columns", *columns)
        + div("bd-gallery bd-learned", *learned)
    )


def ledger(town: Town) -> str:
    """Everything that a town owns, by name and in words."""
    owned = (item for sort in SORTS for item in town.of(sort))
    return tag("ul", "bd-ledger", *(_entry(town.edition, item) for item in owned))


def _entry(edition: Edition, id: str) -> str:
    item = edition.items[id]
    return tag(
        "li", "", tiles.chip(edition, id), span("", tag("b", "", item.name), " ", owned_text(edition, id))
    )


@_remembered
def _material(material: Material, made: int, price: int) -> str:
    buys = f"buys more at {counted(price, 'coin')} each"
    tooltip = f"{material.capitalize()}\nThis town makes {made or 'none'}, and {buys}."
    count = span("bd-count", glyphs.pieces([material]).inline, str(made))
    return readable(
        f"bd-material{' bd-none' * (not made)}", tooltip, count, span("bd-buys", f"buy at {price}")
    )


@_remembered
def _marvel(
    edition: Edition, id: str, number: int, quote: Quote | None, fresh: bool, part: Tag | None
) -> str:
    classes, tile = f"bd-piece{' bd-fresh' * fresh}", tiles.tile(edition, id)
    tooltip = tooltips.with_price(edition, id, quote, in_a_town=True)
    if not quote:
        return readable(f"{classes} bd-raised", f"{tooltip}\nRaised.", tile)
    attributes = tiles.price_tag(quote) | tag_attributes(part)
    return readable(classes, tooltip, tile, tag("kbd", "", str(number)), **attributes)


def _column(edition: Edition, kind: Kind, built: tuple[str, ...]) -> str:
    chips = (tiles.chip(edition, card) for card in built)
    return readable(
        f"bd-column bd-{kind}", tooltips.of_column(edition, kind, built), _head(kind, built), *chips
    )


@lru_cache(maxsize=256)
def _tally(edition: Edition, kind: Kind, built: tuple[str, ...], fresh: bool) -> str:
    """A column squared up into a pile, of which only the cards' edges show."""
    classes = f"bd-column bd-{kind}{' bd-fresh' * fresh}"
    return readable(
        classes, tooltips.of_column(edition, kind, built), _head(kind, built), tag("i") * len(built)
    )


def _head(kind: Kind, built: tuple[str, ...]) -> str:
    return span("bd-column-head", glyphs.icon(f"sort-{kind}").inline, str(len(built) or ""))


@cache
def _perk(edition: Edition, id: str, fresh: bool) -> str:
    """An insight, or a card that goes on doing something which none of the town's counts shows."""
    chooses = any(isinstance(effect, OneOf) for effect in edition.items[id].effects)
    if id in edition.marvels or not (id in edition.insights or chooses or edition.sort_of[id] == "moot-hall"):
        return ""
    return readable("bd-fresh" * fresh, tooltips.of_built(edition, id), tiles.chip(edition, id))


@_remembered
def _lore(held: tuple[Mark, ...]) -> str:
    have = listed([mark for mark in MARKS if mark in held]) or "none yet"
    tooltip = f"Lore marks\nThis town has {have}.\n{MARKS_TO_WIN} different marks win at once."
    marks = (span("" if mark in held else "bd-none", glyphs.icon(f"mark-{mark}").inline) for mark in MARKS)
    return readable("bd-lore", tooltip, *marks, f"{len(set(held))}/{MARKS_TO_WIN}")


@_remembered
def _links(held: tuple[Link, ...]) -> str:
    links = sorted(set(held))
    tooltip = f"Links\nA card that asks for the {listed(links, 'or')} link is free for this town."
    signs = glyphs.row((glyphs.icon(f"link-{link}") for link in links), 2)
    return readable("bd-links", tooltip, signs.inline) if links else ""
