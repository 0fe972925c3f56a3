"""The guided first game: deliver one contract, and make every kind of move on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.haul import content as rule
from rules.haul.cards import SLOT
from rules.haul.moves import Discard, DrawCards, DrawContracts, Keep, OpenDepot, Pass, TakeMarket
from rules.haul.prospects import Prospect, prospect
from rules.haul.view import HaulView
from rules.haul.words import card_list, contract_name, road_name, road_price
from rules.wording import counted
from ui.games.course import Course, Tip
from ui.games.haul.phone.choice import payments
from ui.games.haul.phone.pairing import best_pair

_KINDS = ("keep", "market", "road", "depot", "draw", "discard", "contracts")
_AIM = Tip(
    "aim",
    "Each contract names two towns. Join them by road to score its points. Fail, and you lose half.",
    "Welcome to Haul",
    about=".haul-list",
)
_HAND = Tip(
    "paying",
    "This is your hand. A road costs a card for each segment, all matching the town at one end.",
    "Cards pay for roads",
    about=".haul-hand",
)
_TOLLS = Tip(
    "tolls",
    f"A road has one owner. A contract may still use {rule.MOST_TOLLS} of a rival's roads, "
    f"for a toll of {rule.TOLL} points each.",
    "Your rival has built a road",
)
_END = Tip(
    "few-trucks",
    "The game ends with the round in which someone lays their last truck, or the deck runs out again.",
    "The deck has been reshuffled",
    about=".haul-players",
)


def _has_more(view: HaulView, made: Sequence[str]) -> bool:
    is_first_offer = view.phase == "keep" and bool(view.moves) and made.count("contracts") == 1
    return not view.ending and (is_first_offer or not {*made}.issuperset(_KINDS))


def _lessons(view: HaulView, made: Sequence[str]) -> Iterator[Tip]:
    held = _prospects(view, view.hand.contracts)
    nearest = sorted((each for each in held if each.unbuilt), key=lambda each: each.trucks)
    if view.phase == "opening":
        yield _AIM
        yield _opening(view)
    elif view.phase == "keep":
        yield _keep(view)
    elif view.phase == "discard":
        yield _discard(view, nearest)
    else:
        if len(made) == 1:
            yield _HAND
        if rivals := [road for road, owner in view.owners.items() if owner != view.seat]:
            yield _TOLLS._replace(about=f'.haul-built[data-road="{rivals[-1]}"]')
        if view.reshuffled:
            yield _END
        yield next(_actions(view, made, held, nearest))


def _opening(view: HaulView) -> Tip:
    pair = best_pair(view)
    key, why = ("shared-route", "share roads") if pair.shared else ("short-route", "need the fewest trucks")
    words = f"Keep at least {rule.FIRST_KEEP}. The two that came ticked {why}. Their way is in yellow."
    return Tip(key, words, "Choose your contracts", Keep(pair.contracts))


def _keep(view: HaulView) -> Tip:
    best = min(
        _prospects(view, view.hand.offered), key=lambda each: (each.points < 0, each.trucks, -each.points)
    )
    if best.points < 0:
        best = max(_prospects(view, view.hand.offered), key=lambda each: each.points)
        why = "is out of reach, but costs you least"
    else:
        why = f"needs {counted(best.trucks, 'more truck')}" if best.trucks else "is delivered already"
    words = f"You must keep at least one. {contract_name(view.edition, best.contract)} {why}."
    return Tip("late-contracts", words, "Keep what you can deliver", Keep((best.contract,)))


def _discard(view: HaulView, nearest: Sequence[Prospect]) -> Tip:
    def need_without(cargo: str) -> tuple[int, int]:
        return _need(view, nearest, [*(Counter(view.hand.drawn) - Counter([cargo])).elements()])

    cargo = min(view.hand.drawn, key=need_without)
    words = f"Only you see these. Keep {rule.CARDS_KEPT} and let one go: you can best spare the {cargo}."
    return Tip("discard", words, "Discard one", Discard(cargo))


def _actions(
    view: HaulView, made: Sequence[str], held: Sequence[Prospect], nearest: Sequence[Prospect]
) -> Iterator[Tip]:
    """The best first. Each kind of move comes as soon as it makes sense, with roads and cards between."""
    take, draw = _take(view, made, nearest), _draw(view)
    if take and "market" not in made:
        yield take
    if "depot" not in made:
        yield from _depots(view, held)
    if draw and "road" in made and "draw" not in made:
        yield draw
    is_delivered = any(each.status in ("delivered", "by-toll") for each in held)
    if DrawContracts() in view.moves and "contracts" not in made and (is_delivered or not nearest):
        title = "Delivered! Now draw more" if is_delivered else "Draw new contracts"
        words = "New contracts pay best when your roads already run most of the way."
        yield Tip("contracts", words, title, DrawContracts())
    yield from _roads(view, made, nearest)
    yield from filter(None, (take, draw))
    yield Tip("pass", "No cards are left to take, so you may pass.", "Pass", Pass())


def _take(view: HaulView, made: Sequence[str], nearest: Sequence[Prospect]) -> Tip | None:
    if not (takes := [move for move in view.moves if isinstance(move, TakeMarket)]):
        return None
    move = min(takes, key=lambda take: _need(view, nearest, take.cards))
    roads = [road for each in nearest for road in each.unbuilt]
    helped = [road for road in roads if _lack(view, road, move.cards) < _lack(view, road, ())]
    why = "They may pay for a road later."
    if helped:
        road = min(helped, key=lambda road: _lack(view, road, move.cards))
        why = f"{road_name(view.edition, road)}, on your way, costs {road_price(view.edition, road)}."
    title = "Take more cards" if "market" in made else "One action a turn: take cards"
    return Tip("gather", f"Take {card_list(move.cards)} from the market. {why}", title, move)


def _draw(view: HaulView) -> Tip | None:
    words = f"Instead of the market, you may draw {rule.CARDS_DRAWN} cards that nobody else sees."
    return Tip("draw", words, "Try the deck", DrawCards()) if DrawCards() in view.moves else None


def _roads(view: HaulView, made: Sequence[str], nearest: Sequence[Prospect]) -> Iterator[Tip]:
    for each in nearest:
        for road in each.unbuilt:
            for move in payments(view, road, nearest)[:1]:
                points = counted(view.edition.roads[road].points, "point")
                effect = "completes" if len(each.unbuilt) == 1 else "is on the way of"
                words = (
                    f"Pay {card_list(move.price)} for {road_name(view.edition, road)}. It scores {points}, "
                    f"and {effect} {contract_name(view.edition, each.contract)}."
                )
                yield Tip(
                    "long-roads", words, "Build another road" if "road" in made else "Build a road", move
                )


def _depots(view: HaulView, held: Sequence[Prospect]) -> Iterator[Tip]:
    """Lessons that open a depot, with those in a contract's town first."""
    towns = {town for each in held if each.points > 0 for town in view.edition.contracts[each.contract].towns}
    for move in sorted(
        (m for m in view.moves if isinstance(m, OpenDepot)), key=lambda m: m.town not in towns
    ):
        town = view.edition.places[move.town]
        words = (
            f"Pay 1 {town.cargo} in {town.name}, where your road ends. You win a wild flatbed, "
            f"and {rule.DEPOT_BONUS} points for each contract delivered there."
        )
        yield Tip("depots", words, "Open a depot", move)


def _prospects(view: HaulView, contracts: Sequence[str]) -> list[Prospect]:
    return [prospect(view, view.seat or 0, contract) for contract in contracts]


def _need(view: HaulView, nearest: Sequence[Prospect], gained: Sequence[str]) -> tuple[int, int]:
    """The cards still lacking for the nearest contract's next road, and then for every road to be built."""
    lacks = [[_lack(view, road, gained) for road in each.unbuilt] for each in nearest]
    return (min(lacks[0]), sum(map(sum, lacks))) if lacks else (0, 0)


def _lack(view: HaulView, road: str, gained: Sequence[str]) -> int:
    held = max(view.hand.cards[SLOT[cargo]] + gained.count(cargo) for cargo in view.edition.pays_for[road])
    return max(0, view.edition.roads[road].length - held - view.players[view.seat or 0].flatbeds)


COURSE: Course[HaulView] = Course(
    seed=f"haul-3-2-{163:064x}", kinds=_KINDS, has_more=_has_more, lessons=_lessons
)
