"""How to play, illustrated from the real map."""

from collections.abc import Iterable
from functools import cache, partial
from html import escape

from rules.haul import content as rule
from rules.haul.content import CARGOES, FLATBED, ROAD_POINTS
from rules.haul.edition import Edition
from rules.haul.words import road_name, road_price
from rules.wording import listed
from ui.games.haul.art.floods import at_risk
from ui.games.haul.art.pictures import map_to_scroll
from ui.games.haul.art.pieces import glow
from ui.games.haul.art.scenery import scenery
from ui.games.haul.art.symbols import icon
from ui.games.haul.board import contracts
from ui.games.haul.board.cards import spread
from ui.games.haul.board.frame import frame
from ui.games.haul.board.players import COUNTS
from ui.games.haul.learning import examples
from ui.kit.elements import art
from ui.kit.markup import div, span, tag

_b, _h2, _h3, _p = (partial(tag, name, "") for name in ("b", "h2", "h3", "p"))


def how_to_play(edition: Edition) -> None:
    with frame("haul-guide"):
        art(_markup(edition), "prose")


@cache
def _markup(edition: Edition) -> str:
    lessons = _aim(edition) + _turn(edition) + _tolls(edition) + _floods(edition) + _end()
    return lessons + _details(edition) + _whole_map(edition)


def _aim(edition: Edition) -> str:
    return _h2("Join your towns") + _lesson(
        examples.contract(edition),
        f"Your trucking firm holds secret {_b('contracts')}. Each names two towns. Join them with roads "
        "by the end of the game and you score its points. Fail, and you lose half as many.",
        f"You begin with {rule.FIRST_CARDS} cargo cards and {rule.FIRST_OFFER} contracts, and keep at least "
        f"{rule.FIRST_KEEP} of the contracts. The highest score wins.",
    )


def _turn(edition: Edition) -> str:
    actions = (
        _action(
            "cards",
            "Take cards",
            spread(CARGOES),
            f"Take {rule.MARKET_TAKE} of the market's {rule.MARKET_SIZE} cards. Or draw {rule.CARDS_DRAWN} "
            f"from the deck, unseen by the others, and keep {rule.CARDS_KEPT}.",
        ),
        _action(
            "road",
            "Build a road",
            examples.road(edition),
            "Pay one card and lay one truck for each segment. The cards must all show the cargo of one "
            "of its end towns. Between two crossroads, any one cargo will do. Build anywhere you like.",
        ),
        _action(
            "depot",
            "Open a depot",
            examples.depot(edition),
            "Pay one card of a town's cargo, where one of your roads ends and no depot stands. You get a "
            f"{_b(FLATBED)}, a wild card for roads. Each contract that you deliver to or from that town "
            f"scores {rule.DEPOT_BONUS} more. You have {rule.DEPOTS} depots.",
        ),
        _action(
            "contracts",
            "Draw new contracts",
            examples.offer(edition),
            f"Draw {rule.LATER_OFFER} and keep one or both. They pay best when your roads run most of "
            "the way.",
        ),
    )
    return _h2("On your turn, do one thing") + div("haul-lessons", *actions)


def _tolls(edition: Edition) -> str:
    return _h2("Someone took your road? Pay a toll") + _lesson(
        examples.toll(edition),
        f"A road has one owner, but a contract may use up to {rule.MOST_TOLLS} of the others' roads. At the "
        f"end you pay the owner {rule.TOLL} points for each.",
        "There is nothing to tap: the table finds your cheapest way.",
    )


def _floods(edition: Edition) -> str:
    if not (floods := edition.content.floods):
        return ""
    return _h2("Floods") + _lesson(
        examples.flood(edition),
        f"On this map, {len(floods.roads)} roads lie in the way of the water. In each game the deal picks "
        f"{floods.count} of them to be {_b('washed out')}. Nobody can build or use those.",
        "You see them from the start, so look before you keep a contract. No flood cuts a town off.",
    )


