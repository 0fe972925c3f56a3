"""How to play: an illustrated guide drawn from the real content, then the details and every card."""

from functools import cache

from rules.bounds import EDITIONS
from rules.bounds import GAME as BOUNDS
from rules.bounds.content import SEASONS, Card
from rules.bounds.edition import Edition
from rules.bounds.effects import KINDS, MARKS, MATERIALS, Effect
from rules.bounds.payment import BANK_PRICE
from rules.bounds.state import DRAFT_SET, MARKS_TO_WIN, MOST_MARVELS, SEATS, SHELF_SIZE
from rules.bounds.stone import GATE, TOLLS
from rules.bounds.town import COINS_PER_POINT, SALE_PRICE, STARTING_COINS
from rules.bounds.words import SEASON_NAMES, cost_text, effect_text
from rules.wording import counted, listed
from ui.games.bounds.art import glyphs, track
from ui.games.bounds.art.symbols import picture
from ui.games.bounds.board import tooltips
from ui.games.bounds.board.frame import frame
from ui.games.bounds.board.spread import laid_out
from ui.games.bounds.board.tiles import gallery, readable_tile
from ui.games.bounds.phone.keys import key_list
from ui.kit.elements import art
from ui.kit.markup import div, span, tag


def guide(number: int) -> None:
    with frame(""):
        art(_markup(EDITIONS[number]), "bd-page")


@cache
def _markup(edition: Edition) -> str:
    chapters = {
        "Three ways to win": _aims(),
        "On your turn, take one card": _turn(edition),
        "Paying": _paying(edition),
        "Seven kinds of card": _kinds(edition),
        "Lore and the boundary stone": _lore_and_stone(),
        "The details": _details(),
        "Reading the icons": _icons(edition),
        "With a keyboard": key_list(),
        "The marvels": gallery(edition, edition.marvels, "bd-of-marvels"),
        "The insights": gallery(edition, edition.insights, "bd-of-insights"),
    }
    for season, name in zip(SEASONS, SEASON_NAMES, strict=True):
        cards = [card.id for card in edition.cards.values() if card.season == season]
        chapters[f"The cards of {name}"] = gallery(edition, cards, "bd-of-cards")
    return "".join(tag("section", "", tag("h2", "", title), body) for title, body in chapters.items())


def _aims() -> str:
    marks = glyphs.row(glyphs.icon(f"mark-{mark}") for mark in MARKS[:MARKS_TO_WIN])
    return _p(f"You each run a town on one river, for three seasons: {listed(SEASON_NAMES)}.") + div(
        "bd-notes",
        _note(
            glyphs.row(map(glyphs.points, (2, 5, 8))).inline,
            "Prosperity",
            "Have the most points when the year is out.",
        ),
        _note(marks.inline, "Learning", f"Gather {MARKS_TO_WIN} different lore marks, and win at once."),
        _note(
            glyphs.banners(3).inline,
            "The boundary",
            "Push the stone to the other town’s gate, and win at once.",
        ),
    )


def _turn(edition: Edition) -> str:
    thaw = edition.piles[SEASONS[0]]
    # A stride through the pile shows cards of every kind.
    faces = [
        thaw[7 * n % len(thaw)] if slot.face_up else None for n, slot in enumerate(edition.shapes[0].slots)
    ]
    return _beside(
        laid_out(edition, 0, faces),
        _p(f"Take an {_b('uncovered')} card, one that no other lies on, and do one thing with it."),
        _note(
            glyphs.icon("sort-commons").inline, "Build it", "Pay its cost. It stays in your town for good."
        ),
        _note(
            glyphs.coins(SALE_PRICE).inline,
            "Sell it",
            f"Take {SALE_PRICE} coins, and 1 more for each market you own.",
        ),
        _note(
            glyphs.icon("sort-marvel").inline,
            "Raise a marvel",
            "Tuck the card under one of your marvels, and pay the marvel’s cost.",
        ),
        _p("What you take uncovers cards for the other town. A hidden card turns over once it is uncovered."),
    )


def _paying(edition: Edition) -> str:
    pair, links = _link_example(edition)
    materials = ", ".join(
        span("bd-term", glyphs.pieces([material]).inline, material) for material in MATERIALS
    )
    return _beside(
        div("bd-pair", *(readable_tile(edition, card.id) for card in pair)),
        _p(
            "A card’s top band shows what it gives you. The line below is its cost, in coins and in"
            f" {materials}."
        ),
        _p(
            f"What your town makes is {_b('never used up')}: it counts toward every cost. Each piece that"
            f" you lack is bought for {BANK_PRICE} coins, plus 1 for each such piece that the other town’s"
            " yards and crafts make."
        ),
        links,
        _p("You never have to work it out: each uncovered card shows its lowest price for you."),
    )


