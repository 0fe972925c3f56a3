"""The computer's clock is wrong, or is corrected while the server runs."""

import time

import pytest

from tests.support.server import Server

YEAR = 365 * 24 * 3600
WITH_A_CLOCK_TO_SET = """
import pathlib, sys, time, main
true_time, error = time.time, pathlib.Path({!r})
time.time = lambda: max(true_time() + float(error.read_text() or 0), 0.0)
sys.exit(main.main())
"""


@pytest.fixture
def error(tmp_path):
    """The file that says by how many seconds the server's clock is wrong."""
    (file := tmp_path / "error").write_text("0")
    return file


@pytest.fixture
def server(tmp_path, error):
    with Server(tmp_path, program=("-c", WITH_A_CLOCK_TO_SET.format(str(error)))) as server:
        yield server


async def test_a_browser_keeps_its_seat_and_its_table_whatever_the_clock_does(server, browsers, error):
    ann = browsers()
    table = await ann.new_table("Haul")
    phone = await ann.join(table, "Ann")
    for seconds in (-30, 0, -time.time() - YEAR, 0, 20 * YEAR, 0):
        error.write_text(str(seconds))
        assert (await ann.open(phone.path)).button("Leave"), seconds
        assert (await ann.open(table.path)).button("Start"), seconds
    assert "Traceback" not in server.output
