from tests.support.room import HOST, allow, mover, play, take_back
from ui.tables.play.calls import Need


def needs(page):
    return [call.need for call in page.state().calls if call.is_here]


async def test_a_take_back_calls_those_who_have_yet_to_answer(room, rng):
    host, ann, bo, cy = room.game("haul", ["Ann", "Bo", "Cy"])
    play([ann], rng, 1)
    take_back(ann)
    allow(cy)
    assert [*map(needs, (host, ann, bo, cy))] == [[], [], [Need.TAKE_BACK, Need.MOVE], [Need.MOVE]]
    assert room.registry.waiting_for("Bo") == {host.table.setup.code: Need.TAKE_BACK}


async def test_a_request_for_a_seat_calls_the_host_and_a_player_wherever_they_are(room):
    host, ann, bo = room.game("haul")
    heard = []
    (signal := room.registry.calls_changed(HOST)).listen(
        lambda: heard.append(room.registry.waiting_for(HOST))
    )
    bo.set_connected(False)
    spare = room.visit(host.table, "spare")
    spare.seating.ask_for_seat("Bo")
    assert [*map(needs, (host, ann, spare))] == [[Need.SEAT_REQUEST], [Need.SEAT_REQUEST, Need.MOVE], []]
    host.seating.answer_seat_request(host.state().seat_requests[0].id, approve=True)
    assert heard == [{host.table.setup.code: Need.SEAT_REQUEST}, {}]
    assert signal is room.registry.calls_changed(HOST)


async def test_a_turn_of_several_moves_is_one_call_and_the_next_turn_another(room, rng):
    _, *phones = room.game("haul")
    play(phones, rng, 2)
    first = mover(phones)
    calls = first.state().calls
    first.play.move("draw", first.decision)
    assert first.state().calls == calls
    while first.state().scene.view.moves:
        play(phones, rng, 1)
    while not first.state().scene.view.moves:
        play(phones, rng, 1)
    assert needs(first) == [Need.MOVE] and first.state().calls != calls


async def test_a_paused_game_says_whose_turn_it_is_and_calls_nobody_if_the_host_paused_it(room):
    host, *phones = room.game("bounds")
    phone, code = mover(phones), host.table.setup.code
    host.hosting().set_paused(True)
    assert (needs(phone), room.registry.summary(code).waiting) == ([], phone.seats)
    room.restart()
    assert room.registry.summary(code).waiting == phone.seats
