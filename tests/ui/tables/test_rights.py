import pytest

from tests.support.room import ADDRESS, HOST, play
from ui.errors import Refused


def approve(session, request):
    session.seating.answer_seat_request(request, approve=True)


def refuse(session, request):
    session.seating.answer_seat_request(request, approve=False)


def ask(room, table, name, browser="new phone"):
    newcomer = room.visit(table, browser)
    newcomer.seating.ask_for_seat(name)
    return newcomer, table.seat_requests.open[-1].id


async def test_only_the_host_and_the_phone_it_appoints_have_the_controls(room):
    host, ann, bo = room.lobby()
    for session in (ann, room.visit(host.table, "stranger", phone=False)):
        with pytest.raises(Refused, match="Only the host"):
            session.hosting()
    host.hosting().appoint("Ann")
    ann.hosting().add_bot()
    with pytest.raises(Refused, match="Only the host can hand out"):
        ann.hosting().appoint("Bo")
    host.hosting().appoint(None)
    assert [session.has_controls for session in (host, ann, bo)] == [True, False, False]


async def test_the_controls_leave_with_the_appointed_player(room):
    host, ann, _ = room.lobby()
    host.hosting().appoint("Ann")
    ann.lobby.leave()
    assert not ann.has_controls


async def test_the_recovery_link_moves_the_controls_and_a_wrong_key_does_not(room):
    host, ann, _ = room.game()
    setup = host.table.setup
    with pytest.raises(Refused, match="not this table's"):
        room.registry.recover(setup.code, "güess", "laptop", ADDRESS)
    room.registry.recover(setup.code, setup.recovery_key, "laptop", ADDRESS)
    assert (room.visit(host.table, "laptop").has_controls, host.has_controls) == (True, False)
    assert "controls have moved" in ann.state().scene.log[-1].text


async def test_a_player_is_away_only_when_their_last_phone_page_is_gone(room):
    host, ann, _ = room.game()
    second_tab = room.visit(host.table, "Ann")
    room.visit(host.table, "Ann", phone=False)
    ann.set_connected(False)
    assert [player.away for player in host.state().scene.players] == [False, False]
    second_tab.set_connected(False)
    assert [player.away for player in host.state().scene.players] == [True, False]


async def test_an_absent_seat_takes_the_word_of_the_host_and_of_another_player(room):
    host, ann, bo = room.game()
    hand = ann.state().scene.view
    ann.set_connected(False)
    newcomer, request = ask(room, host.table, "Ann")
    for outsider in (newcomer, room.visit(host.table, "stranger")):
        with pytest.raises(Refused, match="Only the host and the players"):
            approve(outsider, request)
    approve(host, request)
    approve(host, request)
    assert newcomer.seat is None

    approve(bo, request)
    assert newcomer.state().scene.view == hand
    assert bo.state().scene.log[-1].text == host.table.live_game.record().notes[-1].text
    assert ann.state().scene.view == host.state().scene.view
    with pytest.raises(Refused, match="no seat"):
        ann.play.move(str(hand.moves[0]), newcomer.decision)


async def test_players_cannot_grant_a_seat_without_the_host(room):
    host, ann, bo, cy = room.game(people=["Ann", "Bo", "Cy"])
    ann.set_connected(False)
    newcomer, request = ask(room, host.table, "Ann")
    approve(bo, request)
    approve(cy, request)
    assert newcomer.seat is None


async def test_with_no_other_player_here_the_hosts_word_is_enough(room):
    host, ann = room.game(people=["Ann"], bots=1)
    ann.set_connected(False)
    newcomer, request = ask(room, host.table, "Ann")
    approve(host, request)
    assert newcomer.seat == 0


async def test_a_request_ends_when_it_is_refused_or_the_player_comes_back(room):
    host, ann, bo = room.game()
    ann.set_connected(False)
    _, request = ask(room, host.table, "Ann")
    refuse(bo, request)
    assert host.table.seat_requests.open == []
    _, request = ask(room, host.table, "Ann")
    ann.set_connected(True)
    with pytest.raises(Refused, match="already been settled"):
        approve(host, request)


async def test_a_phone_with_the_controls_cannot_open_a_hand_alone(room):
    host, ann, bo = room.game()
    host.hosting().appoint("Ann")
    bo.set_connected(False)
    private_window, request = ask(room, host.table, "Bo")
    approve(ann, request)
    assert (private_window.seat, private_window.state().seat_requests[0].awaited) == (None, ("the host",))
    approve(host, request)
    assert private_window.seat == 1


async def test_a_request_is_settled_by_those_who_are_there(room):
    host, ann, bo = room.game()
    ann.set_connected(False)
    newcomer, request = ask(room, host.table, "Ann")
    approve(host, request)
    (waiting,) = host.state().seat_requests
    assert (waiting.awaited, waiting.may_approve, waiting.may_refuse) == (("another player",), False, True)
    bo.set_connected(False)
    assert (newcomer.seat, host.state().seat_requests) == (0, ())


async def test_whoever_asked_is_told_how_the_request_ended_and_the_old_browser_that_it_lost_the_seat(room):
    host, ann, bo = room.game()
    ann.set_connected(False)
    newcomer, request = ask(room, host.table, "Ann")
    refuse(bo, request)
    assert newcomer.state().notice.startswith("Your request for Ann's seat was refused.")
    ask(room, host.table, "Ann")
    assert newcomer.state().notice == ""
    ann.set_connected(True)
    assert "its player is back" in newcomer.state().notice
    ann.set_connected(False)
    _, request = ask(room, host.table, "Ann")
    approve(host, request)
    approve(bo, request)
    assert "Your seat has moved" in ann.state().notice
    assert [session.state().notice for session in (host, bo, newcomer)] == ["", "", ""]


async def test_nobody_may_ask_for_a_seat_in_use_nor_play_under_a_bots_name(room):
    host, *_ = room.game(bots=1)
    for name in ("Ann", "Cog"):
        with pytest.raises(Refused, match="is at the table"):
            ask(room, host.table, name)


async def test_ended_games_are_known_only_to_those_who_took_part(room, rng):
    host, *phones = room.game()
    game_id, code = host.table.live_game.id, host.table.setup.code
    assert room.past_games("Ann") == []
    play(phones, rng)
    host.hosting().close()
    assert [len(room.past_games(who)) for who in (HOST, "Ann", "stranger")] == [1, 1, 0]
    assert room.journal.past_games.find("stranger", game_id=game_id) is None
    assert room.registry.find(code, "Ann", ADDRESS).reveal.record == host.table.reveal.record
    with pytest.raises(Refused, match="No table has that code"):
        room.registry.find(code, "stranger", ADDRESS)
