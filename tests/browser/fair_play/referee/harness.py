"""The referee's modules in a blank page, and games played by the Python rules for them to follow."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random

import nicegui

import bots
from fairness.piles import SeedOrder
from fairness.record import Result
from fairness.seeds import sha256
from fairness.steps import step_json
from tests.rules.playing import viewers
from tests.support.server import INSECURE_HOST, ROOT
from ui.feeds.live_game import LiveGame

HERE = Path(__file__).parent.relative_to(ROOT).as_posix()
NEAR_MISSES = 6
VUE = Path(nicegui.__file__).with_name("static") / "vue.esm-browser.prod.js"
IMPORTS = {"keeping": "/ui/kit/scripts/keeping.js", "referee/": "/fairness/referee/", "vue": "/vue"}
BLANK_PAGE = f'<script type="importmap">{json.dumps({"imports": IMPORTS})}</script>'


@contextmanager
def module_page(browser):
    """A page that can import the repository's files by their paths, with no server."""

    def serve(route):
        path = route.request.url.partition(INSECURE_HOST + "/")[2]
        body = (VUE if path == "vue" else ROOT / path).read_bytes() if path else BLANK_PAGE
        route.fulfill(body=body, content_type="text/javascript" if path else "text/html")

    with browser.new_context() as context:
        context.route("**/*", serve)
        page = context.new_page()
        page.goto(f"http://{INSECURE_HOST}/")
        yield page


def call(page, function, *arguments):
    """A function of harness.js. The arguments travel as one string, which Playwright sends far faster."""
    script = f"async text => (await import('/{HERE}/harness.js')).{function}(...JSON.parse(text))"
    return page.evaluate(script, json.dumps(arguments))


def played_game(game, players, number, level=None):
    """A game by bots of one level, or by random moves, with every viewer's steps: the public's, then by seat.

    Beside each move are the legal ones, and a few near misses: moves that were legal at some other time.
    """
    seed, rng = f"{game.name}-{game.edition}-{players}-{sha256(f'{level}/{number}')}", Random(number)
    order = SeedOrder(seed)
    state = game.start(players, order)
    views = [game.view(state, viewer) for viewer in viewers(players)]
    steps = [[step_json(game, view)] for view in views]
    moves, once_legal = [], []
    # Left to chance, a rare kind of move is never made often enough to empty a pile.
    favourite = None
    while waiting := game.waiting(state):
        seat = rng.choice(waiting)
        legal = {str(move): move for move in views[seat + 1].moves}
        if level:
            move = bots.choose(game.name, level, views[seat + 1], rng)
        else:
            if len(moves) == 2 * players and number % 2:
                favourite = rng.choice(sorted({text.split()[0] for text in legal}))
            liked = [text for text in legal if text.split()[0] == favourite and rng.random() < 0.9]
            move = legal[rng.choice(liked or list(legal))]
        once_legal += rng.sample(list(legal), min(len(legal), NEAR_MISSES))
        misses = [text for text in rng.choices(once_legal[-60:], k=NEAR_MISSES) if text not in legal]
        moves.append({"seat": seat, "move": str(move), "legal": list(legal), "illegal": misses})
        state = game.play(state, seat, move)
        for index, viewer in enumerate(viewers(players)):
            before, views[index] = views[index], game.view(state, viewer)
            steps[index].append(
                step_json(game, views[index], f"{seat} {game.tell(move, seat, viewer)}", before)
            )
    result = Result.of(game.outcome(state)).model_dump()
    return {"seed": seed, "moves": moves, "steps": steps, "piles": order.piles, "result": result}


def told_of(record, seat):
    """What a table that played this record says at its end: the header, the steps and the content."""
    match = LiveGame.from_record(record)
    terms = {"game": record.game, "edition": match.game.edition, "players": len(record.seats)}
    header = {
        "id": record.id or "game",
        "seat": seat,
        "seats": [] if seat is None else [seat],
        "attempt": 1,
        "terms": terms | {"pledges": [[entry.seat, entry.pledge] for entry in record.shares]},
        "fingerprint": record.fingerprint,
        "names": [entry.name for entry in record.seats],
        "dealtTo": [entry.name for entry in record.seats],
        "reveal": {"record": record.model_dump(), "piles": {}},
    }
    return header, [json.loads(step) for step in match.feeds[seat].steps], match.game.content()
