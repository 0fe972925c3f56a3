"""What hovering over something, or holding a finger on it, tells: a title, and then lines."""

from functools import cache

from rules.bounds import words
from rules.bounds.edition import Edition
from rules.bounds.effects import Sort
from rules.bounds.view import Quote
from rules.wording import counted

FACE_DOWN = "A hidden card\nIt is turned over as soon as no other card covers it."

PURPOSES: dict[Sort, str] = {
    "yard": "Yards make the rough materials: timber, clay and stone.",
    "craft": "Crafts make the fine materials: glass and linen.",
    "commons": "Commons score points, and break a tie.",
    "study": "Studies each carry a lore mark.",
    "market": "Markets pay coins, lower a price or supply a choice of materials.",
    "watch": "Watches carry banners, which push the boundary stone.",
    "moot-hall": "Moot halls come only in Leaf-fall, and count something for coins or points.",
    "insight": "A second copy of a lore mark earns an insight from the shelf.",
}


@cache
def of_item(edition: Edition, item: str, *, in_a_town: bool = False) -> str:
    """What a card, marvel or insight is, does and costs as printed."""
    printed, sort = edition.items[item], edition.sort_of[item]
    noun = words.SORT_NAMES[sort][0] if item in edition.cards else sort
    cost = "" if sort == "insight" else f"\nCosts {words.cost_text(printed.cost)}."
    does = words.owned_text if in_a_town else words.item_text
    return f"{printed.name} ({noun})\n{does(edition, item)}{cost}"


def with_price(edition: Edition, item: str, quote: Quote | None, *, in_a_town: bool = False) -> str:
    printed, payer = of_item(edition, item, in_a_town=in_a_town), "this town" if in_a_town else "you"
    if not quote:
        return printed
    if quote.link:
        return f"{printed}\nFree for {payer}, with the {quote.link} link."
    return f"{printed}\nPrice for {payer} now: {counted(quote.coins, 'coin') if quote.coins else 'nothing'}."


def of_column(edition: Edition, sort: Sort, items: tuple[str, ...]) -> str:
    lines = [f"{edition.items[item].name}: {words.owned_text(edition, item)}" for item in items]
    return "\n".join((f"{heading(sort)}: {len(items) or 'none'}", *(lines or [PURPOSES[sort]])))


def heading(sort: Sort) -> str:
    return words.SORT_NAMES[sort][1].capitalize()


def of_built(edition: Edition, item: str) -> str:
    """The tooltip of something that a town owns, without its cost."""
    return f"{edition.items[item].name}\n{words.owned_text(edition, item)}"
