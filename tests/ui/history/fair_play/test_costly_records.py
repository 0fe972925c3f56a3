"""Records and links that are cheap to send, each tried in a process with caps on memory and CPU time."""

import asyncio
import json
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from fairness.record import Note, TakeBack
from tests.support.pasted import FIELDS, FILE, RECORD, edited
from tests.support.server import ROOT
from ui.errors import Refused
from ui.history.fair_play.checking import Entered, check
from ui.history.review.playback import open_playback, packed

MEMORY_BYTES = 1_000_000_000
CPU_SECONDS = 30


def link(newcomers, take_backs=0):
    last = len(RECORD.moves) - 2
    entry = RECORD.moves[last]
    notes = [Note(move=0, seat=0, text="", name="Di")] * newcomers
    undone = [TakeBack(move=last, seat=entry.seat, agreed=[], undone=[entry])] * take_backs
    return packed(RECORD.model_copy(update={"notes": notes, "take_backs": undone}))


def links():
    return {"over 200 newcomers": link(5_000), "over 1 MB": link(30_000), "opened": link(200, 200)}


def texts():
    many = [0] * 300_000
    return {
        "over 20 seats": edited(seats=[{"name": ""}] * 5_000, result=FIELDS["result"] | {"winners": many}),
        "name of over 500": edited(seats=[{"name": "e" + "\u0301\u0323" * 30_000}] * 2),
        "First check": edited(notes=[{"move": 0, "text": "n" * 150}] * 5_000),
        "is not legal": edited(moves=[FIELDS["moves"][0] | {"move": "keep" + " c01" * 200_000}]),
        "last turn": edited(take_backs=[{"move": 0, "seat": 0, "agreed": many, "undone": []}]),
        "wrapped": FILE.replace('"keep', '"' + ",\n“ " * 150_000, 1),
        "not a record": "{" + '"\\' * 400_000 + "}",
    }


async def answers():
    async def work_for(_, job):
        return job()

    async def no_receipts(_):
        return []

    journal = MagicMock()  # It has no games.
    services = SimpleNamespace(checks=SimpleNamespace(place=nullcontext), work_for=work_for, journal=journal)
    said = {}
    for due, given in (links() | texts()).items():
        try:
            if "{" in given:
                finding = await check(services, "", Entered(given, digest="1" * 12), no_receipts)
                said[due] = finding.report.explanation
            else:
                await open_playback(services, "", "", given)
                said[due] = "opened"
        except Refused as refusal:
            said[due] = str(refusal)
    return said


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_each_gets_its_answer_within_the_caps():
    said = json.loads(subprocess.check_output([sys.executable, "-m", __name__], cwd=ROOT))
    assert list(said) == [*links(), *texts()]
    assert {due: words for due, words in said.items() if due not in words} == {}


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    print(json.dumps(asyncio.run(answers())))
