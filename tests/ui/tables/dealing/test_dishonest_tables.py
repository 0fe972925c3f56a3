"""What the host's own checks catch. Those of the pages are in tests/browser/fair_play/."""

import pytest

from tests.support import cheats
from tests.support.room import give, objection, play, pledge, start


@pytest.mark.parametrize(
    ("cheat", "cause"),
    [
        (cheats.swapped_seed, "seed does not match its fingerprint"),
        (cheats.swapped_fingerprint, "shares do not make this seed"),
        (cheats.changed_share, "table's share does not match its pledge"),
        (cheats.rewritten_record, "Move 4"),
    ],
)
async def test_a_record_that_fails_is_named_to_every_viewer(room, game, rng, cheat, cause):
    host, *phones = room.lobby(game)
    cheat(host.table)
    start(host, phones)
    play(phones, rng)
    for viewer in (host, *phones):
        assert cause in objection(viewer)


async def test_a_dropped_phone_leaves_a_record_that_says_it_has_no_phones_share(room):
    host, ann = room.lobby(people=["Ann"], bots=1)
    cheats.dropped_phone(host.table)
    host.hosting().start()
    give(ann, pledge(ann))
    host.hosting().close()
    assert any("No phone's share" in note for note in host.table.reveal.report.notes)
