import pytest

from fairness.seeds import Seed
from tests.support.room import allow, mover, objection, play, refuse, take_back
from ui.errors import Refused
from ui.history.review.playback import Playback
from ui.storage.database import StorageFailure
from ui.tables.play.take_backs import ANSWER_SECONDS

KNOWN = Seed.parse(f"haul-1-3-{'0' * 64}")


def views(sessions):
    return [session.state().scene.view for session in sessions]


def request(session):
    return session.state().take_back.request


def make(phone, verb=""):
    moves = map(str, phone.state().scene.view.moves)
    phone.play.move(next(move for move in moves if move.startswith(verb)), phone.decision)


def turn(phones, verb=""):
    """One move by whoever must. Returns that phone, and then the others."""
    make(first := mover(phones), verb)
    return first, *(phone for phone in phones if phone is not first)


@pytest.fixture
async def three(room, rng):
    """Haul, once the opening contracts are chosen."""
    host, *phones = room.game("haul", ["Ann", "Bo", "Cy"])
    play(phones, rng, 3)
    return host, phones


async def test_it_takes_every_other_person_and_undoes_a_whole_turn_and_what_followed(three):
    host, phones = three
    before = views([host, *phones])
    asker, *others = turn(phones, "draw")
    make(asker, "discard")
    second, *_ = turn(phones, "market")
    take_back(asker)
    assert (len(request(host).undone), request(host).own) == (3, ())
    allow(others[0])
    assert request(host).awaited == (others[1].seat,) and len(host.table.live_game.played) == 6
    allow(others[1])

    assert views([host, *phones]) == before and not request(host)
    (kept,) = host.table.live_game.record().take_backs
    assert (kept.move, kept.seat, kept.agreed) == (3, asker.seat, sorted(other.seat for other in others))
    assert [entry.seat for entry in kept.undone] == [asker.seat, asker.seat, second.seat]
    assert "took back a turn" in host.state().scene.log[-1].text and len(host.state().scene.log) == 4


async def test_alone_against_bots_it_is_instant_and_goes_through_their_replies(room, game, rng):
    _, ann = room.game(game, ["Ann"], bots=1)
    for _ in range(3):
        await room.clock.advance(5)
        before, stale = views([ann]), ann.decision
        make(ann)
    await room.clock.advance(5)
    take_back(ann)
    assert views([ann]) == before and ann.table.live_game.take_backs[0].agreed == []
    with pytest.raises(Refused, match="already been made"):
        ann.play.move(str(before[0].moves[0]), stale)


async def test_the_request_says_who_has_been_shown_cards_since(room):
    def shown_after(*verbs):
        host, *phones = room.game("haul", ["Ann", "Bo", "Cy"], known=KNOWN)
        for verb in ("keep", "keep", "keep"):
            turn(phones, verb)
        asker, *_ = turn(phones, verbs[0])
        for verb in verbs[1:]:
            turn(phones, verb)
        take_back(asker)
        return [{None: "all", asker.seat: "asker"}.get(seat, "next") for seat in request(host).shown_to]

    assert shown_after("market") == ["all"]
    assert shown_after("contracts", "keep") == ["asker"]
    assert shown_after("contracts", "keep", "contracts") in (["asker", "next"], ["next", "asker"])

    host, *phones = room.game("haul")
    take_back(turn(phones, "keep")[0])
    assert request(host).shown_to == ()


async def test_only_the_holder_of_a_seat_answers_for_it(room, three):
    host, phones = three
    asker, bo, cy = turn(phones, "market")
    take_back(asker)
    for session in (host, asker, room.visit(host.table, "stranger")):
        for answer in (session.take_backs.allow, session.take_backs.refuse):
            with pytest.raises(Refused, match="not your seat"):
                answer(request(host).id, bo.seat)
    with pytest.raises(Refused, match="already been settled"):
        bo.take_backs.allow("another", bo.seat)

    allow(bo)
    bo.set_connected(False)
    heir = room.visit(host.table, "heir")
    heir.seating.ask_for_seat(bo.browser)
    for session in (host, cy):
        session.seating.answer_seat_request(host.state().seat_requests[0].id, approve=True)
    allow(cy)
    assert request(host).awaited == (heir.seat,)
    host.hosting().hand_to_bot(bo.browser)
    assert host.table.live_game.take_backs[0].agreed == [cy.seat]
    assert [s.state().receipt.header["unasked"] for s in (cy, heir)] == [[], [(0, heir.seat)]]


