"""A server's tables with no pages, no waiting and no other processes."""

import asyncio
import heapq
import itertools

from fairness.seeds import new_share, pledge_of
from ui.live.hall import Hall
from ui.live.journal import Journal
from ui.live.services import Services
from ui.live.table import Phase

HOST = "host"
ADDRESS = "192.168.1.20"


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


class HandClock:
    """Time that moves only when a test moves it."""

    def __init__(self):
        self._now = 0.0
        self._sleepers = []
        self._order = itertools.count()

    def now(self):
        return self._now

    async def sleep(self, seconds):
        woken = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self._now + seconds, next(self._order), woken))
        await woken

    def jump(self, seconds):
        """As when the laptop's lid is closed: time passes and nothing runs."""
        self._now += seconds

    async def advance(self, seconds):
        until = self._now + seconds
        await settle()
        while self._sleepers and self._sleepers[0][0] <= until:
            due, _, woken = heapq.heappop(self._sleepers)
            self._now = max(self._now, due)
            if not woken.done():
                woken.set_result(None)
                await settle()
        self._now = until


class InlineWorkers:
    def __init__(self):
        self.jobs = 0

    async def run(self, job):
        self.jobs += 1
        await asyncio.sleep(0)
        return job()


class Room:
    """Each person's browser id is their name."""

    def __init__(self, folder):
        self.folder = folder
        self.clock = HandClock()
        self.workers = InlineWorkers()
        self._open()

    def _open(self):
        self.journal = Journal(self.folder)
        self.hall = Hall(Services(self.journal, self.clock, self.workers, bot_pace=1))
        self.hall.restore()

    def stop(self):
        for table in self.hall.tables.values():
            table.turns.stop()
        self.journal.close()

    def restart(self):
        self.stop()
        self._open()

    def visit(self, table, browser, *, phone=True):
        visitor = self.hall.visit(table.setup.code, browser, ADDRESS, phone=phone)
        visitor.set_connected(True)
        return visitor

    def lobby(self, game="haul", people=("Ann", "Bo"), bots=0, known=None):
        """The host's table page, and a phone for each person."""
        table = self.hall.open_table(HOST, game, known)
        host = self.visit(table, HOST, phone=False)
        phones = [self.visit(table, name) for name in people]
        for phone in phones:
            phone.join(phone.browser)
        for _ in range(bots):
            host.hosting().add_bot()
        return host, *phones

    def game(self, game="haul", people=("Ann", "Bo"), bots=0, known=None):
        host, *phones = self.lobby(game, people, bots, known)
        start(host, phones)
        return host, *phones


def pledge(phone):
    """Hands in a pledge as a phone's script would, and returns its share."""
    share, ceremony = new_share(), phone.table.dealing.ceremony
    phone.contribute(ceremony.game_id, ceremony.attempt, pledge=pledge_of(share))
    return share


def give(phone, share):
    ceremony = phone.table.dealing.ceremony
    phone.contribute(ceremony.game_id, ceremony.attempt, share=share)


def start(host, phones):
    host.hosting().start()
    if host.table.phase is Phase.DEALING:
        for phone, share in [(phone, pledge(phone)) for phone in phones]:
            give(phone, share)
    assert host.table.phase is Phase.PLAYING


def mover(phones):
    return next(phone for phone in phones if phone.scene().view.moves)


def play(phones, rng, moves=None):
    """Random moves by whoever must move: so many, or to the end."""
    for _ in itertools.count() if moves is None else range(moves):
        if phones[0].table.phase is not Phase.PLAYING:
            return
        phone = mover(phones)
        phone.play(str(rng.choice(phone.scene().view.moves)), phone.decision)
