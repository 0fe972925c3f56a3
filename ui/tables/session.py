"""A page's handle on a table: intents go in, and one state for each change comes out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, reduce
from random import Random

from bots.hints import advise, worded
from bots.protocol import within
from fairness.record import MAX_NEWCOMERS, MoveEntry, Note
from ui.errors import Refused
from ui.history.league.rating_rule import hint_costs_rating
from ui.storage.database import StorageFailure
from ui.tables import evening, seat_links
from ui.tables.address import Address
from ui.tables.auto_mover import THINKING_SECONDS
from ui.tables.calls import CallState, Need, sounding
from ui.tables.count_playback import CountPlayback, PageCountPlayback
from ui.tables.cover import Cover
from ui.tables.hosting import Hosting
from ui.tables.page_state import HintState, PageState, SeatRequestState, ShuffleState
from ui.tables.phase import Phase
from ui.tables.reactions import Listener
from ui.tables.receipt_payload import receipt_payload
from ui.tables.setup import Setup
from ui.tables.table import Table

NO_SEAT = "You have no seat at this table."


class Session:
    """The seat is looked up from the browser at every use, so a stale page keeps no rights."""

    def __init__(self, table: Table, browser: str, *, phone: bool) -> None:
        self.table = table
        self.browser = browser
        self.phone = phone
        self.is_connected = False
        self.drop: Callable[[], None] = lambda: None
        self._on_change: Callable[[], None] = lambda: None
        self._is_watching = False
        self._cover = Cover(browser, phone=phone)
        table.covers.add(self._cover)
        self._count_playback = PageCountPlayback(table.count_playback)
        self._hint = ("", HintState())
        """With the decision that it is for."""

    @property
    def seats(self) -> tuple[int, ...]:
        """All that are played on this screen."""
        return self.table.setup.seats_of(self.browser, phone=self.phone)

    @property
    def seat(self) -> int | None:
        """The one that this page is showing: none under a cover, and in the lobby the last."""
        seats, match = self.seats, self.table.match
        if match and self._is_shared(seats):
            return self._cover.shown_seat(self.table.setup, match)
        return seats[-1] if seats else None

    @property
    def is_host(self) -> bool:
        return self.browser == self.table.setup.host

    @property
    def has_controls(self) -> bool:
        return self.is_host or self.browser == self.table.setup.deputy

    @property
    def decision(self) -> str:
        match, seat = self.table.match, self.seat
        return match.decision(seat) if match and seat is not None else ""

    def state(self) -> PageState:
        """Reading it changes nothing."""
        table, seat, decision = self.table, self.seat, self.decision
        setup, match, seats = table.setup, table.match, self.seats
        feed = match.feeds[seat] if match else None
        people = set(setup.people.values())
        is_guided = setup.guided and seat == 0 and table.phase is Phase.PLAYING
        return PageState(
            code=setup.code,
            game=match.game if match else setup.game,
            phase=table.phase,
            pause=setup.pause,
            absence=table.absence,
            trouble=table.trouble,
            players=table.players,
            player_counts=setup.player_counts,
            timer=setup.timer,
            hints_on=setup.hints_on,
            is_known_deal=bool(setup.known_seed),
            is_guided=is_guided,
            # The lessons need the room, and the log says that the deal is known.
            remarks=() if is_guided else setup.remarks,
            shuffle=self._shuffle(),
            voided=tuple(table.dealing.voided),
            on_phone=self.phone,
            seats=seats,
            seat=seat,
            lifted_for=self._cover.lifted_for,
            may_look=tuple(self._cover.may_look(setup, table.calls)) if seat is None else (),
            calls=self._calls(seats),
            is_host=self.is_host,
            has_controls=self.has_controls,
            may_resume=self._is_paused() and self._may_resume(),
            takes_part=self.is_host or self.browser in people,
            is_watching=self._is_watching,
            # Not judged sooner: on a reload, the old page is still open while the new one is built.
            has_second_tab=self.is_connected and table.presence.phone_pages(self.browser) > 1,
            others_are_seated=bool(people - {self.browser}),
            seat_requests=self._seat_requests(),
            notice=table.notices.get(self.browser, ""),
            game_id=match.id if match else "",
            fingerprint=match.fingerprint if match else "",
            scene=feed.scene(table.players) if feed else None,
            decision=decision,
            seconds_left=self._seconds_left(seats),
            hint=self._hint[1] if self._hint[0] == decision else HintState(),
            receipt=receipt_payload(table, seats, self._refereed_seat(seats, seat)),
            take_back=table.take_backs.state(setup, match, seats, seat),
            reveal=table.reveal,
            count_playback=self._count_playback.state(table.count_playback, table.services.clock.now()),
        )

    def open(self, on_change: Callable[[], None], drop: Callable[[], None] = lambda: None) -> None:
        """Until `close`, call `on_change` whenever `state` may have changed.

        `drop` is called if the page is not connected and its place is needed. It should lead to `close`.
        """
        self._on_change, self.drop = on_change, drop
        self.table.presence.opened.append(self)
        self.table.changed.listen(on_change)

    def close(self) -> None:
        self.table.changed.forget(self._on_change)
        self.table.presence.opened.remove(self)
        self._on_change = self.drop = lambda: None
        self.set_connected(False)

    def set_connected(self, connected: bool) -> None:
        if connected != self.is_connected:
            self.is_connected = connected
            presence = self.table.presence
            (presence.arrive if connected else presence.leave)(self.browser, phone=self.phone)
            self.table.announce()

    def addresses(self) -> Sequence[Address]:
        """Where phones may find the server. Only the host learns of more than the one in use."""
        return self.table.services.addresses(self.table.setup.host)[: None if self.is_host else 1]

    def pick_address(self, address: Address) -> None:
        """For this browser's own tables, now and after a restart."""
        self.table.services.pick_address(self.browser, address)

    def remembered_name(self) -> str:
        return self.table.services.remembered_name(self.browser)

    def has_finished_before(self) -> bool:
        with suppress(StorageFailure):
            return self.table.services.journal.past_games.has_finished(
                self.browser, self.table.setup.game_name
            )
        return False

    def tally(self) -> evening.Tally:
        """Like the league, it is for those who take part."""
        setup, reveal = self.table.setup, self.table.reveal
        if self.browser not in setup.browsers:
            return evening.Tally()
        return evening.tally(
            self.table.services.journal, setup.host, setup.code, reveal.record.id if reveal else None
        )

    def ladder(self, name: str) -> evening.Ladder:
        setup = self.table.setup
        return evening.ladder(self.table.services.journal, setup.host, setup.game_name, name)

    def hint_costs_rating(self) -> bool:
        match = self.table.match
        return bool(match and len(self.table.setup.people) == 1 and hint_costs_rating(match.record()))

    def hosting(self) -> Hosting:
        if not self.has_controls:
            raise Refused("Only the host can do that.")
        return Hosting(self.table, self.browser)

    def join(self, name: str) -> None:
        if not self.table.setup.seats_of(self.browser):
            self.table.require(Phase.LOBBY)
            self.table.revise(self.table.setup.with_person(self.browser, name))
            self.table.tell(self.browser, "")
            with suppress(StorageFailure):
                self.table.services.journal.people.remember_name(
                    self.browser, self.table.setup.seats[-1].name
                )
            if self.table.setup.guided:
                self.table.start()

    def skip_lessons(self) -> None:
        self._own_seat()
        self.table.revise(self.table.setup.but(guided=False))

    def add_player(self, name: str) -> None:
        """One more person on this screen."""
        self.table.require(Phase.LOBBY)
        self._require_playable_here()
        self.table.revise(self.table.setup.with_person(self.browser, name, on_table=not self.phone))

    def leave(self, name: str | None = None) -> None:
        """One of those on this screen, or all of them."""
        self.table.require(Phase.LOBBY)
        setup = self.table.setup
        if not (leaving := [seat for seat in self.seats if name in (None, setup.seats[seat].name)]):
            raise Refused(NO_SEAT)
        self.table.revise(reduce(Setup.without, reversed(leaving), setup))

    def watch(self) -> None:
        self._is_watching = True
        self.dismiss_notice()
        self._on_change()

    def dismiss_notice(self) -> None:
        self.table.tell(self.browser, "")

    def resume(self) -> None:
        self.table.require(Phase.PLAYING)
        if self._is_paused():
            if not self._may_resume():
                raise Refused("Only the host can do that.")
            self.table.set_pause(None)

    def ask_for_seat(self, name: str, newcomer: str | None = None) -> None:
        self.table.require(Phase.PLAYING)
        self._require_playable_here()
        notes = self.table.match.notes if self.table.match else []
        newcomers = sum(note.name is not None for note in notes) + len(self.table.seat_requests.open)
        if newcomer is not None and newcomers >= MAX_NEWCOMERS:
            raise Refused(f"A game can have {MAX_NEWCOMERS} newcomers, and this one has had them all.")
        self.table.seat_requests.ask(self.table.setup, self.browser, name, newcomer, on_table=not self.phone)
        self.table.announce()

    def answer_seat_request(self, request_id: str, *, approve: bool) -> None:
        self.table.seat_requests.answer(self.table.setup, self.browser, request_id, approve=approve)
        self.table.announce()

    def seat_link_key(self) -> str:
        return seat_links.key_of(self.table, self._own_seat())

    def cancel_seat_link(self, key: str) -> None:
        seat_links.cancel(self.table, key)

    def name_on_seat_link(self, key: str) -> str:
        return self.table.setup.seats[seat_links.seat_for(self.table.setup, key)].shown_name

    def carry_seat_here(self, key: str) -> None:
        seat_links.carry(self.table, key, self.browser)

    def react(self, words: str) -> None:
        self.table.require(Phase.PLAYING, Phase.FINISHED)
        seat = self._own_seat()
        self.table.reactions.send(seat, self.table.players[seat], words)

    def hear_reactions(self, listener: Listener) -> Callable[[], None]:
        """Until the result is called."""
        listeners = self.table.reactions.listeners
        listeners.append(listener)
        return lambda: listeners.remove(listener)

    def skip_count(self) -> None:
        """With the controls, for every screen. Anyone else skips it on their own page alone."""
        self._play_count(CountPlayback())

    def replay_count(self) -> None:
        self._play_count(CountPlayback(self.table.services.clock.now()))

    def _play_count(self, playback: CountPlayback) -> None:
        if self.table.reveal and self.has_controls:
            self._count_playback.ask_for(playback, at_table=playback)
            self.table.set_count_playback(playback)
        elif self.table.reveal:
            self._count_playback.ask_for(playback, self.table.count_playback)
            self._on_change()

    def pick_colour(self, colour: int) -> None:
        self.table.require(Phase.LOBBY)
        self.table.revise(self.table.setup.with_colour(self._own_seat(), colour))

    def contribute(self, game_id: object, attempt: object, pledge: str = "", share: str = "") -> None:
        if seats := self.seats:
            self.table.dealing.take(seats[0], game_id, attempt, pledge, share)

    def lift_cover(self, name: str) -> None:
        table = self.table
        self._cover.lift(table.setup, table.live_match(), table.calls, table.setup.seat_named(name))
        self._on_change()

    def lower_cover(self) -> None:
        self._cover.lower()
        self._on_change()

    def play(self, move: str, decision: str, storage: str = "") -> None:
        """`storage` is the id of the storage in which the browser noted that it had confirmed the move."""
        self.table.submit(MoveEntry(seat=self._playing_seat(), move=move), decision, storage)

    def select(self, move: str, decision: str) -> None:
        """What this page shows as chosen, for the timer to play. No page is told of it."""
        if (seat := self.seat) is not None and decision == self.decision:
            self.table.auto_mover.select(seat, decision, move)

    def ask_to_take_back(self, seat: int, steps: int) -> None:
        """`steps` is how many the page had been told, so that a late tap cannot undo something else."""
        self.table.take_backs.ask(self.table.setup, self.table.live_match(), self._held(seat), steps)
        self.table.announce()

    def allow_take_back(self, request_id: str, seat: int) -> None:
        self.table.take_backs.allow(self.table.setup, request_id, self._held(seat))
        self.table.announce()

    def refuse_take_back(self, request_id: str, seat: int) -> None:
        self.table.take_backs.refuse(self.table.setup, request_id, self._held(seat))
        self.table.announce()

    def _held(self, seat: int) -> int:
        if seat not in self.seats:
            raise Refused("That is not your seat.")
        if self.table.setup.seats[seat].bot:
            raise Refused("A bot is playing for you. Ask the host to hand your seat back.")
        return seat

    async def ask_for_hint(self) -> None:
        """It is made from this seat's view alone, and comes in the state. The others are told."""
        table, seat, decision = self.table, self._playing_seat(), self.decision
        match = table.live_match()
        if not table.setup.hints_of(seat):
            raise Refused("Hints are off for you.")
        if seat not in match.waiting:
            raise Refused("Hints are for your own turn.")
        game, view = match.game, match.feeds[seat].view
        job = partial(within, THINKING_SECONDS, partial(advise, game.name, view, Random()), effort=0.5)
        self._set_hint(decision, HintState(is_coming=True))
        try:
            with table.services.hints.place(self.browser):
                advice = await table.services.work_for(self.browser, job)
        finally:
            self._set_hint(decision, HintState())
        if self.decision != decision or table.phase is not Phase.PLAYING:
            raise Refused("The game moved on before the hint was ready.")
        note = Note(
            move=len(match.played), seat=seat, text=f"{table.setup.seats[seat].shown_name} used a hint."
        )
        if note not in match.notes:
            table.revise(table.setup, note.text, seat)
        line = f"{game.describe(view, advice.move)}. {worded(game.name, view, advice)}"
        self._set_hint(decision, HintState(str(advice.move), line, plan=advice.plan))

    def _set_hint(self, decision: str, hint: HintState) -> None:
        if decision in (self.decision, self._hint[0]):
            self._hint = decision, hint
            self._on_change()

    def _shuffle(self) -> ShuffleState | None:
        if not (attempt := self.table.dealing.commit_reveal):
            return None
        return ShuffleState(tuple(self.table.players[seat].label for seat in attempt.awaited), attempt.frozen)

    def _is_paused(self) -> bool:
        """In a way that "Resume" would end."""
        return bool(self.table.setup.pause) or self.table.absence == "timeouts"

    def _may_resume(self) -> bool:
        is_open_to_all = self.table.anyone_may_resume or self.table.absence is not None
        return self.has_controls or (is_open_to_all and self.browser in self.table.setup.browsers)

    def _calls(self, seats: Sequence[int]) -> tuple[CallState, ...]:
        return tuple(
            CallState(need, seat, key, is_here=browser == self.browser and seat in (None, *seats))
            for need, browser, seat, key in sounding(self.table.setup, self.table.calls)
        )

    def _seat_requests(self) -> tuple[SeatRequestState, ...]:
        setup, requests = self.table.setup, self.table.seat_requests
        has_a_say = self.has_controls or bool(self.seats)
        return tuple(
            SeatRequestState(
                request.id,
                setup.seats[request.seat].shown_name,
                request.asker(setup),
                is_own=request.browser == self.browser,
                may_approve=has_a_say and requests.may_approve(setup, request, self.browser),
                may_refuse=has_a_say,
                awaited=tuple(requests.awaited(setup, request)),
            )
            for request in requests.open
        )

    def _seconds_left(self, seats: Sequence[int]) -> int | None:
        """This screen's time if someone at it must move, or else the shortest of those who must."""
        called = [call.seat for call in self.table.calls if call.need is Need.MOVE and call.seat is not None]
        times = map(self.table.auto_mover.seconds_left, [seat for seat in called if seat in seats] or called)
        return min((seconds for seconds in times if seconds is not None), default=None)

    def _is_shared(self, seats: Sequence[int]) -> bool:
        """The whole room sees a table page. And whoever carries a seat away may still hold this screen."""
        match = self.table.match
        return len(seats) > int(self.phone) or bool(match and match.id == self._cover.game_id)

    def _require_playable_here(self) -> None:
        if not (self.phone or (self.is_host and self.table.setup.game.shows_secret)):
            raise Refused(
                "That takes a phone: only a game with no hands is played on the host's table screen."
            )

    def _refereed_seat(self, seats: Sequence[int], shown: int | None) -> int | None:
        """A seat's steps hold all that it ever saw, so a shared screen gets them only with its cover up."""
        return self._cover.lifted_for if self.table.match and self._is_shared(seats) else shown

    def _own_seat(self) -> int:
        if (seat := self.seat) is None:
            raise Refused("Lift the cover first." if self.seats else NO_SEAT)
        return seat

    def _playing_seat(self) -> int:
        seat = self._own_seat()
        if self.table.setup.seats[seat].bot:
            raise Refused("A bot is playing for you. Ask the host to hand your seat back.")
        return seat
