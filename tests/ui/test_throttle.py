import asyncio

from ui.pages.throttle import BURST, Throttle


async def test_a_flood_is_thinned_out_and_its_last_change_is_never_lost():
    changes, shown, caught_up = [], [], asyncio.Event()
    throttle = Throttle(lambda: shown.append(len(changes)) or (len(changes) == 100 and caught_up.set()))
    for change in range(100):
        changes.append(change)
        throttle()
    await asyncio.wait_for(caught_up.wait(), 10)
    assert shown == [*range(1, BURST + 1), 100]
