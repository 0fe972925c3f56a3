import pytest

from bots.workers import Priority
from rules import GAMES
from tests.support.room import HOST, mover, objection, play, start
from ui.errors import Refused
from ui.tables.phase import Phase


def moves_made(host):
    return [played.entry for played in host.table.live_game.played]


def timed(room, game, people=("Ann", "Bo"), bots=0):
    host, *phones = room.lobby(game, people, bots)
    host.hosting().set_timer(15)
    start(host, phones)
    return host, *phones


async def test_the_timer_pauses_once_everyone_has_twice_let_it_run_out(room, game):
    host, ann, _ = timed(room, game)
    await room.clock.advance(15 * 200)
    seats = [entry.seat for entry in moves_made(host)]
    assert min(seats.count(0), seats.count(1)) == 2 and len(seats) <= 5
    assert (host.state().absence, host.state().seconds_left) == ("timeouts", 15)
    assert ann.state().may_resume and not room.visit(host.table, "stranger").state().may_resume
    ann.play.resume()
    await room.clock.advance(15)
    assert (len(moves_made(host)), host.state().absence) == (len(seats) + 1, None)


async def test_a_move_ends_the_timers_pause(room, game, rng):
    host, *phones = timed(room, game)
    await room.clock.advance(15 * 200)
    play(phones, rng, 1)
    assert host.state().absence is None


@pytest.mark.parametrize("people", [("Ann", "Bo"), ("Ann",)])
async def test_the_timer_does_not_play_to_an_empty_room(room, game, people):
    host, *phones = timed(room, game, people, bots=2 - len(people))
    for phone in phones:
        phone.set_connected(False)
    await room.clock.advance(15 * 200)
    assert not any(entry.by for entry in moves_made(host))
    assert host.state().absence == "away"
    room.come_back(*phones)
    await room.clock.advance(15)
    assert any(entry.by for entry in moves_made(host))


async def test_whoever_ends_the_timers_pause_by_coming_back_has_the_whole_time(room):
    host, *phones = timed(room, "bounds")
    await room.clock.advance(14)
    for phone in phones:
        phone.set_connected(False)
    room.come_back(phones[0])
    assert host.state().seconds_left == 15


async def test_the_timer_plays_for_one_person_to_the_end_while_another_plays_on(room, game, rng):
    host, ann, _ = timed(room, game)
    while host.table.phase is Phase.PLAYING:
        if ann.state().scene.view.moves:
            play([ann], rng, 1)
        else:
            await room.clock.advance(15)
    assert {(entry.seat, entry.by) for entry in host.table.reveal.record.moves} == {(0, None), (1, "timer")}
    assert all(("Time ran out" in line.text) == (line.seat == 1) for line in host.state().scene.log)


@pytest.mark.parametrize("paused", [False, True])
async def test_a_timer_that_is_set_anew_starts_full(room, paused):
    host, *phones = timed(room, "bounds")
    await room.clock.advance(12)
    host.hosting().set_paused(paused)
    for seconds in (0, 15):
        host.hosting().set_seat_timer(mover(phones).browser, seconds)
    host.hosting().set_paused(False)
    assert host.state().seconds_left == 15


async def test_whoever_takes_a_seat_over_gets_its_whole_time(room):
    host, *phones = timed(room, "bounds")
    await room.clock.advance(12)
    room.visit(host.table, "spare").seat_links.carry_here(mover(phones).seat_links.key())
    assert host.state().seconds_left == 15


async def test_bounds_allows_sixty_seconds_and_a_reload_does_not_restart_them(room):
    host, *phones = room.game("bounds")
    phone = mover(phones)
    await room.clock.advance(45)
    phone.set_connected(False)
    assert room.visit(host.table, phone.browser).state().seconds_left == 15
    await room.clock.advance(14)
    assert moves_made(host) == []
    await room.clock.advance(1)
    assert (len(moves_made(host)), host.state().seconds_left) == (1, 60)


async def test_a_tap_that_arrives_after_the_timer_has_moved_is_ignored(room):
    host, *phones = room.game("bounds")
    await room.clock.advance(60)
    phone = mover(phones)
    decision = phone.decision
    await room.clock.advance(60)
    assert mover(phones) is phone
    with pytest.raises(Refused, match="tap was ignored"):
        phone.play.move(str(phone.state().scene.view.moves[0]), decision)
    assert len(moves_made(host)) == 2


def timed_game(room, game):
    """The host's page, the first phone to move, and a legal move that the timer would not make by itself."""
    host, *phones = timed(room, game)
    view = mover(phones).state().scene.view
    return (
        host,
        mover(phones),
        str(next(each for each in view.moves if each != GAMES[game].default_move(view))),
    )


