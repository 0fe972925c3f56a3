"""What the map says of each road, in tables that are quick to read."""

from rules.haul.cards import SLOT
from rules.haul.content import PAYS_FOR, ROADS

LENGTH = {id: road.length for id, road in ROADS.items()}
ENDS = {id: road.ends for id, road in ROADS.items()}
SLOTS = {id: tuple(SLOT[cargo] for cargo in PAYS_FOR[id]) for id in ROADS}
TOUCHING = {road: {other for other in ROADS if set(ENDS[road]) & set(ENDS[other])} for road in ROADS}
LONGEST_FIRST = [
    sorted((road for road in ROADS if slot in SLOTS[road]), key=lambda road: -LENGTH[road])
    for slot in SLOT.values()
]
"""For each cargo's slot, the roads that it pays for."""
