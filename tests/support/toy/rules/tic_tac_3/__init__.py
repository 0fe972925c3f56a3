"""Tic-tac-3: mark one of the two squares in your secret hand, and draw another. Three in a line win."""

import re
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from rules.protocol import START_PILE, Game, MalformedMove, Outcome, ScoreLine, Sighting

PILE = "squares"
SEATS = (0, 1)


class Edition(NamedTuple):
    number: int
    size: int

    @property
    def squares(self):
        return [square(*place) for place in product(range(self.size), repeat=2)]


class State(NamedTuple):
    edition: Edition
    first: int
    pile: tuple[str, ...]
    marked: tuple[str, ...] = ()


class View(NamedTuple):
    edition: Edition
    first: int
    marked: tuple[str, ...]
    seat: int | None
    hand: tuple[str, ...]
    waiting: tuple[int, ...]
    moves: tuple[str, ...]
    seen: tuple[Sighting, ...]
    outcome: Outcome | None


def square(row, column):
    return f"{chr(ord('a') + row)}{column + 1}"


def marks(game, seat):
    """Of a state or a view, as in `outcome`."""
    return game.marked[seat != game.first :: 2]


def has_line(squares):
    places = {(ord(row), int(column)) for row, column in squares}
    return any(
        {(row + down, column + right), (row - down, column - right)} <= places
        for (row, column), (down, right) in product(places, ((0, 1), (1, 0), (1, 1), (1, -1)))
    )


def outcome(game):
    scores = tuple(int(has_line(marks(game, seat))) for seat in SEATS)
    if not any(scores) and len(game.marked) < game.edition.size**2:
        return None
    winners = tuple(seat for seat in SEATS if scores[seat] == max(scores))
    return Outcome(scores, winners, "line" if any(scores) else "full", (ScoreLine("Lines", scores),))


def start(edition, players, order):
    return State(edition, int(order(START_PILE, map(str, SEATS))[0]), order(PILE, edition.squares))


def waiting(state):
    return () if outcome(state) else ((state.first + len(state.marked)) % 2,)


def hand(state, seat):
    drawn = state.pile[: 4 + len(state.marked)][seat != state.first :: 2]
    return tuple(sorted(set(drawn) - set(state.marked)))


def moves(state, seat):
    return tuple(f"mark {held}" for held in hand(state, seat)) if seat in waiting(state) else ()


def view(state, seat):
    held = () if seat is None else hand(state, seat)
    shown = [Sighting(PILE, state.pile.index(face), face) for face in sorted(state.marked + held)]
    seen = (Sighting(START_PILE, 0, str(state.first)), *shown)
    public = (state.edition, state.first, state.marked)
    return View(*public, seat, held, waiting(state), moves(state, seat), seen, outcome(state))


def imagine(view, rng):
    known = {card.position: card.face for card in view.seen if card.pile == PILE}
    unseen = [face for face in view.edition.squares if face not in known.values()]
    rng.shuffle(unseen)
    pile = tuple(known.get(position) or unseen.pop() for position in range(view.edition.size**2))
    return State(view.edition, view.first, pile, view.marked)


def parse(text):
    if not re.fullmatch(r"mark [a-z][1-9]", text.strip()):
        raise MalformedMove("A move is “mark” and a square.")
    return text.strip()


def game_of(edition):
    return Game(
        name="tic-tac-3",
        title="Tic-tac-3",
        edition=edition.number,
        player_counts=range(2, 3),
        timer_seconds=None,
        endings=("line", "full"),
        content=lambda: {"edition": edition.number, "squares": edition.squares},
        start=partial(start, edition),
        waiting=waiting,
        moves=moves,
        play=lambda state, seat, move: state._replace(marked=(*state.marked, move.removeprefix("mark "))),
        outcome=outcome,
        view=view,
        imagine=imagine,
        parse=parse,
        refusal=lambda view, move: "That square is not in your hand.",
        default_move=lambda view: view.moves[0],
        tell=lambda move, mover, viewer: move,
        narrate=lambda step, names: f"{names[step.seat]} marked {step.after.marked[-1]}.",
        narrate_ending=lambda view, names: "Three in a line." if any(view.outcome.scores) else "No line.",
        describe=lambda view, move: move.capitalize(),
        task=lambda view: "mark a square",
    )


GAME = replace(game_of(Edition(1, size=4)), later_editions=(game_of(Edition(2, size=5)),))
