"""A move told for the log, or as advice."""

from collections.abc import Iterator, Sequence

from rules.bounds.moves import Move, parse
from rules.bounds.scoring import column_points
from rules.bounds.state import Board, Task
from rules.bounds.stone import TOLLS
from rules.bounds.view import BoundsView
from rules.bounds.words import SEASON_NAMES
from rules.protocol import Step
from rules.wording import counted


def describe(view: BoundsView, move: Move) -> str:
    if move.verb == "start":
        season = SEASON_NAMES[view.board.season]
        return f"Start {season}" if int(move.target) == view.seat else f"Let the other town start {season}"
    name = view.edition.items[move.target].name
    match move.verb:
        case "raise":
            return f"Raise {view.edition.items[move.marvel].name} with {name}"
        case "pick":
            return f"{'Build' if view.board.task == Task.SALVAGE else 'Take away'} {name}"
        case "insight":
            return f"Take {name}"
    return f"{move.verb.capitalize()} {name}"


def narrate_ending(view: BoundsView, names: Sequence[str]) -> str:
    assert view.outcome
    board, scores, winners, ending = (
        view.board,
        view.outcome.scores,
        view.outcome.winners,
        view.outcome.ending,
    )
    winner, loser = winners[0], 1 - winners[0]
    if ending != "points":
        # Marks and banners come only with something gained, and nothing is gained after a sudden win.
        last = view.edition.items[board.towns[winner].owned[-1]].name
        action = (
            f"{last} gave {names[winner]} a sixth different lore mark."
            if ending == "lore"
            else f"{last} pushed the boundary stone to the gate of {names[loser]}."
        )
        return f"{action} That wins at once, whatever the points."
    if scores[winner] != scores[loser]:
        return "The year is out, and the points decide."
    if len(winners) > 1:
        return "Level on points, and on points from commons too."
    more, fewer = (column_points(board, seat, "commons") for seat in (winner, loser))
    return (
        f"Level on points, so commons break the tie: {names[winner]} has {more} points from them to {fewer}."
    )


def narrate(step: Step[BoundsView], names: Sequence[str]) -> str:
    move = parse(step.told)
    action = f"{names[step.seat]} {_action(step.before, move, names)}."
    return " ".join((action, *_sequels(step.before.board, step.after.board, move, names)))


def _action(view: BoundsView, move: Move, names: Sequence[str]) -> str:
    board = view.board
    if move.verb == "start":
        who = "to start" if int(move.target) == board.mover else f"{names[int(move.target)]} to start"
        return f"chose {who} {SEASON_NAMES[board.season]}"
    name = view.edition.items[move.target].name
    match move.verb:
        case "build":
            return f"built {name} {_paid(view, move.target)}"
        case "sell":
            return f"sold {name} for {counted(board.towns[board.mover].sale_price, 'coin')}"
        case "raise":
            marvel = view.edition.items[move.marvel].name
            return f"raised {marvel} {_paid(view, move.marvel)}, tucking {name} under it"
        case "draft":
            return f"drafted {name}"
        case "insight":
            return f"took {name} from the {'box' if board.task is Task.BOX else 'shelf'}"
    if board.task is Task.SALVAGE:
        return f"built {name} from the sold pile"
    return f"took {name} away from {names[1 - board.mover]}"


def _paid(view: BoundsView, item: str) -> str:
    payment = view.payment(view.board.mover, item)
    if payment.link:
        return f"by the {payment.link} link"
    return f"for {counted(payment.total, 'coin') if payment.total else 'nothing'}"


def _sequels(before: Board, after: Board, move: Move, names: Sequence[str]) -> Iterator[str]:
    mover, other = before.mover, 1 - before.mover
    was, now = before.towns[other], after.towns[other]
    if len(now.unraised) > len(was.unraised):
        yield f"{after.edition.items[now.unraised[-1]].name} went to {names[other]}."
    if steps := abs(after.stone - before.stone):
        yield f"The stone moved {counted(steps, 'step')} toward {names[other]}."
    for toll in TOLLS[was.tolls_paid : now.tolls_paid]:
        yield f"It reached the toll of {counted(toll.coins, 'coin')}."
    if change := now.coins - was.coins:
        yield f"{names[other]} {'gained' if change > 0 else 'lost'} {counted(abs(change), 'coin')}."
    for old, new in zip(before.towns, after.towns, strict=True):
        for marvel in set(old.unraised) - {move.marvel, *new.unraised}:
            yield f"Seven marvels stand, so {after.edition.items[marvel].name} left the game."
    if after.season > before.season:
        yield f"{SEASON_NAMES[after.season]} is laid out."
    elif after.task is Task.TAKE and after.mover == mover and before.task not in (Task.DRAFT, Task.START):
        yield f"{names[mover]} takes an extra turn."
