"""What the browser needs to act a move out. It is the same for every viewer, so it tells no secret."""

from rules.haul import moves
from rules.haul.content import CARDS_DRAWN
from rules.haul.view import HaulView
from rules.protocol import Step
from ui.feeds.scene import Scene
from ui.games.motion import Motion
from ui.kit.elements import bind
from ui.kit.model import Source


class HaulMotion(Motion, component="haul_motion.js", dependencies=["building_sites.js"]):
    def __init__(self, scene: Source[Scene[HaulView]]) -> None:
        super().__init__(scene, happenings)
        bind(self, data_own_seat=scene.value.view.seat)


def happenings(step: Step[HaulView]) -> dict[str, object]:
    before, after, seat = step.before, step.after, step.seat
    told: dict[str, object] = {"seat": seat, "verb": step.told.partition(" ")[0]}
    match move := moves.parse_told(step.told):
        case moves.TakeMarket(cargoes):
            return told | {"taken": _slots_of(cargoes, before.market), "market": before.market}
        case moves.DrawCards():
            return told | {"count": _cards_drawn(step)}
        case moves.BuildRoad(road):
            return told | {"site": road, "paid": move.price, "points": after.edition.roads[road].points}
        case moves.OpenDepot(town):
            return told | {"site": town, "paid": moves.price_of(after.edition, move)}
        case moves.DrawContracts():
            return told | {"count": after.offer_counts[seat]}
        case moves.Keep(kept):
            return told | {"count": len(kept), "returned": before.offer_counts[seat] - len(kept)}
    return told


def _slots_of(cargoes: tuple[str, ...], market: tuple[str, ...]) -> list[int]:
    """The market slots that these cargoes were taken from. Of two cards alike, the rules take the first."""
    slots: list[int] = []
    for cargo in cargoes:
        slots.append(next(slot for slot, card in enumerate(market) if card == cargo and slot not in slots))
    return sorted(slots)


def _cards_drawn(step: Step[HaulView]) -> int:
    """How many cards a move drew. A short draw, at the end of the deck, goes straight into the hand."""
    gain = step.after.card_counts[step.seat] - step.before.card_counts[step.seat]
    return CARDS_DRAWN if step.after.phase == "discard" else gain
