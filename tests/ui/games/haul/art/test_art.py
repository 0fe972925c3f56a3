from cmath import phase, pi
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from rules.haul import EDITIONS
from rules.haul.content import CARGOES, FLATBED
from tests.support.haul_maps import ISLE
from ui.games.emblems import EMBLEM_PATHS
from ui.games.haul.art.floods import at_risk
from ui.games.haul.art.geometry import (
    ROAD_WIDTH,
    Box,
    course,
    crossing,
    midstream,
    radius,
    segments,
    sheet,
    spot,
)
from ui.games.haul.art.layout import layout
from ui.games.haul.art.network import printed_road
from ui.games.haul.art.pictures import cover
from ui.games.haul.art.pieces import depot, trucks
from ui.games.haul.art.scenery import scenery
from ui.games.haul.art.terrain import TERRAINS, sow
from ui.games.haul.art.water import WATERS, open_water

pytestmark = pytest.mark.parametrize("edition", [*EDITIONS.values(), ISLE], ids=[*map(str, EDITIONS), "isle"])

TRUCK_LENGTH = 55


def distance(box, point):
    apart = point - box.centre
    return abs(complex(max(abs(apart.real) - box.width / 2, 0), max(abs(apart.imag) - box.height / 2, 0)))


def surrounds(outline, point):
    """Seen from a point inside it, an outline goes a whole turn round."""
    corners = [complex(*corner) - point for corner in (*outline, outline[0])]
    return abs(sum(phase(end / start) for start, end in pairwise(corners))) > pi


def cross(one, other):
    """Whether two lines, each a list of points, cross."""

    def parts(line, points):
        start, end = line
        first, second = (((point - start) / (end - start)).imag for point in points)
        return first * second < 0

    return any(parts(a, b) and parts(b, a) for a in pairwise(one) for b in pairwise(other))


def names(edition):
    return {name: label.box for name, label in (layout(edition).places | layout(edition).regions).items()}


def tarmac(edition):
    return [point for road in edition.roads for point in course(edition, road).points(12)]


def test_no_road_crosses_another_or_grazes_a_place_that_it_does_not_serve(edition):
    lines = {road: course(edition, road).points(40)[1:-1] for road in edition.roads}
    assert [pair for pair in combinations(lines, 2) if cross(*map(lines.get, pair))] == []
    assert cross([0, 2 + 2j, 5], [2j, 2])
    for road, line in lines.items():
        for place in edition.places.keys() - set(edition.roads[road].ends):
            gap = min(abs(point - spot(edition, place)) for point in line)
            assert gap >= radius(edition, place) + ROAD_WIDTH / 2, (road, place)


def test_every_truck_has_room_on_its_road_and_every_place_on_the_sheet(edition):
    assert [road for road in edition.roads if segments(edition, road)[0] < TRUCK_LENGTH - 4] == []
    assert all(sheet(edition).holds(Box(spot(edition, place), 100, 100)) for place in edition.places)


def test_no_name_touches_another_a_road_or_a_place(edition):
    boxes, roads = names(edition), tarmac(edition)
    assert [pair for pair in combinations(boxes, 2) if Box.meets(*map(boxes.get, pair))] == []
    for name, box in boxes.items():
        assert min(distance(box, point) for point in roads) >= ROAD_WIDTH / 2, name
        assert all(distance(box, spot(edition, each)) >= radius(edition, each) for each in edition.places), (
            name
        )


def test_each_name_is_beside_its_own_place_and_each_depot_beside_its_own_town(edition):
    assert scenery(edition).labels.keys() <= edition.places.keys()
    for place, label in layout(edition).places.items():
        assert min(edition.places, key=lambda each: distance(label.box, spot(edition, each))) == place
        assert distance(label.box, spot(edition, place)) <= 80, place
    for town, site in layout(edition).depots.items():
        assert min(edition.places, key=lambda each: abs(site - spot(edition, each))) == town


def test_roads_and_depots_are_on_dry_land_and_floods_strike_at_rivers(edition):
    assert not any(open_water(edition).meets(Box(point, 16, 16)) for point in tarmac(edition))
    assert [
        town for town, site in layout(edition).depots.items() if open_water(edition).meets(Box(site, 16, 16))
    ] == []
    for river in scenery(edition).rivers:
        for place in edition.places:
            gap = min(abs(point - spot(edition, place)) for point in midstream(river))
            assert gap >= radius(edition, place) + river.width / 2, place
        for road in edition.roads:
            assert crossing(edition, road) or not cross(course(edition, road).points(90), midstream(river)), (
                road
            )
    assert [road for road in at_risk(edition) if not crossing(edition, road)] == []


def test_each_region_has_scenery_of_its_own_terrain_and_only_waves_are_at_sea(edition):
    sown = list(sow(edition))
    for region in scenery(edition).regions:
        inside = {name for name, box in sown if surrounds(region.outline, box.centre)}
        assert region.terrain in WATERS or inside & dict(TERRAINS[region.terrain][1]).keys(), region
    assert all(open_water(edition).meets(box) == (name == "waves") for name, box in sown)


def test_scenery_keeps_clear_of_roads_and_names(edition):
    sown, roads = [box for _, box in (*sow(edition), *layout(edition).landmarks)], tarmac(edition)
    assert not any(Box.meets(*pair) for pair in combinations([*sown, *names(edition).values()], 2))
    assert min(distance(box, point) for box in sown for point in roads) >= ROAD_WIDTH / 2


def test_each_landmark_finds_room_where_it_was_put(edition):
    for wanted, (_, box) in zip(scenery(edition).landmarks, layout(edition).landmarks, strict=True):
        assert abs(box.centre - complex(*wanted.at)) <= 40, wanted


def test_a_road_has_a_segment_and_takes_a_truck_for_each_step_of_its_length(edition):
    for id, road in edition.roads.items():
        slots = ElementTree.fromstring(printed_road(edition, id)).find("path[@class='slots']").get("d")
        assert slots.count("z") == trucks(edition, id, 0).count("<use") == road.length


def test_owners_and_cargoes_differ_by_shape_and_not_by_colour_alone(edition):
    drawings = {
        each.get("id"): each for each in ElementTree.fromstring(cover(edition)).iter() if each.get("id")
    }
    assert len({drawings[f"haul-{cargo}"].get("d") for cargo in (*CARGOES, FLATBED)}) == len(CARGOES) + 1
    for colour, emblem in enumerate(EMBLEM_PATHS):
        for piece in (
            trucks(edition, next(iter(edition.roads)), colour),
            depot(edition, next(iter(edition.ships)), colour),
        ):
            drawing = drawings[ElementTree.fromstring(piece).find(".//use").get("href").lstrip("#")]
            assert emblem in [path.get("d") for path in drawing]
