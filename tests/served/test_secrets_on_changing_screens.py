"""The traffic of shared screens, take-backs and seats that change hands, read for secrets."""

import json
from base64 import b64encode
from collections import defaultdict
from random import Random

import pytest

from rules.bounds.state import Task
from tests.browser.bounds.known_game import find_game
from tests.served.test_secrets import named_in
from tests.support.following import Followed
from tests.support.server import Server
from tests.support.socket_players import make_move, pick


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


class Traffic:
    def __init__(self, server, table):
        self.game = Followed(server, table.path[-5:])
        self._shown = defaultdict(set)
        """By seat, every card that it was ever shown, also by moves that were undone."""
        self._seats = {}
        self.made_public = set()
        self.named = defaultdict(set)

    async def check(self, seats):
        """Each page is sent no more than this seat, or None, may know, from the message that says so on."""
        game, state, made = self.game.game, self.game.state(), self.game.moves_made()
        for page, seat in seats.items():
            await page.until(lambda page=page, due=(seat, made): told(page) == due)
            seen = game.view(state, seat).seen
            assert sorted(page.payload["seen"]) == sorted(map(list, seen))
            self._shown[seat] |= {card.face for card in seen}
            viewer, self._seats[page] = self._seats.get(page, seat), seat
            for message in page.take_traffic().split("\n"):
                if rf"\"seat\":{json.dumps(seat)},\"seats\"" in message:
                    viewer = seat
                self._read(message, viewer)
            assert viewer == seat

    def _read(self, message, viewer):
        named = named_in(message, self.game.game.name)
        self.named[viewer] |= named
        assert named <= self._shown[viewer] | self.made_public
        assert self.game.header["seed"][-64:] not in message
        assert viewer is not None or "Your cards" not in message


def told(page):
    """Whose steps a page has, and how many moves stand in them."""
    payload = page.payload
    return "fingerprint" in payload and (payload["seat"], len(payload["moves"]))


async def give_name(page, name, button):
    await page.emit(await page.until(lambda: page.find(label="Your name")), "update:value", name)
    await page.click(button)


async def add_player(page, name):
    earlier = page.button("Join")
    await page.click("Add a player here")
    await page.until(lambda: page.button("Join") not in (None, earlier))
    await give_name(page, name, "Join")
    await page.until(lambda: page.button(f"Remove {name}"))


async def test_haul_with_a_shared_tablet_take_backs_and_a_newcomer(server, browsers):
    table, shared, rng = await browsers().new_table("Haul"), browsers(), Random(0)
    tablet = await shared.join(table, "Ann")
    await add_player(tablet, "Mia")
    third = await browsers().join(table, "Bo")
    await table.click("Start")
    await table.until(lambda: table.test_value("fingerprint"))
    traffic, seats = Traffic(server, table), {table: None, tablet: None, third: 2}

    async def check():
        """A hand stays up until the other sharer's turn comes."""
        waiting = set(traffic.game.game.waiting(traffic.game.state()))
        if waiting & {0, 1} and seats[tablet] not in waiting:
            seats[tablet] = None
        await traffic.check(seats)

    async def play(moves):
        for _ in range(moves):
            await check()
            seat = traffic.game.next_view(3).seat
            if seat < 2 and seats[tablet] != seat:
                await tablet.click(f"I am {('Ann', 'Mia')[seat]}: show my hand")
                seats[tablet] = seat
                await check()
            await make_move(tablet if seat < 2 else third, "haul", rng)
        await check()

    async def take_back():
        made = traffic.game.moves_made()
        await third.emit(third.button("Take back"), "click", third.moves_checked + 1, "")
        seats[tablet] = None
        for name in ("Ann", "Mia"):
            allow = await tablet.until(lambda name=name: tablet.button(f"Allow for {name}"))
            await check()
            await tablet.emit(allow, "click", 0, "")
            await tablet.until(lambda allow=allow: allow not in tablet.elements)
        assert traffic.game.moves_made() < made

    await play(3)
    await take_back()  # Of the opening contracts, which only their owner may be told.
    await play(6)
    await traffic.check({await shared.open(tablet.path): None})

    for name in ("Pause", "Menu", "Hand to a bot: Bo"):
        await table.click(name)
    await table.until(lambda: table.button("Hand back: Bo"))
    old, third = third, await browsers().open(tablet.path)
    await give_name(third, "Di", "Take over from Bo (bot)")
    await table.click("Approve")
    await tablet.until(lambda: tablet.button("Approve"))
    seats[tablet] = None  # The request needs the screen.
    await traffic.check({**seats, third: None})
    await tablet.click("Approve")
    seats |= {old: None, third: 2}
    await old.click("Watch")
    await table.until(lambda: table.payload["newcomers"])
    await table.click("Resume")
    await table.until(lambda: not table.button("Resume"))
    await play(4)
    await take_back()
    await play(3)
    assert all(traffic.named[seat] for seat in range(3))


async def test_the_draw_from_the_box_is_covered_on_the_tables_screen(server, browsers):
    seed, played = find_game(lambda played: played[-1][0].board.task is Task.BOX, most_moves=20)
    host = browsers()
    verify = await host.open("/verify")
    (form,) = verify.values("most-bytes")
    await verify.emit(form, "piece", b64encode(seed.encode()).decode())
    await verify.emit(form, "verify", False, "", "", "", {}, 0)
    await verify.click("Play this deal")
    table = await host.open(await verify.until(lambda: verify.sent_to))
    for name in ("Ann", "Mia"):
        await add_player(table, name)
    await table.click("Start")
    await table.until(lambda: table.test_value("fingerprint"))
    traffic, (at_the_box, kept) = Traffic(server, table), played.pop()
    for _, move in played:
        await pick(table, f"play {move}")
        await table.until(lambda decision=table.decision: table.decision != decision)
        await traffic.check({table: None})

    seat = at_the_box.board.mover
    await table.click(f"I am {('Ann', 'Mia')[seat]}: show me")
    await traffic.check({table: seat})
    assert set(at_the_box.drawn) <= traffic.named[seat] - traffic.named[None]
    traffic.made_public = {str(kept).split()[1]}
    await pick(table, f"play {kept}")
    await table.until(lambda: len(table.payload["moves"]) > len(played))
    await traffic.check({table: None})
