from dataclasses import replace

import pytest

from fairness.comparing import KeptGame
from fairness.record import MAX_NEWCOMERS, Note
from fairness.seeds import Seed
from tests.support.forgeries import PLAYED
from tests.support.room import play
from ui.errors import Refused
from ui.history.fair_play.checking import Entered, check
from ui.history.review.playback import Playback, open_playback, packed


@pytest.fixture
async def record(room, rng):
    host, *phones = room.game()
    play(phones, rng)
    return host.table.reveal.record


def receipt_of(record):
    return replace(KeptGame.in_journal(record), source="receipt")


async def paste(room, text, browser="stranger", receipts=(), **boxes):
    async def receipts_of(_):
        return receipts

    return await check(room.registry.services, browser, Entered(text, **boxes), receipts_of)


async def test_a_seed_brings_up_a_game_only_for_its_players_and_only_if_they_name_it(room, record):
    bare = await paste(room, record.seed, "Ann")
    assert (bare.report.verdict, bare.record, bare.own_game) == ("deal", None, record.id)
    for named in ({"game_id": record.id}, {"digest": record.full_digest}):
        own, strangers = [await paste(room, record.seed, who, **named) for who in ("Ann", "stranger")]
        assert (own.report.headline, own.record) == (PLAYED, record)
        assert (strangers.report.verdict, strangers.record, strangers.own_game) == ("deal", None, None)
    assert (await paste(room, record.seed, "Ann", digest="1" * 12)).report.verdict == "failed"


async def test_a_seed_with_its_digest_below_it_or_in_the_other_box_brings_up_the_game(room, record):
    below = await paste(room, f"{record.seed}\n{record.full_digest}", "Ann")
    beside = await paste(room, record.seed, "Ann", fingerprint=record.full_digest[:12])
    assert below.report.headline == beside.report.headline == PLAYED


async def test_a_name_that_an_editor_could_have_changed_says_so_first(room, record):
    for name, start in (("Ánn", "An editor may have"), ("Eve", "The record differs")):
        changed = record.to_json().replace('"Ann"', f'"{name}"')
        report = (await paste(room, changed, "Ann")).report
        assert (report.verdict, report.explanation[: len(start)]) == ("failed", start)


async def test_a_closed_games_ending_does_not_suggest_that_moves_were_cut(room, rng):
    host, *phones = room.game()
    play(phones, rng, 5)
    host.hosting().close()
    assert "This game is unfinished, and is checked as far as it goes." in host.table.reveal.report.notes


async def test_the_seed_of_a_game_under_way_brings_up_nothing(room):
    host, *_ = room.game()
    finding = await paste(room, str(host.table.live_game.seed), "Ann", game_id=host.table.live_game.id)
    assert (finding.record, finding.own_game) == (None, None)


@pytest.mark.parametrize("new_id", [{}, {"id": None}, {"id": "another"}])
async def test_another_legal_game_fails_for_those_who_played_the_true_one(room, record, new_id):
    swapped = record.model_copy(update={"seats": record.seats[::-1], **new_id}).to_json()
    strangers = (await paste(room, swapped)).report
    assert (strangers.verdict, strangers.compared_with) == ("verified", [])
    for finding in (
        await paste(room, swapped, "Ann"),
        await paste(room, swapped, receipts=[receipt_of(record)]),
    ):
        assert "Seat 1 was “Ann”" in finding.report.problems[0]


async def test_a_record_with_a_games_id_and_another_seed_fails(room, record, rng):
    host, *phones = room.game()
    play(phones, rng)
    passed_off = host.table.reveal.record.model_copy(update={"id": record.id})
    assert "the seed was changed" in (await paste(room, passed_off.to_json(), "Ann")).report.problems[0]


async def test_the_same_deal_played_again_raises_no_alarm(room, record, rng):
    host, *phones = room.game(known=Seed.parse(record.seed))
    play(phones, rng)
    games = [record, host.table.reveal.record]
    for shown in games:
        assert (await paste(room, shown.to_json(), "Ann")).report.headline == PLAYED
        for kept in (games, games[:1], games[1:]):
            report = (await paste(room, shown.to_json(), receipts=list(map(receipt_of, kept)))).report
            assert (report.verdict, report.headline == PLAYED) == ("verified", shown in kept)


async def test_a_replay_opens_for_a_games_players_or_from_a_sound_link(room, record):
    services = room.registry.services
    for browser, game_id, link in (("Ann", record.id, ""), ("stranger", "", packed(record))):
        assert (await open_playback(services, browser, game_id, link)).record.moves == record.moves
    for game_id, link, cause in (
        (record.id, "", "not one of this browser's"),
        ("", packed(record)[:-40], "damaged or cut short"),
        ("", "é", "damaged or cut short"),
        ("", packed(record.model_copy(update={"moves": record.moves[5:]})), "cannot be replayed. Move"),
    ):
        with pytest.raises(Refused, match=cause):
            await open_playback(services, "stranger", game_id, link)


async def test_a_replay_passes_through_the_positions_that_were_shown(room, rng):
    host, *phones = room.game()
    shown = [host.state().scene.view]
    host.table.changed.listen(lambda: shown.append(host.state().scene.view))
    play(phones, rng)
    reveal = host.table.reveal
    replay = Playback(reveal.report.seed, reveal.record, None)
    await replay.load()
    assert [replay.scene(position).view for position in range(len(shown))] == shown
    assert len(replay.scene(7).log) == 7
    assert replay.views(len(shown) - 1) == [phone.state().scene.view for phone in phones]


async def test_a_table_admits_no_more_newcomers_than_its_record_may_have(room):
    host, _ = room.game(people=["Ann"], bots=1)
    host.table.live_game.add_notes(
        [Note(move=0, seat=1, text="Di has taken over.", name="Di")] * MAX_NEWCOMERS
    )
    with pytest.raises(Refused, match="200 newcomers"):
        room.visit(host.table, "eve").seating.ask_for_seat("Cog", "Eve")
