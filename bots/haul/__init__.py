"""Haul's players."""

from bots.haul import balance, coach, easy, hard, normal, reasons, yardsticks
from bots.protocol import Roster

ROSTER = Roster(
    bots={"easy": easy.easy, "normal": normal.normal, "hard": hard.hard, "hoarder": yardsticks.hoarder},
    reason=reasons.reason,
    chances=coach.chances,
    weigh=coach.weigh,
    tally=balance.tally,
)

__all__ = ["ROSTER"]