def _end() -> str:
    lengths, points = (listed([*map(str, row)], "or") for row in (ROAD_POINTS, ROAD_POINTS.values()))
    scores = (
        (f"A road {lengths} long", points),
        ("A delivered contract", "Its points"),
        ("Your depot in one of its towns", f"{rule.DEPOT_BONUS} for each"),
        ("A failed contract", "Minus half its points, rounded up"),
        ("A toll", f"{rule.TOLL} from you to the road's owner"),
        ("The most towns in one piece of your own roads", str(rule.WIDEST_BONUS)),
    )
    ending = _p(
        "When someone lays their last truck, or the deck runs out for the second time, the game ends with "
        f"that round, so that everyone has had as many turns. {_b('There is no extra round')}: play stops "
        "just before the player who started, who has a flag by their name. "
        "Then the contracts are turned over."
    )
    return _h2("The end, and the count") + ending + _table(("For", "You score"), scores)


def _details(edition: Edition) -> str:
    points = (
        "You may hold any number of cards. A draw cannot be taken back.",
        "Flatbeds can pay for part or all of a road, but not for a depot. A paid flatbed leaves the game.",
        "The first time the deck runs out, the discards are shuffled into a new one. If there are none, that "
        "counts as the second time too.",
        "When a pile runs low you take what there is. You may pass only if no card is left to take.",
        "Contracts that you turn down go under the pile.",
        "Tolls are paid for each contract, so a road that serves two is paid twice. Between equal ways, the "
        "tolls go to the owners with the lowest scores.",
        f"The widest network takes at least {rule.WIDEST_TOWNS} towns. Crossroads connect but do not count. "
        "All who tie for it score it, and equal top scores share the win.",
        "The score shown during the game counts roads alone, since more would give contracts away.",
    )
    trucks, cards = edition.content.trucks, edition.content.cards_per_cargo
    counts = [(str(n), str(trucks[n]), str(cards[n])) for n in edition.player_counts]
    return (
        _h2("The details")
        + tag("ul", "", *(tag("li", "", point) for point in points))
        + _table(("Players", "Trucks each", "Cards of each cargo"), counts)
        + _h3("Beside each name")
        + tag("p", "haul-key", *(span("", icon(name), words) for name, words in COUNTS.items()))
        + _h3("Finding your way")
        + _p(
            "Tap a contract to light its towns and a good way. Hold or hover over a road for its price. "
            "Pinch and drag the map, or use its buttons: the top one fills the screen. "
            "With a keyboard, 1 to 4 choose an action, Tab or the arrows move, Enter picks, C confirms "
            "and Esc starts again."
        )
    )


def _whole_map(edition: Edition) -> str:
    risky = at_risk(edition)
    roads = sorted(
        (escape(road_name(edition, road)) + " (may flood)" * (road in risky), road_price(edition, road))
        for road in edition.roads
    )
    towns = [
        (
            cargo,
            escape(", ".join(sorted(each.name for each in edition.content.places if each.cargo == cargo))),
        )
        for cargo in CARGOES
    ]
    tables = _table(("Cargo", "Shipped by"), towns), _table(("Road", "Costs"), roads)
    return (
        _h2(f"The map: {escape(scenery(edition).title)}")
        + (_p("The roads that may be washed out are edged in blue.") if risky else "")
        + map_to_scroll(edition, under=glow(edition, "at-risk", risky))
        + tag("details", "", tag("summary", "", "Every town and road, in words"), *tables)
        + _h2(f"All {len(edition.contracts)} contracts")
        + div("haul-dockets", contracts.rows(edition, edition.contracts))
    )


def _lesson(figure: str, *paragraphs: str) -> str:
    return div("haul-lessons", div("prose", *map(_p, paragraphs)), tag("figure", "", figure))


def _action(name: str, title: str, figure: str, words: str) -> str:
    return tag("section", "panel", _h3(icon(name), title), _p(words), tag("figure", "", figure))


def _table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    def line(kind: str, cells: Iterable[str]) -> str:
        return tag("tr", "", *(tag(kind, "", cell) for cell in cells))

    return tag("table", "", line("th", heads), *(line("td", row) for row in rows))
