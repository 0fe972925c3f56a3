"""Haul's screens."""

from rules.haul.moves import BuildRoad, OpenDepot, parse_told
from rules.haul.view import HaulView
from rules.protocol import Step
from ui.haul.art.pictures import cover
from ui.haul.deal import deal
from ui.haul.guide import guide
from ui.haul.phone import PhoneBoard
from ui.haul.secrets import secrets
from ui.haul.table import TableBoard
from ui.haul.tips import tips
from ui.screens import Screens, Sound


def _sound(step: Step[HaulView]) -> Sound:
    if step.after.last_round and not step.before.last_round:
        return "march"
    move = parse_told(step.told)
    return "build" if isinstance(move, BuildRoad) else "coin" if isinstance(move, OpenDepot) else "card"


SCREENS = Screens(
    blurb="Build roads across a valley to deliver your secret contracts, or pay a rival's toll.",
    minutes="25 to 40",
    cover=cover,
    table=TableBoard,
    phone=PhoneBoard,
    secrets=secrets,
    deal=deal,
    rules=guide,
    tips=tips,
    sound=_sound,
)
