import asyncio
import os
import time
from functools import partial

import pytest

from bots.workers import WorkerPool
from tests.support.jobs import Gate, Logbook, held_choice, hint_of_deadline
from tests.support.room import settle, start
from ui.errors import Refused
from ui.tables.play.auto_mover import THINKING_SECONDS


@pytest.fixture
def real_worker(room):
    with WorkerPool(1) as pool:
        room.workers.run = pool.run
        yield


async def test_a_hint_goes_before_many_tables_of_hard_bots_and_gets_its_whole_time(
    room, real_worker, monkeypatch, tmp_path
):
    gate, logbook = Gate(tmp_path / "gate"), Logbook(tmp_path / "logbook")
    monkeypatch.setattr("ui.tables.play.auto_mover.choose", partial(held_choice, gate, logbook))
    monkeypatch.setattr("ui.tables.session.learning.advise", partial(hint_of_deadline, logbook))
    monkeypatch.setattr("ui.tables.session.learning.worded", lambda *_: "Why.")
    _, ann = room.game("haul", ["Ann"], bots=1)
    for _ in range(19):
        host, phone = room.lobby("haul", ["Bo"], bots=1)
        host.hosting().set_level("Cog", "hard")
        start(host, [phone])
    ann.table.auto_mover.stop()
    await room.clock.advance(0.1)
    gate.workers()
    asking = asyncio.create_task(ann.learning.ask_for_hint())
    await settle()
    freed = time.monotonic()
    gate.open()
    await asking
    assert logbook.order[:2] == ["bot", "hint"]
    assert ann.state().hint.plan >= freed + THINKING_SECONDS


async def test_a_person_is_told_of_work_that_no_worker_survives(room, monkeypatch):
    monkeypatch.setattr("bots.workers.ATTEMPTS", 1)
    with WorkerPool(1) as pool, pytest.raises(Refused, match="Try again"):
        room.workers.run = pool.run
        await room.registry.services.work_for("Ann", partial(os._exit, 1))
