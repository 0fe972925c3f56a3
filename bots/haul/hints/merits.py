"""What a move gains, denies or risks."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement

from bots.haul.hints.claims import Claim, Odds, Reason
from bots.haul.hints.outlook import Outlook, delivered
from bots.haul.hints.spending import draw_chance
from rules.haul.cards import SLOT, Cards, plus
from rules.haul.content import CARDS_KEPT, CARGOES, DEPOT_BONUS, DEPOTS, TOLL
from rules.haul.moves import BuildRoad, DrawCards, DrawContracts, Keep, OpenDepot, Pass, TakeMarket
from rules.haul.prospects import prospect
from rules.haul.scoring import depot_bonus
from rules.haul.view import HaulView
from rules.haul.ways import Network

_FEW_CARGOES = 2
"""If more than these would help, nearly every draw brings one, and it says more to ask for two."""
_WIDE = 4
"""Until the last turn, a network of fewer towns is not worth a word."""


def merits(outlook: Outlook) -> list[Reason]:
    match outlook.move:
        case BuildRoad(road):
            return [*_of_road(outlook, road), *_given_up(outlook)]
        case OpenDepot(town):
            return list(_of_depot(outlook, town))
        case Keep(kept):
            return [*_of_keeping(outlook, kept), *_given_up(outlook)]
        case DrawContracts():
            return [_room(outlook)]
        case Pass():
            return [outlook.reason(Claim.NO_CARDS)]
    if outlook.is_last_turn:
        return [outlook.reason(Claim.LAST_TURN)]
    if isinstance(outlook.move, DrawCards):
        return [_odds(outlook) or _need(outlook), *_given_up(outlook)]
    return [*(list(_of_cards(outlook)) or [outlook.reason(Claim.SPARE_CARDS)]), *_given_up(outlook)]


def can_pay(view: HaulView, cards: Cards, flatbeds: int, road: str) -> bool:
    held = max(cards[SLOT[cargo]] for cargo in view.edition.pays_for[road])
    return held + flatbeds >= view.edition.roads[road].length


def _of_road(outlook: Outlook, road: str) -> Iterator[Reason]:
    view, after, seat = outlook.view, outlook.after, outlook.seat
    yield outlook.reason(Claim.SCORES, view.edition.roads[road].points)
    old, new = (delivered(each, seat, view.hand.contracts) for each in (view, after))
    if fresh := tuple(contract for contract in new if contract not in old):
        yield _delivery(outlook, fresh)
    elif served := [contract for contract, way in outlook.ways.items() if road in way]:
        left = {each: len(set(outlook.ways[each]).intersection(outlook.to_build)) for each in served}
        nearest = min(left, key=left.__getitem__)
        yield outlook.reason(Claim.ADVANCES, left[nearest], nearest)
    if saved := sum(old[contract].toll_price - new[contract].toll_price for contract in old):
        yield outlook.reason(Claim.SAVES_TOLLS, saved)
    widths = [Network(view.edition, each, view.owners).width() for each in range(len(view.players))]
    before, width = widths.pop(seat), Network(view.edition, seat, after.owners).width()
    if before <= max(widths) <= width > before and (width >= _WIDE or outlook.is_last_turn):
        yield outlook.reason(Claim.WIDEST if width > max(widths) else Claim.TIES_WIDEST, width)
    if not fresh and not any(road in way for way in outlook.ways.values()) and _is_by_a_rival(outlook, road):
        yield outlook.reason(Claim.STANDS_IN_THE_WAY)
    if not outlook.player.trucks and not view.ending:
        yield outlook.reason(Claim.ENDS_GAME, max(player.trucks for player in after.players))


def _is_by_a_rival(outlook: Outlook, road: str) -> bool:
    edition, owners = outlook.view.edition, outlook.view.owners
    touching = [other for end in edition.roads[road].ends for other, _ in edition.exits[end]]
    return any(owners[each] != outlook.seat for each in touching if each in owners)


def _delivery(outlook: Outlook, contracts: tuple[str, ...]) -> Reason:
    done = [prospect(outlook.after, outlook.seat, contract) for contract in contracts]
    points, tolls = sum(each.points for each in done), sum(each.toll_price for each in done)
    return outlook.reason(Claim.DELIVERS, points, *contracts, detail=tolls)


def _given_up(outlook: Outlook) -> Iterator[Reason]:
    """Contracts that the screen shows as open, and the plan leaves out."""
    view, held = outlook.after, outlook.view.hand.contracts
    dropped = [c for c in held if c not in outlook.ways and prospect(view, outlook.seat, c).status == "open"]
    if dropped and not outlook.is_last_turn:
        yield outlook.reason(
            Claim.GIVES_UP, sum(view.edition.contracts[c].penalty for c in dropped), *dropped
        )


def _of_depot(outlook: Outlook, town: str) -> Iterator[Reason]:
    view, after, flatbeds = outlook.view, outlook.after, outlook.player.flatbeds
    served = [contract for contract in view.hand.contracts if town in view.edition.contracts[contract].towns]
    sure, planned = len(delivered(view, outlook.seat, served)), len(outlook.ways.keys() & served)
    if sure or planned:
        yield outlook.reason(Claim.ADDS_BONUS, DEPOT_BONUS * sure, detail=DEPOT_BONUS * planned)
    if not outlook.is_last_turn:
        opened = [
            road
            for road in outlook.to_build
            if can_pay(view, after.hand.cards, flatbeds, road)
            and not can_pay(view, view.hand.cards, flatbeds - 1, road)
        ]
        yield outlook.reason(Claim.WINS_FLATBED, 0, *opened[:1])
    elif not sure:
        yield outlook.reason(Claim.LAST_TURN)


def _of_keeping(outlook: Outlook, kept: tuple[str, ...]) -> Iterator[Reason]:
    edition, owners = outlook.view.edition, outlook.view.owners
    if done := tuple(delivered(outlook.view, outlook.seat, kept)):
        yield _delivery(outlook, done)
    if planned := tuple(contract for contract in kept if contract in outlook.ways):
        terms = [edition.contracts[contract] for contract in planned]
        tolls = [
            road for c in planned for road in outlook.ways[c] if owners.get(road) not in (None, outlook.seat)
        ]
        roads = outlook.to_build
        points = sum(each.points + depot_bonus(outlook.player, each) for each in terms)
        yield outlook.reason(Claim.PLAN_SCORES, edition.points_for(roads), detail=edition.trucks_for(roads))
        yield outlook.reason(Claim.PROMISES, points, *planned, detail=TOLL * len(tolls))
    if lost := tuple(contract for contract in kept if contract in outlook.undelivered):
        fewest = min(len(move.contracts) for move in outlook.view.moves if isinstance(move, Keep))
        penalty = sum(edition.contracts[contract].penalty for contract in lost)
        yield outlook.reason(Claim.RISKS, penalty, *lost, detail=fewest if len(kept) == fewest else 0)


def _room(outlook: Outlook) -> Reason:
    view, seat = outlook.view, outlook.seat
    seen = {card.face for card in view.hand.seen}
    network = Network(view.edition, seat, view.owners | dict.fromkeys(outlook.to_build, seat))
    unseen = [terms for contract, terms in view.edition.contracts.items() if contract not in seen]
    covered = [terms.id for terms in unseen if network.toll_choices(terms.towns)]
    trucks = 0 if outlook.is_last_turn else outlook.spare_trucks
    return outlook.reason(Claim.HAS_ROOM, trucks, *covered, detail=len(unseen))


def _of_cards(outlook: Outlook) -> Iterator[Reason]:
    """One use for each cargo that the hand gains, the plan's first."""
    edition, before, cards = outlook.view.edition, outlook.view.hand.cards, outlook.after.hand.cards
    spent, others = outlook.spent(cards), []
    for cargo in [cargo for cargo in CARGOES if cards[SLOT[cargo]] > before[SLOT[cargo]]]:
        slot = SLOT[cargo]
        roads = [road for road, paid in zip(outlook.to_build, spent.cargoes, strict=True) if paid == cargo]
        if before[slot] < edition.trucks_for(roads):
            yield _collection(outlook, cargo, cards[slot], roads)
        else:
            others.append((cargo, spent.spare[slot], cards[slot] - before[slot]))
    named, trucks = None, outlook.spare_trucks
    for cargo, spare, new in sorted(others, key=lambda each: -each[1]):
        road = _long_road(outlook, cargo)
        if spare == new and (town := _depot_site(outlook, cargo)):
            yield outlook.reason(Claim.PAYS_FOR_DEPOT, 0, town, detail=cargo)
        elif road and road != named and spare - new < edition.roads[road].length <= trucks:
            named, trucks = road, trucks - edition.roads[road].length
            yield outlook.reason(Claim.SAVES_UP, spare, road, detail=cargo)


