"""The phones of a game night with version 1.0.0 come back to this version."""

import asyncio
import subprocess
import sys
from random import Random

import pytest

from fairness.record import Record
from fairness.verifier import verify
from tests.support import released
from tests.support.server import ROOT, Server
from tests.support.socket_players import make_move


@pytest.fixture
def server(tmp_path):
    released.copy_journal(tmp_path / "data")
    with Server(tmp_path) as server:
        yield server
    assert "Traceback" not in server.output


def browser_of(browsers, name):
    browser = browsers()
    browser.session.headers["Cookie"] = released.FACTS["browsers"][name]["cookie"]
    return browser


async def play_out(phone, game):
    rng = Random(1)
    while await phone.until(lambda: phone.is_my_turn or phone.payload["reveal"]) is True:
        await make_move(phone, game, rng)


async def test_the_old_phones_find_their_names_and_games_and_finish_those_that_were_interrupted(
    server, browsers
):
    people = {name: browser_of(browsers, name) for name in released.BROWSERS}
    homes = [await browser.open("/") for browser in people.values()]
    assert [len(home.find_all(data_testid="past-game")) for home in homes] == [5, 3, 3, 2]
    assert [len(home.find_all(data_testid="open-table")) for home in homes] == [2, 2, 1, 1]
    assert "Zoë 🎲" in (await people["Zoë 🎲"].open("/phone")).values("value").values()

    for game in ("haul", "bounds"):
        old = released.GAMES[f"{game}-interrupted"]
        assert f"/table/{old['code']}/recover/" in server.output
        phones = [await people[name].open(f"/phone/{old['code']}") for name in old["people"]]
        await phones[1].click("Resume")
        await asyncio.gather(*(play_out(phone, game) for phone in phones))
        record = Record.model_validate(phones[0].payload["reveal"]["record"])
        as_it_was = record.model_copy(update={"moves": record.moves[: old["moves"]]})
        assert (record.id, as_it_was.digest) == (old["id"], old["digest"])
        assert (verify(record, old["fingerprint"]).verdict, bool(record.result)) == ("verified", True)
        assert any("used a hint" in note.text for note in record.notes)


def test_an_old_download_verifies_at_the_command_line():
    command = [sys.executable, "main.py", "verify", released.FOLDER / "records" / "haul-finished.json"]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode == 0
