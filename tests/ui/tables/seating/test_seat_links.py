import pytest

from tests.support.room import mover, objection, play, start
from ui.errors import Refused


def carried(room, phone, browser):
    there = room.visit(phone.table, browser)
    there.seat_links.carry_here(phone.seat_links.key())
    return there


async def test_a_link_outlives_a_restart_works_once_and_the_old_browser_is_told(room, game, rng):
    host, ann, bo = room.game(game)
    host.hosting().appoint("Ann")
    play([ann, bo], rng, 5)
    key, hand = ann.seat_links.key(), ann.state().scene.view
    assert key not in repr([page.state() for page in (host, ann, bo)])

    room.restart()
    host, ann, bo = room.come_back(host, ann, bo)
    ann.seat_links.carry_here(key)
    assert ann.seat_links.key() == key
    tablet = room.visit(host.table, "tablet")
    tablet.seat_links.carry_here(key)
    assert (tablet.state().scene.view, tablet.has_controls, ann.has_controls) == (hand, True, False)

    room.restart()
    host, ann, bo, tablet = room.come_back(host, ann, bo, tablet)
    assert (ann.state().scene.view.seat, "has moved" in ann.state().notice) == (None, True)
    with pytest.raises(Refused, match="has been used"):
        ann.seat_links.carry_here(key)
    with pytest.raises(Refused, match="no seat"):
        ann.seat_links.key()
    tablet.play.resume()
    play([tablet, bo], rng)
    record = tablet.state().reveal.record
    assert [(note.move, note.seat) for note in record.notes if "private link" in note.text] == [(5, 0)]
    assert (objection(tablet), key in record.model_dump_json()) == (None, False)


@pytest.mark.parametrize("ending", ["cancelled", "given away", "removed"])
async def test_a_link_ends_when_it_is_cancelled_or_its_seat_changes_hands(room, ending):
    host, ann, bo = room.lobby()
    key, stranger = ann.seat_links.key(), room.visit(host.table, "stranger")
    if ending == "cancelled":
        ann.seat_links.cancel(key)
        assert ann.seat_links.key() != key
    elif ending == "removed":
        host.hosting().remove("Ann")
    else:
        start(host, [ann, bo])
        ann.set_connected(False)
        stranger.seating.ask_for_seat("Ann", "Cy")
        for page in (host, bo):
            page.seating.answer_seat_request(page.state().seat_requests[0].id, approve=True)
        assert stranger.seat == 0
    for typed in (key, "", "None", "\udcff"):
        with pytest.raises(Refused, match="used or cancelled"):
            room.visit(host.table, "finder").seat_links.carry_here(typed)


async def test_a_link_waits_out_a_deal(room):
    host, ann, bo = room.lobby()
    key, tablet = ann.seat_links.key(), room.visit(host.table, "tablet")
    host.hosting().start()
    with pytest.raises(Refused, match="being dealt"):
        tablet.seat_links.carry_here(key)
    host.hosting().return_to_lobby()
    tablet.seat_links.carry_here(key)
    start(host, [tablet, bo])
    assert (tablet.seat, ann.seat) == (0, None)


async def test_a_seat_carried_to_a_players_screen_is_covered_there_and_everyone_hears_where(room):
    host, ann, bo = room.game()
    bo.seat_links.carry_here(ann.seat_links.key())
    assert (bo.seats, bo.seat) == ((0, 1), None)
    assert "Bo's screen" in host.state().scene.log[-1].text


async def test_one_of_two_on_a_screen_carries_only_their_own_seat_away(room):
    host, tablet = room.lobby(people=["Ann"])
    tablet.lobby.add_player("Mia")
    start(host, [tablet])
    with pytest.raises(Refused, match="Lift the cover"):
        tablet.seat_links.key()
    tablet.play.lift_cover("Ann")
    phone = carried(room, tablet, "phone")
    assert (tablet.seats, tablet.seat, phone.seat) == ((1,), None, 0)
    assert room.come_back(tablet)[0].seat is None


async def test_the_games_that_wait_for_a_browser_are_known_without_loading_them(room, rng):
    def waiting():
        return {name: [*room.registry.waiting_for(name)] for name in ("Ann", "Bo")}

    room.lobby()
    host, *phones = room.game("bounds")
    for _ in range(4):
        expected = {"Ann": [], "Bo": [], mover(phones).browser: [host.table.setup.code]}
        assert waiting() == expected
        room.restart()
        assert (waiting(), room.registry.tables) == (expected, {})
        host, *phones = room.come_back(host, *phones)
        host.play.resume()
        play(phones, rng, 1)
    host.hosting().set_paused(True)
    assert waiting() == {"Ann": [], "Bo": []}