def _collection(outlook: Outlook, cargo: str, held: int, roads: list[str]) -> Reason:
    """Names as few of the roads as will use the cards held."""
    edition = outlook.view.edition
    held = min(held, edition.trucks_for(roads))
    choices = (each for count in range(len(roads)) for each in combinations(roads, count + 1))
    fewest = min(
        (each for each in choices if edition.trucks_for(each) >= held),
        key=lambda each: (len(each), edition.trucks_for(each)),
    )
    return outlook.reason(Claim.COLLECTS, held, *fewest, detail=cargo)


def _depot_site(outlook: Outlook, cargo: str) -> str | None:
    """Of the player's towns that ship this cargo, the one where a depot would serve most contracts."""
    view, edition = outlook.view, outlook.view.edition
    reached = {end for road in outlook.player.roads for end in edition.roads[road].ends} - view.depots.keys()
    served = [*outlook.ways, *delivered(view, outlook.seat, view.hand.contracts)]
    towns = [town for contract in served for town in edition.contracts[contract].towns]
    sites = [town for town in towns if town in reached and edition.ships[town] == cargo]
    return max(sites, key=towns.count, default=None) if len(outlook.player.depots) < DEPOTS else None


def _long_road(outlook: Outlook, cargo: str) -> str | None:
    """The longest free road outside the plan that the cargo and spare trucks pay for, and the nearest."""
    view, roads = outlook.view, outlook.view.edition.roads
    closed, trucks = {*view.owners, *view.washed_out, *outlook.to_build}, outlook.spare_trucks
    reached = {end for road in outlook.player.roads + outlook.to_build for end in roads[road].ends}
    free = [
        road
        for road in roads
        if road not in closed and cargo in view.edition.pays_for[road] and roads[road].length <= trucks
    ]
    return max(free, key=lambda id: (roads[id].length, not reached.isdisjoint(roads[id].ends)), default=None)


