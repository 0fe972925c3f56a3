"""Haul's players."""

from bots.haul import advice, aims, balance, baselines, coach, expert, forecast, hard, learners, normal
from bots.haul.advice import wording
from bots.haul.grader import GRADER
from bots.protocol import Adviser, Roster
from rules.haul.moves import Move
from rules.haul.state import State
from rules.haul.view import HaulView

ROSTER: Roster[State, Move, HaulView] = Roster(
    bots={
        "beginner": learners.beginner,
        "easy": learners.easy,
        "casual": learners.casual,
        "normal": normal.normal,
        "hard": hard.hard,
        "expert": expert.expert,
        "planner": baselines.planner,
        "abstainer": baselines.abstainer,
        "gambler": baselines.gambler,
        "hoarder": baselines.hoarder,
    },
    reason=advice.reason,
    chances=forecast.chances,
    weigh=coach.weigh,
    grader=GRADER,
    tally=balance.tally,
    appraise=aims.appraise,
    adviser=Adviser(advise=advice.advise, word=wording.word),
    ratings=(740, 930, 1090, 1200, 1350, 1470),
)