def _link_example(edition: Edition) -> tuple[tuple[Card, ...], str]:
    """Two cards, and what their link does, if the edition has links."""
    cards = edition.content.cards
    later = next((card for card in cards if card.free_with and card.cost.materials), None)
    if not later:
        return cards[:2], ""
    earlier = next(card for card in cards if card.link == later.free_with)
    sign = glyphs.icon(f"link-{earlier.link}").inline
    return (earlier, later), _p(
        f"{_b('Links')} build for nothing. {later.name} costs {cost_text(later.cost)}, but is free if you"
        f" own {earlier.name}, with its {sign} {earlier.link}."
    )


def _kinds(edition: Edition) -> str:
    firsts = {card.kind: card.id for card in reversed(edition.content.cards)}
    notes = (
        _note(readable_tile(edition, firsts[kind]), tooltips.heading(kind), tooltips.PURPOSES[kind])
        for kind in KINDS
        if kind in firsts
    )
    return div("bd-notes bd-kinds", *notes)


def _lore_and_stone() -> str:
    banks = track.gates_and_tolls(SEATS, (TOLLS, TOLLS))
    river = div("bd-track", div("", track.riverbed()), div("", banks), div("bd-stone", picture("stone")))
    tolls = listed([f"{counted(toll.coins, 'coin')} at step {toll.step}" for toll in TOLLS])
    return (
        _p(" ".join(span("bd-term", glyphs.icon(f"mark-{mark}").inline, mark) for mark in MARKS))
        + _p(f"{tooltips.PURPOSES['insight']} {MARKS_TO_WIN} different marks win the game.")
        + river
        + _p(
            f"Each banner pushes the stone one step away from you, and step {GATE} is the gate. The town on"
            f" whose side it stands pays each toll once: {tolls}. At the year’s end, the town that pushed it"
            " scores the points shown under it."
        )
    )


def _details() -> str:
    details = (
        f"Each town starts with {STARTING_COINS} coins. The shelf holds {SHELF_SIZE} insights; the rest are"
        " in the box.",
        f"First you draft marvels from two sets of {DRAFT_SET}. One town takes one, the other takes two, and"
        " the last goes to the first town. For the second set you swap places. Whoever drafted first opens"
        " the year.",
        f"Once {MOST_MARVELS} marvels stand in all, the last one leaves the game.",
        "A source of one of several materials gives one piece toward each cost. It never raises the other"
        " town’s prices.",
        "A town that cannot pay a toll in full pays all that it has.",
        "When a spread is empty, the town on whose side the stone stands chooses who starts the next"
        " season. With the stone at the middle, the town that took the last card chooses.",
        "The written rules call an uncovered card “free”. On the screens, “free” means “costs nothing”.",
        "Extra turns do not stack, and one earned with a season’s last card is lost.",
        f"At the end, count cards, marvels, insights, the stone, and 1 point for every {COINS_PER_POINT}"
        " coins. A tie goes to more points from commons. If that is level too, the win is shared.",
        f"Each choice has {BOUNDS.timer_seconds} seconds, unless the host changes that. Then the table"
        " plays what you have selected. With nothing selected, it builds a card that costs you nothing,"
        " or else sells one.",
        "Hover over a card, marvel, column or insight, or hold a finger on it, to read it.",
    )
    return tag("ul", "", *(tag("li", "", detail) for detail in details))


def _icons(edition: Edition) -> str:
    """The first example of each sort of effect."""
    examples: dict[object, Effect] = {}
    for effect in (effect for item in edition.items.values() for effect in item.effects):
        examples.setdefault((effect.do, getattr(effect, "event", ""), getattr(effect, "whose", "")), effect)
    entries = (
        tag("li", "", span("bd-chip", glyphs.effect(effect).inline), span("", effect_text(effect)))
        for effect in examples.values()
    )
    return tag("ul", "bd-ledger", *entries)


def _p(words: str) -> str:
    return tag("p", "", words)


def _b(words: str) -> str:
    return tag("b", "", words)


def _note(sign: str, title: str, words: str) -> str:
    return div("bd-note", div("bd-note-sign", sign), div("", tag("h3", "", title), _p(words)))


def _beside(figure: str, *words: str) -> str:
    return div("bd-beside", figure, div("stack", *words))
