"""The players of Bounds, and its coach."""

from bots.bounds import balance, coach, easy, hard, normal, reasons, yardsticks
from bots.protocol import Roster
from rules.bounds.moves import Move
from rules.bounds.state import State
from rules.bounds.view import BoundsView

ROSTER: Roster[State, Move, BoundsView] = Roster(
    bots={
        "easy": easy.easy,
        "normal": normal.normal,
        "hard": hard.hard,
        "lore-rusher": yardsticks.rusher(yardsticks.craves_lore),
        "banner-rusher": yardsticks.rusher(yardsticks.craves_banners),
        "mcts": yardsticks.mcts,
    },
    reason=reasons.reason,
    chances=coach.chances,
    weigh=coach.weigh,
    tally=balance.tally,
)
