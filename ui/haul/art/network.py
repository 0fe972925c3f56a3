"""Roads and places as they are printed, before anyone builds."""

from functools import cache
from html import escape

from rules.haul.content import PLACES, ROAD_POINTS, ROADS, SHIPS
from rules.haul.words import road_name, road_price
from rules.wording import counted
from ui.haul.art.geometry import CROSSROADS_RADIUS, TOWN_RADIUS, course, segments, spot, xy
from ui.haul.art.layout import layout
from ui.haul.art.lettering import lettered
from ui.haul.art.symbols import CREAM, INK, use

_SEGMENT_GAP, _SEGMENT_WIDTH = 9, 17


@cache
def printed_road(road: str) -> str:
    room, poses = segments(road)
    length, path = room - _SEGMENT_GAP, course(road).path
    size = f'x="{-length / 2:.0f}" y="{-_SEGMENT_WIDTH / 2}" width="{length:.0f}" height="{_SEGMENT_WIDTH}"'
    slots = "".join(f'<rect {size} rx="4" transform="{pose}"/>' for pose in poses)
    points = counted(ROAD_POINTS[ROADS[road].length], "point")
    reading = escape(f"{road_name(road)}\nCosts {road_price(road)}\nScores {points}")
    return (
        f'<g class="haul-road" data-pick="road {road}" data-read="{reading}">'
        f'<path class="reach" d="{path}"/><path class="line" d="{path}"/>{slots}</g>'
    )


@cache
def printed_place(place: str) -> str:
    at = f'transform="translate({xy(spot(place))})"'
    if place not in SHIPS:
        ring = f'<circle {at} r="{CROSSROADS_RADIUS}" fill="{CREAM}" stroke="{INK}" stroke-width="4"/>'
        return ring + _name(place, "crossroads")
    reading = escape(f"{PLACES[place].name}\nShips {SHIPS[place]}")
    return (
        f'<g class="haul-town {SHIPS[place]}" data-pick="town {place}" data-read="{reading}">'
        f'<g {at}><circle r="{TOWN_RADIUS - 1}"/>{use(SHIPS[place], "scale(1.45)")}</g>'
        f"{_name(place, 'town')}</g>"
    )


def _name(place: str, kind: str) -> str:
    """If it is enlarged, its side nearest to the place stays put."""
    label = layout().places[place]
    box, offset = label.box, spot(place) - label.box.corner
    x = box.corner.real + min(max(offset.real, 0), box.width)
    y = box.corner.imag + min(max(offset.imag, 0), box.height)
    return f'<g class="haul-name" transform-origin="{x:.0f} {y:.0f}">{lettered(label, kind)}</g>'


@cache
def all_roads() -> str:
    return "".join(map(printed_road, ROADS))


@cache
def all_places() -> str:
    return "".join(map(printed_place, PLACES))