def own_moves(phone):
    return [(entry.move, entry.by) for entry in moves_made(phone) if entry.seat == phone.seat]


async def test_the_timer_plays_what_is_selected_and_no_page_hears_of_it_before(room, game):
    host, phone, move = timed_game(room, game)
    pages, changes = [host, room.visit(host.table, "Ann"), room.visit(host.table, "Bo")], []
    before = [page.state() for page in pages]
    host.table.changed.listen(lambda: changes.append(1))
    phone.play.select(move, phone.decision)
    assert ([page.state() for page in pages], changes) == (before, [])
    await room.clock.advance(15)
    assert own_moves(phone) == [(move, "timer")]


@pytest.mark.parametrize("fault", ["put back", "not legal", "another choice", "another browser"])
async def test_the_timer_plays_the_default_when_the_selection_does_not_stand(room, game, fault):
    host, phone, move = timed_game(room, game)
    default = str(GAMES[game].default_move(phone.state().scene.view))
    if fault == "another browser":
        for other in (host, room.visit(host.table, "Bo" if phone.browser == "Ann" else "Ann")):
            other.play.select(move, phone.decision)
    elif fault == "another choice":
        phone.play.select(move, f"{phone.decision}0")
    else:
        phone.play.select(move, phone.decision)
        phone.play.select("" if fault == "put back" else f"{move} twice", phone.decision)
    await room.clock.advance(15)
    assert own_moves(phone) == [(default, "timer")]


async def test_the_hosts_computer_sleeping_costs_nobody_a_move(room):
    host, *_ = room.game("bounds")
    await room.clock.advance(58)
    room.clock.jump(3600)
    await room.clock.advance(5)
    assert (moves_made(host), host.state().seconds_left) == ([], 55)


async def test_a_pause_stops_timers_and_people_and_keeps_the_time_left(room):
    host, *phones = room.game("bounds")
    await room.clock.advance(20)
    host.hosting().set_paused(True)
    await room.clock.advance(600)
    phone = mover(phones)
    with pytest.raises(Refused, match="paused"):
        phone.play.move(str(phone.state().scene.view.moves[0]), phone.decision)
    host.hosting().set_paused(False)
    assert (moves_made(host), host.state().seconds_left) == ([], 40)


async def test_bots_keep_their_pace_stop_for_a_pause_and_finish_alone(room, game):
    (host,) = room.game(game, people=(), bots=2)
    await room.clock.advance(0.9)
    assert moves_made(host) == []
    host.hosting().set_paused(True)
    await room.clock.advance(60)
    assert moves_made(host) == []
    host.hosting().set_paused(False)
    await room.clock.advance(1000)
    assert (host.table.phase, objection(host), room.workers.jobs) == (Phase.FINISHED, None, [])


async def test_a_hard_bot_thinks_off_the_event_loop_with_a_deadline(room, monkeypatch):
    budgets = []
    monkeypatch.setattr(
        "ui.tables.play.auto_mover.choose",
        lambda game, level, view, rng, budget: budgets.append(budget) or view.moves[0],
    )
    host, ann = room.lobby("haul", ["Ann"], bots=1)
    host.hosting().set_level("Cog", "hard")
    start(host, [ann])
    await room.clock.advance(2)
    assert (len(moves_made(host)), room.workers.jobs) == (1, [(HOST, Priority.BOT)])
    assert budgets[0].deadline


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: "nonsense"])
async def test_a_bot_that_fails_is_logged_and_its_seat_gets_the_default_move(
    room, monkeypatch, caplog, broken
):
    monkeypatch.setattr("ui.tables.play.auto_mover.choose", broken)
    host, _ = room.game("haul", ["Ann"], bots=1)
    live = host.table.live_game
    default = str(live.game.default_move(live.game.view(live.state, 1)))
    await room.clock.advance(2)
    assert [entry.move for entry in moves_made(host)] == [default]
    assert "normal bot of Haul failed" in caplog.text


async def test_a_seat_can_be_handed_to_a_bot_and_back(room):
    host, ann, bo = room.game("haul")
    host.hosting().hand_to_bot("Bo")
    with pytest.raises(Refused, match="A bot is playing for you"):
        bo.play.move(str(bo.state().scene.view.moves[0]), bo.decision)
    await room.clock.advance(2)
    assert [(entry.seat, entry.by) for entry in moves_made(host)] == [(1, "bot")]

    ann.play.move(str(ann.state().scene.view.moves[0]), ann.decision)
    host.hosting().hand_back("Bo")
    await room.clock.advance(60)
    assert len(moves_made(host)) == 2
    host.hosting().close()
    notes = [note.text for note in host.table.reveal.record.notes]
    assert notes == ["A bot is playing for Bo.", "Bo has the seat back from the bot."]
