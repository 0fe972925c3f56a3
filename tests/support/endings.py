"""Finished games, and tables that are one move from their end."""

import json
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

from bots import choose
from fairness import deal
from fairness.record import MoveEntry, Record, SeatEntry, ShareEntry
from fairness.replay import replay
from fairness.seeds import Seed, pledge_of, sha256
from rules.protocol import Step
from ui.feeds.scene import Participant, Scene
from ui.storage.journal import Journal
from ui.tables.setup import Seat, Setup

NAMES = ("Ann", "Bo", "Cyrus", "Dee", "Emeka")
_BOUNDS_GAMES = Path(__file__).parents[1] / "rules" / "bounds" / "endings.json"


@cache
def bots_game(game, players, number, level="normal"):
    """The record of a whole game, without its result."""
    shares = {seat: sha256(f"{number}/{seat}") for seat in (None, *range(players))}
    seed, rng, moves = Seed.from_shares(game, players, shares.values()), Random(number), []
    state = deal(str(seed))
    while waiting := game.waiting(state):
        move = choose(game.name, level, game.view(state, waiting[0]), rng)
        moves.append(MoveEntry(seat=waiting[0], move=str(move)))
        state = game.play(state, waiting[0], move)
    entries = [ShareEntry(seat=seat, pledge=pledge_of(share), share=share) for seat, share in shares.items()]
    return _record(seed, moves, entries)


@cache
def bounds_game(name):
    """One of the games in tests/rules/bounds/endings.json."""
    case = json.loads(_BOUNDS_GAMES.read_text(encoding="utf-8"))[name]
    seed, state, moves = Seed.parse(case["seed"]), deal(case["seed"]), []
    for move in case["moves"]:
        moves.append(MoveEntry(seat=state.board.mover, move=move))
        state = seed.game.play(state, state.board.mover, seed.game.parse(move))
    return _record(seed, moves, [])


def last_scene(record):
    """As the public sees it."""
    played = replay(record)
    game, (seat, move) = played.seed.game, played.moves[-1]
    before, after = (game.view(state, None) for state in played.states[-2:])
    players = tuple(Participant(entry.name, colour) for colour, entry in enumerate(record.seats))
    return Scene(after, players, Step(before, seat, game.tell(move, seat, None), after))


def store_before_its_last_move(server, record, code, *, on_one_screen=False):
    """For a server that has not started. Returns the host's link. The seats are bots', or on that page."""
    game = Seed.parse(record.seed).game
    player = {"browser": "gone", "on_table": True} if on_one_screen else {"bot": "normal"}
    seats = tuple(Seat(name=entry.name, colour=n, **player) for n, entry in enumerate(record.seats))
    setup = Setup(
        code=code, recovery_key="key", host="gone", game_name=game.name, edition=game.edition, seats=seats
    )
    with closing(Journal(server.data)) as journal:
        journal.games.save(setup, record.model_copy(update={"id": code, "moves": record.moves[:-1]}))
    return f"/table/{code}/recover/key"


def _record(seed, moves, shares):
    seats = [SeatEntry(name=name) for name in NAMES[: seed.players]]
    return Record(
        game=seed.game.name,
        seed=str(seed),
        fingerprint=seed.fingerprint,
        shares=shares,
        seats=seats,
        moves=moves,
    )
