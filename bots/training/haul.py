"""Tunes the weights of Haul's `hard` and writes them to bots/haul/tuned.json.

    python -m bots.training.haul

An evolution strategy: each deal is played twice, with all weights nudged at random one way and
then the other, and the weights move towards whichever did better. The run repeats exactly.
"""

import json
from pathlib import Path
from random import Random
from statistics import fmean

from bots.haul.planner import Planner
from bots.haul.playouts import lead
from bots.haul.style import PLAIN, TUNED_FILE, Style
from bots.haul.yardsticks import hoarder
from bots.protocol import Budget
from rules.haul import HAUL
from rules.protocol import RandomOrder

ROUNDS = 60
DEALS = 200
RATE = 0.3

TABLES = ((2, False), (2, False), (2, True), (3, False), (4, False))
"""The number of players, and whether the rival is the hoarder, for each deal in turn."""

_NUDGES = Style(*(0.35 * weight for weight in PLAIN))._replace(
    pace=0.12,
    lag=0.7,
    turn=0.6,
    truck=0.3,
    town=0.3,
    waste=0.15,
    margin=0.08,
    needed=0.3,
    focus=0.3,
    stack=0.15,
    fallback=0.3,
    blind=0.1,
    build=0.8,
    long=0.3,
    contested=0.25,
    flatbed=0.7,
    link=1.0,
    depot=1.0,
    patience=1.2,
    caution=1.2,
    busy=0.3,
    foresight=0.0,
    keep=1.5,
)
"""How far each weight is nudged: about enough to cost a fraction of a point."""


def trial(style: Style, deal: int) -> float:
    """The final lead of seat 0, playing with `style` against `normal`'s weights or the hoarder."""
    players, hoarding = TABLES[deal % len(TABLES)]
    state = HAUL.start(players, RandomOrder(deal))
    rivals = [Planner(seat, PLAIN) for seat in range(players)]
    while (result := HAUL.outcome(state)) is None:
        seat = HAUL.waiting(state)[0]
        if seat and hoarding:
            move = hoarder(HAUL.view(state, seat), Random(deal), Budget())
        else:
            move = (rivals[seat] if seat else Planner(seat, style)).move(state)
        state = HAUL.play(state, seat, move)
    return lead(result.scores, 0)


def improve(style: Style, deals: range) -> tuple[Style, float]:
    """The weights after one step, and the mean lead of the trials that it took."""
    slopes, leads = [0.0] * len(style), []
    for deal in deals:
        rng = Random(deal)
        nudge = [rng.choice((-1, 1)) for _ in style]
        up, down = trial(_moved(style, nudge, 1), deal), trial(_moved(style, nudge, -1), deal)
        slopes = [slope + way * (up - down) / 2 for slope, way in zip(slopes, nudge, strict=True)]
        leads += [up, down]
    return _moved(style, slopes, RATE / len(deals)), fmean(leads)


def _moved(style: Style, ways: list[float] | list[int], scale: float) -> Style:
    return Style(*(w + scale * way * nudge for w, way, nudge in zip(style, ways, _NUDGES, strict=True)))


def main() -> None:
    styles = [PLAIN]
    for done in range(ROUNDS):
        style, mean_lead = improve(styles[-1], range(done * DEALS, (done + 1) * DEALS))
        styles.append(style)
        print(f"Round {done + 1} of {ROUNDS}: mean lead {mean_lead:+.1f}", flush=True)
    # Late steps wander about the best weights, so their mean is better than any one of them.
    late = zip(*styles[ROUNDS * 2 // 3 :], strict=True)
    weights = {name: round(fmean(values), 3) for name, values in zip(Style._fields, late, strict=True)}
    Path(str(TUNED_FILE)).write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
