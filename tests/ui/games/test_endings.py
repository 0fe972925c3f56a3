"""The beats of the final count, in every game."""

import re

import pytest

from rules.haul import EDITIONS, game_of
from rules.haul import GAME as HAUL
from rules.haul.counting import turned_contracts
from rules.protocol import RandomOrder
from tests.rules.playing import every_seating, random_record
from tests.support.endings import NAMES, bounds_game, last_scene
from ui.feeds.scene import Participant, Scene
from ui.games import SCREENS
from ui.games.ending import PLAIN_ENDING
from ui.games.haul.ending.beats import MOST_BEATS_OF_CONTRACTS
from ui.kit.assets import KIT
from ui.panels.ending.count import all_beats

TUNES = (KIT / "scripts" / "tunes.js").read_text(encoding="utf-8")


def assert_is_a_fair_count(ending, scene):
    *beats, finale = all_beats(ending, scene)
    outcome = scene.view.outcome
    gains = [gain for beat in beats for gain in beat.gains]
    totals = tuple(
        sum(gain.points for gain in gains if gain.seat == seat) for seat in range(len(scene.players))
    )
    assert totals == ((0, 0) if outcome.ending in ("lore", "stone") else outcome.scores)
    assert {
        player.name in finale.title for seat, player in enumerate(scene.players) if seat in outcome.winners
    } == {True}
    if ending.board:
        assert 19.99 < sum(beat.seconds for beat in (*beats, finale)) <= 40
    for beat in beats:
        assert beat.seconds >= 1.1
        assert not re.search(r"\bwins$|share the win", beat.title)
        assert all(0 <= gain.at < 1 for gain in beat.gains)
        assert all(
            f'data-origin="{gain.origin}"' in beat.overlay
            for gain in beat.gains
            if gain.origin and gain.points
        )
        assert all(
            re.search(rf'^  "?{name}"?: ', TUNES, re.M) for _, cue in beat.sounds for name in cue.split()
        )
        assert not any(player.name in beat.overlay + beat.card for player in scene.players[:1])
    return beats


@every_seating
def test_a_count_adds_up_to_the_scores_in_its_time(toy, game, players):
    ending = SCREENS[game.name].ending if game.name in ("haul", "bounds") else PLAIN_ENDING
    scene = last_scene(random_record(game, players))
    assert_is_a_fair_count(ending, scene)
    assert len(ending.mentions(scene.view)) == players


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=str)
def test_a_count_of_every_contract_in_the_box_is_no_longer_and_no_blur(edition):
    game = game_of(edition)
    players = game.player_counts[-1]
    state = game.start(players, RandomOrder(1))
    while waiting := game.waiting(state):
        moves = game.moves(state, waiting[0])
        greedy = [move for move in moves if str(move).split()[0] in ("contracts", "keep", "road")]
        state = game.play(state, waiting[0], max(greedy or moves[:1], key=lambda m: len(str(m).split())))
    scene = Scene(HAUL.view(state, None), tuple(Participant(NAMES[n], n) for n in range(players)))

    beats = assert_is_a_fair_count(SCREENS["haul"].ending, scene)

    assert len(turned_contracts(scene.view)) == len(edition.contracts)
    turning = [beat for beat in beats if beat.seat is not None]
    assert (len(turning) == len(edition.contracts)) == (len(edition.contracts) <= MOST_BEATS_OF_CONTRACTS)
    assert set(turning[-1].face_down) == {0}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("stone-unwarned", "Ann: Gatehouse The stone moves 4 steps, to the gate!"),
        ("lore-unwarned", "A sixth different lore mark!"),
        ("tie-on-points", "Commons decide Level on points, so commons break the tie"),
    ],
)
def test_bounds_shows_what_decided_just_before_the_winner(name, shown):
    beats = assert_is_a_fair_count(SCREENS["bounds"].ending, last_scene(bounds_game(name)))
    assert shown in f"{beats[-1].title} {beats[-1].words}"
