"""What holds for every edition of every game and every number of players, shown on seeded random games."""

import json
import pickle
import re
from contextlib import suppress
from random import Random

import pytest

from fairness import deal
from fairness.reading import read_pasted
from fairness.verifier import verify
from rules.protocol import IllegalMove, MalformedMove
from tests.rules.pieces import pieces_of
from tests.rules.playing import (
    NAMES,
    every_edition,
    every_seating,
    random_game,
    random_record,
    steps,
    viewers,
    wrong_sightings,
)

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture(params=[2, pytest.param(60, marks=pytest.mark.slow)], ids=["few", "many"])
def games(request, game, players):
    return [random_game(game, players, number) for number in range(request.param)]


@every_seating
def test_a_game_ends_with_a_score_that_adds_up(game, players, games):
    for played in games:
        *under_way, last = played.states
        assert all(game.outcome(state) is None for state in under_way)
        outcome = game.outcome(last)
        assert outcome.ending in game.endings
        assert outcome.winners and set(outcome.winners) <= set(range(players))
        assert outcome.scores == tuple(
            map(sum, zip(*(line.points for line in outcome.breakdown), strict=True))
        )
        assert all(game.view(last, viewer).outcome == outcome for viewer in viewers(players))


@every_seating
def test_every_viewer_is_told_the_same_ending(game, players, games):
    for played in games:
        views = (game.view(played.states[-1], viewer) for viewer in viewers(players))
        (told,) = {game.narrate_ending(view, NAMES[:players]) for view in views}
        assert told.endswith(".")


@every_seating
def test_pieces_are_conserved_in_play_and_in_imagined_states(game, players, games):
    rng, census = Random(0), pieces_of(game).census
    for played in games:
        at_first = census(played.states[0])
        for state in played.states:
            imagined = game.imagine(game.view(state, rng.choice(viewers(players))), rng)
            assert census(state) == census(imagined) == at_first


@every_seating
def test_a_saved_record_replays(game, players, games):
    for number, played in enumerate(games):
        record = random_record(game, players, number)
        read = read_pasted(record.to_json()).subject
        assert read == record
        assert verify(read).verdict == "verified"
        # Also shows that playing on has left the first state as it was.
        assert deal(record.seed) == played.states[0]


@every_seating
def test_exactly_the_waiting_seats_have_moves_and_their_views_carry_them(game, players, games):
    for state in (state for played in games for state in played.states):
        assert not game.view(state, None).moves
        for seat in range(players):
            view, moves = game.view(state, seat), list(game.moves(state, seat))
            assert (view.seat, view.waiting, list(view.moves)) == (seat, game.waiting(state), moves)
            assert bool(moves) == (seat in view.waiting)
            assert not moves or game.default_move(view) in moves


@every_seating
def test_each_move_has_one_text_that_reads_back(game, players, games):
    for played in games:
        for state, (seat, _) in zip(played.states, played.moves, strict=False):
            moves = game.moves(state, seat)
            assert len(set(map(str, moves))) == len(moves)
            for move in moves:
                assert re.fullmatch(r"[a-z0-9-]+( [a-z0-9-]+)*", str(move))
                assert game.parse(str(move)) == move


@every_seating
def test_a_move_from_another_moment_is_refused_with_a_sentence(game, players, games):
    rng = Random(0)
    for played in games:
        for state, (seat, _) in zip(played.states, played.moves, strict=False):
            for _, other in rng.sample(played.moves, 5):
                if other not in game.moves(state, seat):
                    with pytest.raises(IllegalMove, match=r"^\S.*\.$"):
                        game.checked_move(state, seat, str(other))


@every_seating
def test_an_imagined_state_gives_back_the_same_view(game, players, games):
    rng = Random(0)
    for played in games:
        for state in played.states:
            view = game.view(state, rng.choice(viewers(players)))
            assert game.view(game.imagine(view, rng), view.seat) == view


@every_seating
def test_an_imagined_state_can_be_played_to_the_end(game, players, games):
    rng = Random(0)
    for played in games:
        state = game.imagine(game.view(rng.choice(played.states), 0), rng)
        for _ in range(1_000):
            for seat in game.waiting(state)[:1]:
                state = game.play(state, seat, game.default_move(game.view(state, seat)))
        assert game.outcome(state) is not None


@every_seating
def test_every_viewer_follows_a_game_in_words_and_sees_the_seeds_cards(game, players, games):
    for played in games:
        for viewer in viewers(players):
            for step in steps(played, viewer):
                assert game.task(step.before)
                assert NAMES[step.seat] in game.narrate(step, NAMES[:players])
            assert wrong_sightings(played.piles, step.after.seen) == []


@every_edition
def test_views_and_moves_reach_a_worker_process_unchanged(game):
    played = random_game(game)
    for state, (seat, move) in zip(played.states, played.moves, strict=False):
        sent = (game.view(state, seat), move)
        assert pickle.loads(pickle.dumps(sent)) == sent


@every_edition
def test_no_move_is_taken_out_of_turn_or_after_the_end(game):
    played = random_game(game)
    middle = len(played.moves) // 2
    seat, move = played.moves[middle]
    for other in (1 - seat, -1, 2):
        with pytest.raises(IllegalMove, match="out of turn"):
            game.checked_move(played.states[middle], other, str(move))
    with pytest.raises(IllegalMove, match="over"):
        game.checked_move(played.states[-1], seat, str(move))


@every_edition
def test_a_move_in_another_spelling_is_refused(game):
    played = random_game(game)
    seat, move = played.moves[0]
    with pytest.raises(MalformedMove, match=f"written “{move}”"):
        game.checked_move(played.states[0], seat, f"{move} ")


@every_edition
def test_jumbled_move_text_is_a_legal_move_or_a_refusal(game):
    played, rng = random_game(game), Random(0)
    words = [word for _, move in played.moves for word in str(move).split()]
    words += ["", "?", "-1", "0", "²", "\n", "\0", "é", "9" * 5_000]
    accepted = 0
    for _ in range(3_000):
        at = rng.randrange(len(played.moves))
        seat, move = played.moves[at]
        parts = str(move).split()
        start = rng.randrange(len(parts) + 1)
        parts[start : start + rng.randrange(2)] = rng.choices(words, k=rng.randrange(3))
        with suppress(MalformedMove, IllegalMove):
            assert game.checked_move(played.states[at], seat, " ".join(parts)) in game.moves(
                played.states[at], seat
            )
            accepted += 1
    assert 0 < accepted < 1_500


@every_edition
def test_content_is_plain_json_with_its_edition(game):
    assert json.loads(json.dumps(game.content()))["edition"] == game.edition
