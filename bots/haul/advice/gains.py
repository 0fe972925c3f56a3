"""What a move gains, denies or risks, as claims."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement

from bots.haul.advice import claims
from bots.haul.advice.claims import Gain
from bots.haul.advice.outlook import Outlook, delivered
from bots.haul.advice.spending import draw_chance
from bots.haul.facts import facts_of
from rules.haul.cards import SLOT, Cards, plus
from rules.haul.content import CARDS_KEPT, CARGOES, DEPOT_BONUS, DEPOTS, TOLL
from rules.haul.edition import Edition
from rules.haul.moves import BuildRoad, DrawCards, DrawContracts, Keep, OpenDepot, Pass, TakeMarket
from rules.haul.prospects import prospect
from rules.haul.scoring import depot_bonus
from rules.haul.view import HaulView
from rules.haul.ways import Network

_FEW_CARGOES = 2
"""If more than these would help, nearly every draw brings one, and it says more to ask for two."""
_WIDE = 4
"""Until the last turn, a network of fewer towns is not worth a word."""


def gains(outlook: Outlook) -> list[Gain]:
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
            return [claims.Harmless("no cards")]
    if outlook.is_last_turn:
        return [claims.Harmless("last turn")]
    if isinstance(outlook.move, DrawCards):
        return [_odds(outlook) or _need(outlook), *_given_up(outlook)]
    return [*(list(_of_cards(outlook)) or [claims.Harmless("spare cards")]), *_given_up(outlook)]


def can_pay(view: HaulView, cards: Cards, flatbeds: int, road: str) -> bool:
    held = max(cards[SLOT[cargo]] for cargo in view.edition.pays_for[road])
    return held + flatbeds >= view.edition.roads[road].length


def _of_road(outlook: Outlook, road: str) -> Iterator[Gain]:
    view, after, seat = outlook.view, outlook.after, outlook.seat
    yield claims.Scores(view.edition.roads[road].points)
    old, new = (delivered(each, seat, view.hand.contracts) for each in (view, after))
    if fresh := tuple(contract for contract in new if contract not in old):
        yield _delivery(outlook, fresh)
    elif served := [contract for contract, way in outlook.ways.items() if road in way]:
        left = {each: len(set(outlook.ways[each]).intersection(outlook.to_build)) for each in served}
        yield claims.Advances(*min(left.items(), key=lambda each: each[1]))
    if saved := sum(old[contract].toll_price - new[contract].toll_price for contract in old):
        yield claims.SavesTolls(saved)
    widths = [Network(view.edition, each, view.owners).width() for each in range(len(view.players))]
    before, width = widths.pop(seat), Network(view.edition, seat, after.owners).width()
    if before <= max(widths) <= width > before and (width >= _WIDE or outlook.is_last_turn):
        yield claims.Widens(width, max(widths))
    if not fresh and not any(road in way for way in outlook.ways.values()) and _is_by_a_rival(outlook, road):
        yield claims.StandsInTheWay()
    if not outlook.player.trucks and not view.ending:
        yield claims.EndsGame(max(player.trucks for player in after.players))


def _is_by_a_rival(outlook: Outlook, road: str) -> bool:
    owners, touching = outlook.view.owners, facts_of(outlook.view.edition).touching[road]
    return any(owners[each] != outlook.seat for each in touching if each in owners)


def _delivery(outlook: Outlook, contracts: tuple[str, ...]) -> claims.Delivers:
    done = [prospect(outlook.after, outlook.seat, contract) for contract in contracts]
    return claims.Delivers(
        contracts, sum(each.points for each in done), sum(each.toll_price for each in done)
    )


def _given_up(outlook: Outlook) -> Iterator[Gain]:
    """Contracts that the screen shows as open, and the plan leaves out."""
    view, held = outlook.after, outlook.view.hand.contracts
    dropped = [c for c in held if c not in outlook.ways and prospect(view, outlook.seat, c).status == "open"]
    if dropped and not outlook.is_last_turn:
        yield claims.GivesUp(tuple(dropped), sum(view.edition.contracts[c].penalty for c in dropped))


def _of_depot(outlook: Outlook, town: str) -> Iterator[Gain]:
    view, after, flatbeds = outlook.view, outlook.after, outlook.player.flatbeds
    served = [contract for contract in view.hand.contracts if town in view.edition.contracts[contract].towns]
    sure, planned = len(delivered(view, outlook.seat, served)), len(outlook.ways.keys() & served)
    if sure or planned:
        yield claims.AddsBonus(DEPOT_BONUS * sure, DEPOT_BONUS * planned)
    if not outlook.is_last_turn:
        opened = [
            road
            for road in outlook.to_build
            if can_pay(view, after.hand.cards, flatbeds, road)
            and not can_pay(view, view.hand.cards, flatbeds - 1, road)
        ]
        yield claims.WinsFlatbed(next(iter(opened), None))
    elif not sure:
        yield claims.Harmless("last turn")


def _of_keeping(outlook: Outlook, kept: tuple[str, ...]) -> Iterator[Gain]:
    edition, owners = outlook.view.edition, outlook.view.owners
    if done := tuple(delivered(outlook.view, outlook.seat, kept)):
        yield _delivery(outlook, done)
    if planned := tuple(contract for contract in kept if contract in outlook.ways):
        terms = [edition.contracts[contract] for contract in planned]
        tolls = [
            road for c in planned for road in outlook.ways[c] if owners.get(road) not in (None, outlook.seat)
        ]
        yield claims.Promises(
            contracts=planned,
            points=sum(each.points + depot_bonus(outlook.player, each) for each in terms),
            tolls=TOLL * len(tolls),
            penalty=sum(each.penalty for each in terms),
            trucks=edition.trucks_for(outlook.to_build),
            road_points=edition.points_for(outlook.to_build),
        )
    if lost := tuple(contract for contract in kept if contract in outlook.undelivered):
        fewest = min(len(move.contracts) for move in outlook.view.moves if isinstance(move, Keep))
        penalty = sum(edition.contracts[contract].penalty for contract in lost)
        yield claims.Risks(lost, penalty, must_keep=fewest if len(kept) == fewest else 0)


def _room(outlook: Outlook) -> Gain:
    view, seat = outlook.view, outlook.seat
    seen = {card.face for card in view.hand.seen}
    network = Network(view.edition, seat, view.owners | dict.fromkeys(outlook.to_build, seat))
    unseen = [terms for contract, terms in view.edition.contracts.items() if contract not in seen]
    covered = sum(bool(network.toll_choices(terms.towns)) for terms in unseen)
    return claims.HasRoom(0 if outlook.is_last_turn else outlook.spare_trucks, covered, len(unseen))


def _of_cards(outlook: Outlook) -> Iterator[Gain]:
    """One use for each cargo that the hand gains, the plan's first."""
    edition, before, cards = outlook.view.edition, outlook.view.hand.cards, outlook.after.hand.cards
    spent, others = outlook.spent(cards), []
    for cargo in [cargo for cargo in CARGOES if cards[SLOT[cargo]] > before[SLOT[cargo]]]:
        slot = SLOT[cargo]
        roads = [road for road, paid in zip(outlook.to_build, spent.cargoes, strict=True) if paid == cargo]
        if before[slot] < edition.trucks_for(roads):
            yield _collection(edition, cargo, cards[slot], roads)
        else:
            others.append((cargo, spent.spare[slot], cards[slot] - before[slot]))
    named, trucks = None, outlook.spare_trucks
    for cargo, spare, new in sorted(others, key=lambda each: -each[1]):
        road = _long_road(outlook, cargo)
        if spare == new and (town := _depot_site(outlook, cargo)):
            yield claims.PaysForDepot(cargo, town)
        elif road and road != named and spare - new < edition.roads[road].length <= trucks:
            named, trucks = road, trucks - edition.roads[road].length
            yield claims.SavesUp(cargo, spare, road)


