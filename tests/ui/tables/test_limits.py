import asyncio
import gc
import time
import weakref

import pytest

from tests.support.room import ADDRESS, HOST
from ui.errors import Refused
from ui.services import limits
from ui.tables.phase import Phase


def guess(room, browser, address=ADDRESS):
    with pytest.raises(Refused) as refusal:
        room.registry.find("AAAAA", browser, address)
    return str(refusal.value)


@pytest.fixture
async def expiry(room):
    task = asyncio.create_task(room.registry.expire_idle_tables())
    yield
    task.cancel()


async def test_a_browser_may_open_only_so_many_tables_until_it_closes_one(room):
    tables = [room.registry.open_table(HOST, "haul") for _ in range(limits.TABLES_PER_BROWSER)]
    with pytest.raises(Refused, match="You have 20 tables open"):
        room.registry.open_table(HOST, "haul")
    tables[0].close()
    assert room.registry.open_table(HOST, "haul")


async def test_the_server_holds_only_so_many_tables(room):
    for number in range(limits.TABLES):
        room.registry.open_table(f"browser {number}", "haul")
    with pytest.raises(Refused, match="200 tables open"):
        room.registry.open_table(HOST, "haul")


async def test_a_crowd_of_spectators_keeps_no_player_out(room):
    host, *_ = room.game()
    for number in range(limits.SPECTATOR_PAGES):
        room.visit(host.table, f"spectator {number}")
    with pytest.raises(Refused, match="50 spectators"):
        room.visit(host.table, "one more")
    assert room.visit(host.table, "Ann").seat == 0


async def test_one_browser_may_open_only_so_many_pages(room):
    host, *_ = room.game()
    for _ in range(limits.PAGES_PER_BROWSER - 1):
        room.visit(host.table, "Ann")
    with pytest.raises(Refused, match="20 pages open"):
        room.visit(host.table, "Ann")


async def test_a_code_may_be_typed_in_any_case(room):
    table = room.registry.open_table(HOST, "haul")
    assert room.registry.find(f" {table.setup.code.lower()} ", "Ann", ADDRESS) is table


async def test_a_guesser_must_wait_a_minute_and_cannot_tell_a_right_code_meanwhile(room):
    table = room.registry.open_table(HOST, "haul")
    assert all("No table" in guess(room, "guesser") for _ in range(limits.WRONG_CODES_PER_BROWSER))
    with pytest.raises(Refused, match="Too many wrong codes"):
        room.registry.find(table.setup.code, "guesser", ADDRESS)
    await room.clock.advance(60)
    assert room.registry.find(table.setup.code, "guesser", ADDRESS) is table


async def test_new_cookies_do_not_help_a_guesser_and_players_are_not_locked_out(room):
    host, *_ = room.game()
    for number in range(limits.WRONG_CODES_PER_ADDRESS):
        guess(room, f"cookie {number}")
    assert "Too many" in guess(room, "fresh cookie")
    assert "No table" in guess(room, "fresh cookie", "192.168.1.21")
    assert room.visit(host.table, "Ann").seat == 0


async def test_an_abandoned_lobby_expires_and_its_memory_is_freed(room, expiry):
    table = weakref.ref(room.registry.open_table(HOST, "haul"))
    watched, *_ = room.lobby()
    await room.clock.advance(60 * limits.EMPTY_TABLE_MINUTES)
    gc.collect()
    assert (table(), watched.table.phase) == (None, Phase.LOBBY)


async def test_an_idle_game_is_put_away_after_a_waking_day_and_its_open_pages_can_resume_it(room, expiry):
    host, ann, _ = room.game()
    await room.clock.advance(60)
    room.clock.jump(7 * 24 * 3600)
    await room.clock.advance(60 * (limits.IDLE_TABLE_MINUTES - 5))
    assert host.state().pause is None
    await room.clock.advance(60 * 5)
    assert (room.registry.tables, host.state().pause, host.state().reveal) == ({}, "idle", None)
    assert room.registry.find(host.table.setup.code, "Bo", ADDRESS) is host.table
    ann.play.resume()
    assert (list(room.registry.tables.values()), host.state().pause) == ([host.table], None)


async def test_a_game_that_everyone_left_costs_no_memory_and_comes_back_weeks_later(
    room, expiry, monkeypatch
):
    sessions = list(room.game("bounds"))
    code, table = sessions[0].table.setup.code, weakref.ref(sessions[0].table)
    while sessions:
        sessions.pop().set_connected(False)
    await room.clock.advance(60 * limits.EMPTY_GAME_MINUTES + 1)
    gc.collect()
    assert table() is None

    weeks_later = time.time() + 60 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: weeks_later)
    await room.clock.advance(3600)
    ann = room.registry.visit(code, "Ann", ADDRESS, phone=True)
    assert (ann.state().pause, ann.state().may_resume, ann.seat) == ("idle", True, 0)
    assert ann.table.live_game.played == []


async def test_games_that_are_put_away_have_a_limit_of_their_own_and_keep_their_codes(room, monkeypatch):
    for name, limit in {"TABLES": 2, "STORED_TABLES_PER_BROWSER": 3, "STORED_TABLES": 4}.items():
        monkeypatch.setattr(limits, name, limit)
    hosts = []
    for _ in range(3):
        hosts.append(room.game()[0])
        room.restart()
    with pytest.raises(Refused, match="You have 3 tables open or put away"):
        room.registry.open_table(HOST, "haul")
    letters = iter(hosts[0].table.setup.code + "BBBBB")
    monkeypatch.setattr("secrets.choice", lambda _: next(letters))
    assert room.registry.open_table("Cy", "haul").setup.code == "BBBBB"
    with pytest.raises(Refused, match="server has 4 tables open or put away"):
        room.registry.open_table("Di", "haul")
    room.come_back(hosts[0])
    with pytest.raises(Refused, match="2 tables open"):
        room.come_back(hosts[1])


async def test_no_game_gathers_more_notes_than_its_record_can_hold(room, monkeypatch):
    monkeypatch.setattr("ui.tables.table.NOTES", 4)
    host, *_ = room.game()
    for is_on in (False, True, False, True):
        host.hosting().set_take_backs(is_on)
    with pytest.raises(Refused, match="4 hints and changes"):
        host.hosting().set_take_backs(False)
    assert host.state().take_back.is_on
