"""Which pages play out the final count, and when."""

import pytest

from tests.support.room import play


@pytest.fixture
async def ended(room, rng):
    host, *phones = room.game("bounds")
    assert host.state().count_playback is None
    play(phones, rng)
    assert [page.state().count_playback.last_move_seconds for page in (host, *phones)] == [3, 3, 3]
    room.clock.jump(3)
    return host, *phones


def seconds_in(*sessions):
    return [(playback := session.state().count_playback) and playback.seconds_in for session in sessions]


async def test_pages_that_saw_the_end_are_in_step_and_a_reloaded_one_has_no_count(room, ended):
    room.clock.jump(7)
    assert seconds_in(*ended, *room.come_back(*ended)) == [7, 7, 7, None, None, None]


async def test_the_host_skips_and_replays_for_every_screen(room, ended):
    host, ann, _ = ended
    (reloaded,) = room.come_back(ann)
    host.count.skip()
    assert seconds_in(*ended) == [None, None, None]
    room.clock.jump(60)
    host.count.replay()
    assert seconds_in(*ended, reloaded) == [0, 0, 0, 0]
    assert [page.state().count_playback.is_asked_for for page in ended] == [True, False, False]


async def test_anyone_else_does_so_for_their_own_page_until_the_host_does(room, ended):
    host, ann, _ = ended
    room.clock.jump(7)
    ann.count.skip()
    assert seconds_in(*ended) == [7, None, 7]
    ann.count.replay()
    assert seconds_in(*ended) == [7, 0, 7]
    host.count.skip()
    assert seconds_in(*ended) == [None, None, None]


async def test_a_late_tap_starts_no_count_after_a_rematch(ended):
    host, ann, _ = ended
    host.hosting().return_to_lobby()
    host.count.replay()
    ann.count.replay()
    assert seconds_in(*ended) == [None, None, None]


async def test_a_clock_that_is_put_back_does_not_hold_up_the_count(room, ended):
    room.clock.jump(-30)
    assert ended[0].state().count_playback.last_move_seconds == 0
