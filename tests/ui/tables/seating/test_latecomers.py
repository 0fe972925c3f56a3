import pytest

from tests.support.room import mover, play
from ui.errors import Refused
from ui.history.review.playback import Playback


def approve(*sessions):
    for session in sessions:
        session.seating.answer_seat_request(session.state().seat_requests[0].id, approve=True)


def last_line(session):
    return session.state().scene.log[-1].text


async def test_the_host_gives_a_bots_seat_to_a_newcomer_and_the_record_and_replay_say_so(room, game, rng):
    host, ann = room.game(game, ["Ann"], bots=1)
    for _ in range(3):
        await room.clock.advance(5)
        play([ann], rng, 1)
    di, made = room.visit(host.table, "di"), len(host.table.live_game.played)
    for name, cause in (("ann", "already has that name"), (" ", "Type a name")):
        with pytest.raises(Refused, match=cause):
            di.seating.ask_for_seat("Cog", name)
    di.seating.ask_for_seat("Cog", "Di")
    approve(ann)
    assert di.seat is None
    approve(host)
    assert {last_line(session) for session in (host, ann, di)} == {"Di has taken over from Cog (bot)."}

    room.restart()
    host, ann, di = room.come_back(host, ann, di)
    di.play.resume()
    play([ann, di], rng)
    reveal = host.table.reveal
    assert (reveal.report.verdict, room.past_games("di")) == ("verified", [reveal.record.id])
    assert (reveal.record.seats[1].name, reveal.record.newcomers(1)) == ("Cog", ["Di"])
    assert [(player.name, player.bot) for player in reveal.scene.players] == [("Ann", None), ("Di", None)]
    replay = Playback(reveal.report.seed, reveal.record, None)
    await replay.load()
    assert [replay.scene(at).players[1].name for at in (made, made + 1)] == ["Cog", "Di"]
    assert "Cog" not in " ".join(line.text for line in reveal.scene.log[made + 1 :])


async def test_a_seat_that_was_left_goes_to_someone_new_and_nobody_vouches_for_their_own_screen(room):
    host, ann, bo, cy = room.game(people=["Ann", "Bo", "Cy"])
    with pytest.raises(Refused, match="Ann is at the table"):
        bo.seating.ask_for_seat("Ann", "Di")
    ann.set_connected(False)
    bo.seating.ask_for_seat("Ann", "Di")
    assert host.state().seat_requests[0].asker == "Di, on Bo's screen,"
    approve(host, bo)
    assert bo.seats == (1,)
    approve(cy)
    assert (bo.seats, bo.seat, ann.seats) == ((0, 1), None, ())
    assert ann.state().notice == "Di has taken over from Ann."


async def test_a_seat_has_its_own_hints_and_timer_changed_in_the_open(room):
    host, *phones = room.game("bounds")
    child = mover(phones)
    (parent,) = (phone for phone in phones if phone is not child)
    with pytest.raises(Refused, match="Only the host"):
        child.hosting()
    with pytest.raises(Refused, match="Hints are off"):
        await child.learning.ask_for_hint()
    host.hosting().set_seat_hints(child.browser, True)
    assert last_line(parent) == f"Hints are now on for {child.browser}."
    await child.learning.ask_for_hint()
    assert child.state().hint.move and not parent.state().has_hints

    host.hosting().set_seat_timer(child.browser, 0)
    assert last_line(parent) == f"{child.browser} now has no timer."
    await room.clock.advance(600)
    assert (child.state().seconds_left, host.table.live_game.played) == (None, [])
    host.hosting().set_seat_timer(child.browser, 15)
    await room.clock.advance(15)
    assert (host.table.live_game.played[0].entry.by, parent.state().seconds_left) == ("timer", 60)
    with pytest.raises(Refused, match="not one of the timer's settings"):
        host.hosting().set_seat_timer(child.browser, 7)