async def test_it_lapses_when_someone_moves_on_or_nobody_answers(room, three):
    host, phones = three
    asker, *_ = turn(phones, "market")
    steps = len(asker.state().receipt.steps)
    take_back(asker)
    turn(phones, "market")
    assert not request(host) and "play moved on" in asker.state().take_back.news
    take_back(asker)
    await room.clock.advance(ANSWER_SECONDS)
    assert not request(host) and "not everyone answered" in asker.state().take_back.news
    turn(phones, "market")
    turn(phones, "market")
    with pytest.raises(Refused, match="has moved on"):
        asker.take_backs.ask(asker.seat, steps)
    assert not host.table.live_game.take_backs


async def test_timers_and_bots_wait_for_it(room, rng):
    host, *phones = room.game("bounds")
    asker, other = turn(phones)
    await room.clock.advance(20)
    take_back(asker)
    await room.clock.advance(100)
    assert (host.state().seconds_left, len(host.table.live_game.played)) == (40, 1)
    refuse(other)
    await room.clock.advance(40)
    assert host.table.live_game.played[1].entry.by == "timer"

    host, ann, bo = room.game("haul", bots=1)
    make(ann)
    take_back(ann)
    await room.clock.advance(100)
    assert len(host.table.live_game.played) == 1
    refuse(bo)
    await room.clock.advance(2)
    assert len(host.table.live_game.played) == 2

    make(bo)
    take_back(bo)
    for name in ("Ann", "Bo"):
        host.hosting().hand_to_bot(name)
    await room.clock.advance(2)
    assert len(host.table.live_game.take_backs) == 1 and len(host.table.live_game.played) > 2


async def test_each_refusal_in_a_row_costs_one_more_turn_of_waiting(three):
    _, phones = three
    asker, other, _ = turn(phones, "market")
    for turns in (1, 2, 3):
        take_back(asker)
        refuse(other)
        for left in range(turns, 0, -1):
            with pytest.raises(Refused, match=f"ask again after {left} more turn"):
                take_back(asker)
            for _ in phones:
                turn(phones, "market")


async def test_there_is_none_before_a_turn_after_the_end_or_when_they_are_off(room, game, rng):
    host, *phones = room.game(game)
    assert phones[0].state().take_back.seat is None
    with pytest.raises(Refused, match="no turn to take back"):
        phones[0].take_backs.ask(0, 1)
    asker, _ = turn(phones)
    take_back(asker)
    host.hosting().set_take_backs(False)
    assert (request(host), asker.state().take_back.seat) == (None, None)
    assert asker.state().scene.log[-1].text == "Take-backs are now off."
    with pytest.raises(Refused, match="are off"):
        asker.take_backs.ask(asker.seat, 2)
    host.hosting().set_take_backs(True)
    play(phones, rng)
    with pytest.raises(Refused, match="over"):
        take_back(asker)


async def test_a_take_back_that_cannot_be_stored_is_not_made(room, three, monkeypatch):
    def fail(*_):
        raise StorageFailure("The disk is full.")

    _, phones = three
    asker, *others = turn(phones, "market")
    before = views(phones)
    take_back(asker)
    monkeypatch.setattr(room.journal.games, "save", fail)
    for other in others:
        allow(other)
    assert (views(phones), asker.state().trouble) == (before, "The disk is full.")


async def test_the_journal_the_record_and_the_replay_keep_it(room, game, rng):
    def told():
        return [(s.state().receipt, s.state().scene.log, s.decision) for s in (host, *phones)]

    host, *phones = room.game(game)
    for moves in (20, 0, 7):
        play(phones, rng, moves)
        take_back(phones[0])
        allow(phones[1])
    before = told()
    room.restart()
    host, *phones = room.come_back(host, *phones)
    assert told() == before
    host.play.resume()
    play(phones, rng)
    record, report = host.table.reveal.record, host.table.reveal.report
    assert (report.verdict, objection(host), len(record.take_backs)) == ("verified", None, 3)

    replay = Playback(report.seed, record, None)
    await replay.load()
    assert replay.scene(len(record.moves)).view == host.state().scene.view
    assert all("took back a turn" in words and "Undone: " in words for _, words in replay.take_backs)
    assert replay.take_backs[-1][0] == record.take_backs[-1].move