def _collection(edition: Edition, cargo: str, held: int, roads: list[str]) -> Gain:
    """Names as few of the roads as will use the cards held."""
    held = min(held, edition.trucks_for(roads))
    choices = (each for count in range(len(roads)) for each in combinations(roads, count + 1))
    fewest = min(
        (each for each in choices if edition.trucks_for(each) >= held),
        key=lambda each: (len(each), edition.trucks_for(each)),
    )
    return claims.Collects(cargo, held, edition.trucks_for(fewest), fewest)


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


def _odds(outlook: Outlook) -> Gain | None:
    view, cards = outlook.view, outlook.view.hand.cards
    now, road = outlook.spent(cards), None
    wanted = tuple(cargo for cargo in CARGOES if outlook.spent(plus(cards, [cargo])).lacking < now.lacking)
    if len(wanted) > _FEW_CARGOES and now.lacking >= CARDS_KEPT:
        chance = chance_of_lacking(outlook, now.lacking - CARDS_KEPT)
        return claims.DrawsTwo(now.lacking, chance) if chance else None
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
        wanted = (cargo,)
    chance = draw_chance(view, lambda drawn: not set(wanted).isdisjoint(drawn))
    return claims.DeckOdds(wanted, chance, road, not set(wanted).isdisjoint(view.market)) if chance else None


def _need(outlook: Outlook) -> Gain:
    view = outlook.view
    if not (lacking := outlook.spent(view.hand.cards).lacking):
        return claims.Harmless("blind draw")
    takes = [plus(view.hand.cards, move.cards) for move in view.moves if isinstance(move, TakeMarket)]
    return claims.PlanLacks(
        lacking, lacking - min([lacking, *(outlook.spent(each).lacking for each in takes)])
    )


def chance_of_lacking(outlook: Outlook, most: int) -> float | None:
    """That a blind draw, in place of the move, would leave the plan lacking no more cards than this."""
    pairs = combinations_with_replacement(CARGOES, CARDS_KEPT)
    good = {kept for kept in pairs if outlook.spent(plus(outlook.view.hand.cards, kept)).lacking <= most}
    return draw_chance(outlook.view, lambda drawn: not good.isdisjoint(combinations(drawn, CARDS_KEPT)))
