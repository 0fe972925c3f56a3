import pytest

from tests.support.room import ADDRESS, allow, refuse, start, take_back
from ui.errors import Refused


def shared(room, game="haul", others=()):
    """Ann and Mia on one phone."""
    host, tablet, *phones = room.lobby(game, ["Ann", *others])
    tablet.lobby.add_player("Mia")
    start(host, [tablet, *phones])
    return host, tablet, *phones


def move(session):
    session.play.move(str(session.state().scene.view.moves[0]), session.decision)


def is_covered(session, host):
    mine, public = session.state(), host.state()
    return (mine.seat, mine.scene, mine.receipt.steps) == (None, public.scene, public.receipt.steps)


async def test_a_hand_shows_only_once_its_owner_lifts_the_cover(room):
    host, tablet = shared(room)
    assert is_covered(tablet, host) and len(host.table.live_game.shares) == 2
    with pytest.raises(Refused, match="Lift the cover first"):
        tablet.play.move("draw", host.table.live_game.decision(0))
    tablet.play.lift_cover("Ann")
    assert tablet.state().scene.view.seat == 0
    assert is_covered(*room.come_back(tablet), host)
    move(tablet)
    assert is_covered(tablet, host)
    with pytest.raises(Refused, match="waiting for someone else"):
        tablet.play.lift_cover("Ann")
    tablet.play.lift_cover("Mia")
    take_back(tablet)
    allow(tablet)
    assert is_covered(tablet, host) and host.table.live_game.take_backs[0].agreed == [1]


async def test_the_cover_falls_for_a_take_back_and_stays_down_after_it(room):
    host, tablet = shared(room)
    for name in ("Ann", "Mia"):
        tablet.play.lift_cover(name)
        move(tablet)
    name = host.state().players[host.table.live_game.waiting[0]].name
    tablet.play.lift_cover(name)
    tablet.play.move("draw", tablet.decision)
    assert not is_covered(tablet, host)
    take_back(tablet)
    assert is_covered(tablet, host)
    with pytest.raises(Refused, match="waiting for someone else"):
        tablet.play.lift_cover(name)
    refuse(tablet)
    assert is_covered(tablet, host)


async def test_the_cover_falls_when_a_request_for_a_seat_needs_the_screen(room):
    host, tablet, bo = shared(room, others=["Bo"])
    tablet.play.lift_cover("Ann")
    bo.set_connected(False)
    room.visit(host.table, "Bo's spare").seating.ask_for_seat("Bo")
    assert is_covered(tablet, host)
    tablet.play.lift_cover("Ann")
    assert tablet.seat == 0


async def test_each_sharers_clock_starts_when_the_screen_reaches_them(room):
    host, tablet = room.lobby("haul", ["Ann"])
    for name in ("Mia", "Lu"):
        tablet.lobby.add_player(name)
    host.hosting().set_timer(30)
    start(host, [tablet])
    for name in ("Ann", "Mia", "Lu"):
        assert tablet.state().seconds_left == 30
        await room.clock.advance(27)
        tablet.play.lift_cover(name)
        assert tablet.state().seconds_left == 3
        move(tablet)
    assert [made.entry.by for made in host.table.live_game.played] == [None] * 3


async def test_a_notice_that_a_seat_has_moved_goes_with_the_next_move(room):
    host, tablet = shared(room)
    tablet.play.lift_cover("Ann")
    room.visit(host.table, "phone").seat_links.carry_here(tablet.seat_links.key())
    assert "has moved" in tablet.state().notice
    tablet.play.lift_cover("Mia")
    move(tablet)
    assert tablet.state().notice == ""


async def test_while_others_choose_a_sharer_may_look_but_at_no_other_screens_hand(room):
    host, tablet, bo = shared(room, others=["Bo"])
    for name in ("Ann", "Mia"):
        tablet.play.lift_cover(name)
        move(tablet)
    for session, name in ((tablet, "Bo"), (bo, "Ann"), (host, "Ann")):
        with pytest.raises(Refused):
            session.play.lift_cover(name)
    tablet.play.lift_cover("Ann")
    assert tablet.seat == 0
    tablet.play.lower_cover()
    assert is_covered(tablet, host)


async def test_sharers_leave_one_by_one_or_together(room):
    host, tablet = room.lobby("haul", ["Ann"])
    for name in ("Mia", "Lu"):
        tablet.lobby.add_player(name)
    with pytest.raises(Refused, match="already has that name"):
        tablet.lobby.add_player("mia")
    tablet.lobby.leave("Ann")
    assert [player.name for player in host.state().players] == ["Mia", "Lu"]
    tablet.lobby.leave()
    assert host.state().players == ()


async def test_only_a_game_with_no_hands_is_played_on_the_table_and_only_on_the_hosts(room):
    (host,) = room.lobby("haul", [])
    with pytest.raises(Refused, match="takes a phone"):
        host.lobby.add_player("Ann")
    host.hosting().set_game("bounds")
    with pytest.raises(Refused, match="takes a phone"):
        room.visit(host.table, "stranger", phone=False).lobby.add_player("Eve")
    host.lobby.add_player("Ann")
    with pytest.raises(Refused, match="Haul has hands"):
        host.hosting().set_game("haul")

    setup = host.table.setup
    room.registry.recover(setup.code, setup.recovery_key, "heir", ADDRESS)
    assert (host.seats, room.visit(host.table, "heir", phone=False).seats) == ((), (0,))
