"""What a receipt is told of where each of a person's moves was confirmed."""

import json

from tests.support.room import mover, play


def sources(page):
    steps = map(json.loads, page.state().receipt.steps)
    return [step.get("storage") for step in steps if str(step["line"]).startswith(f"{page.seat} ")]


def move(page, rival, storage):
    while mover([page, rival]) is rival:
        rival.play.move(str(rival.state().scene.view.moves[0]), rival.decision)
    page.play.move(str(page.state().scene.view.moves[0]), page.decision, storage)


async def test_each_change_of_storage_or_browser_is_told_and_outlives_a_restart(room):
    host, ann, bo = room.game("bounds")
    for storage in ("first", "first", "wiped"):
        move(ann, bo, storage)
    tablet = room.visit(host.table, "tablet")
    tablet.seat_links.carry_here(ann.seat_links.key())
    move(tablet, bo, "wiped")
    ann.seat_links.carry_here(tablet.seat_links.key())
    move(ann, bo, "wiped")
    assert sources(ann) == ["first", None, "wiped", "elsewhere", "wiped"]

    told = ann.state().receipt
    room.restart()
    assert room.come_back(ann)[0].state().receipt == told
    assert not host.table.setup.for_rematch().move_sources


async def test_a_page_is_told_which_storage_holds_its_own_consent_to_a_take_back(room, rng):
    host, ann, bo = room.game("haul")
    play([ann], rng, 1)
    ann.take_backs.ask(0, 2, "first port")
    bo.take_backs.allow(bo.state().take_back.request.id, 1, "second port")
    room.restart()
    told = [page.state().receipt.header["agreedIn"] for page in room.come_back(host, ann, bo)]
    assert told == [[], [(0, 0, "first port")], [(0, 1, "second port")]]
