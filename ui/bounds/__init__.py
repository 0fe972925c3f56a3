"""The screens of Bounds."""

from rules.bounds.moves import parse
from rules.bounds.view import BoundsView
from rules.protocol import Step
from ui.bounds.art.vista import cover
from ui.bounds.deal import show_deal
from ui.bounds.guide import show_guide
from ui.bounds.phone import PhoneBoard
from ui.bounds.secrets import show_secrets
from ui.bounds.table import TableBoard
from ui.bounds.tips import tips
from ui.screens import Screens, Sound

_SOUNDS: dict[str, Sound] = {"build": "build", "sell": "coin", "raise": "fanfare"}


def _sound(step: Step[BoundsView]) -> Sound:
    if step.after.board.stone != step.before.board.stone:
        return "march"
    return _SOUNDS.get(parse(step.told).verb, "card")


SCREENS: Screens[BoundsView] = Screens(
    blurb="Two towns share a river for a year. Win by prosperity, by learning, or by moving the boundary.",
    minutes="30",
    cover=cover,
    table=TableBoard,
    phone=PhoneBoard,
    secrets=show_secrets,
    deal=show_deal,
    rules=show_guide,
    tips=tips,
    sound=_sound,
)
