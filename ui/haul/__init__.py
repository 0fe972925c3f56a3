"""The screens of Haul."""

from rules.haul.moves import BuildRoad, OpenDepot, parse_told
from rules.haul.view import HaulView
from rules.protocol import Step
from ui.haul.art.pictures import cover
from ui.haul.deal import show_deal
from ui.haul.guide import show_guide
from ui.haul.phone import PhoneBoard
from ui.haul.secrets import show_secrets
from ui.haul.table import TableBoard
from ui.haul.tips import tips
from ui.screens import Screens, Sound


def _sound(step: Step[HaulView]) -> Sound:
    if step.after.last_round and not step.before.last_round:
        return "march"
    move = parse_told(step.told)
    return "build" if isinstance(move, BuildRoad) else "coin" if isinstance(move, OpenDepot) else "card"


SCREENS: Screens[HaulView] = Screens(
    blurb="Build roads across a valley to deliver your secret contracts, or pay a rival's toll.",
    minutes="25 to 40",
    cover=cover,
    table=TableBoard,
    phone=PhoneBoard,
    secrets=show_secrets,
    deal=show_deal,
    rules=show_guide,
    tips=tips,
    sound=_sound,
)
