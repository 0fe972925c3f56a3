import pytest

from fairness.record import Record, SeatEntry
from fairness.verifier import KNOWN_DEAL, PRACTICE, verify
from rules import GAMES
from tests.rules.playing import random_record
from tests.support.room import play, take_back
from ui.errors import Refused
from ui.history.review.playback import Position
from ui.tables.phase import Phase


def practise(room, record, moves, first_move=None):
    colours = range(len(record.seats))[::-1]
    position = Position(record, moves, record.moves[moves].seat, colours, first_move)
    return room.visit(room.registry.open_practice("Ann", position), "Ann")


async def test_a_practice_game_goes_on_against_bots_and_is_marked_for_good(room, game, rng):
    record = random_record(GAMES[game])
    at = len(record.moves) - 4
    ann = practise(room, record, at)
    state = ann.state()
    assert state.scene.is_own_turn and state.remarks[0].startswith("Practice")
    assert (state.timer, state.players[1 - state.seat].bot, state.players[0].colour) == (None, "normal", 1)
    room.restart()
    (ann,) = room.come_back(ann)
    ann.play.resume()
    while ann.table.phase is Phase.PLAYING:
        play([ann], rng, int(ann.state().scene.is_own_turn))
        await room.clock.advance(2)
    played = Record.model_validate_json(ann.table.reveal.record.to_json())
    assert (played.practice, played.shares, played.moves[:at]) == (at, [], record.moves[:at])
    report = verify(played, digest=played.full_digest)
    assert (report.verdict, PRACTICE in report.notes, KNOWN_DEAL in report.notes) == ("verified", True, False)
    assert verify(played.model_copy(update={"practice": None}), digest=played.full_digest).verdict == "failed"
    assert room.journal.past_games.summary(played.id).is_practice

    ann.hosting().return_to_lobby()
    ann.hosting().start()
    ann.hosting().start_without_sleepers()
    assert (ann.table.live_game.record().practice, ann.table.setup.known_seed) == (None, None)


async def test_a_move_already_chosen_is_made_and_no_copied_move_can_be_taken_back(room):
    record = random_record(GAMES["bounds"])
    ann = practise(room, record, 20, record.moves[20].move)
    assert len(ann.table.live_game.played) == 21
    take_back(ann)
    assert (len(ann.table.live_game.played), ann.state().take_back.seat) == (20, None)
    ann.table.live_game.changed_at[ann.seat] = 0
    with pytest.raises(Refused, match="no turn to take back"):
        ann.take_backs.ask(ann.seat, ann.table.live_game.steps)


async def test_no_table_is_opened_with_nothing_left_to_play(room):
    record = random_record(GAMES["bounds"])
    with pytest.raises(Refused, match="nothing left to play"):
        practise(room, record, len(record.moves) - 1, record.moves[-1].move)
    assert room.journal.tables.count("Ann") == (0, 0)


async def test_a_pasted_records_names_and_levels_become_ones_that_a_table_allows(room):
    record = random_record(GAMES["haul"], 5)
    seats = [SeatEntry(name="Cog", bot=bot) for bot in ("hard", "easy", "oracle", None)]
    seats.insert(record.moves[9].seat, SeatEntry(name="W" * 500))
    players = list(practise(room, record.model_copy(update={"seats": seats}), 9).state().players)
    assert players.pop(record.moves[9].seat).name == "Player"
    assert [player.bot for player in players] == ["hard", "easy", "normal", "normal"]
    assert len({player.name for player in players}) == 4