def _odds(outlook: Outlook) -> Reason | None:
    view, cards = outlook.view, outlook.view.hand.cards
    now, roads = outlook.spent(cards), []
    wanted = tuple(cargo for cargo in CARGOES if outlook.spent(plus(cards, [cargo])).lacking < now.lacking)
    if len(wanted) > _FEW_CARGOES and now.lacking >= CARDS_KEPT:
        chance = chance_of_lacking(outlook, now.lacking - CARDS_KEPT)
        return outlook.reason(Claim.DRAWS_TWO, now.lacking, detail=chance) if chance else None
    if not wanted:
        # A draw is no way to get a road's last card while the market has it.
        savings = [
            (cargo not in view.market, now.spare[SLOT[cargo]], cargo, free)
            for cargo in CARGOES
            if (free := _long_road(outlook, cargo))
            and now.spare[SLOT[cargo]] + (cargo in view.market) < view.edition.roads[free].length
        ]
        if not savings:
            return None
        *_, cargo, road = max(savings)
        wanted, roads = (cargo,), [road]
    chance = draw_chance(view, lambda drawn: not set(wanted).isdisjoint(drawn))
    return outlook.reason(Claim.DECK_ODDS, 0, *roads, detail=Odds(wanted, chance)) if chance else None


def _need(outlook: Outlook) -> Reason:
    view = outlook.view
    if not (lacking := outlook.spent(view.hand.cards).lacking):
        return outlook.reason(Claim.BLIND_DRAW)
    takes = [plus(view.hand.cards, move.cards) for move in view.moves if isinstance(move, TakeMarket)]
    least = min([lacking, *(outlook.spent(each).lacking for each in takes)])
    return outlook.reason(Claim.PLAN_LACKS, lacking, detail=lacking - least)


def chance_of_lacking(outlook: Outlook, most: int) -> float | None:
    """That a blind draw, in place of the move, would leave the plan lacking no more cards than this."""
    pairs = combinations_with_replacement(CARGOES, CARDS_KEPT)
    good = {kept for kept in pairs if outlook.spent(plus(outlook.view.hand.cards, kept)).lacking <= most}
    return draw_chance(outlook.view, lambda drawn: not good.isdisjoint(combinations(drawn, CARDS_KEPT)))
