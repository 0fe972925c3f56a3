"""The verify page's work: what was pasted, checked against the rules and against what this visitor played."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from fairness.comparing import KeptGame
from fairness.errors import Unreadable
from fairness.free_text import MAX_SEED_TEXT
from fairness.reading import Pasted, read_pasted
from fairness.record import Record
from fairness.report import Report
from fairness.verifier import verify
from ui.errors import Refused
from ui.tables.services import Services

ReceiptsOf = Callable[[Record], Awaitable[Sequence[KeptGame]]]
"""Asks a browser for its receipts with a record's id or fingerprint."""


@dataclass(frozen=True, slots=True)
class Entered:
    """What was in the verify page's boxes. `game_id` came in the same link as the seed, if one did."""

    pasted: str | bytes
    """Bytes are a file's, in an encoding not yet known."""
    fingerprint: str = ""
    digest: str = ""
    game_id: str = ""


@dataclass(frozen=True, slots=True)
class Finding:
    """`own_game` is the id of the visitor's game that the record is, or else their latest on a bare seed."""

    report: Report
    record: Record | None
    own_game: str | None


async def check(services: Services, browser: str, entered: Entered, receipts_of: ReceiptsOf) -> Finding:
    """The journal is consulted only for the browser's own ended games. Raises Refused."""
    with services.checks.place(browser):
        read = await _read(services, browser, entered)
        own = _own_records(services, browser, read)
        record = (
            read.subject if isinstance(read.subject, Record) else _meant(own, entered.game_id, read.digest)
        )
        if not record:
            return Finding(
                verify(read.subject, read.fingerprint, read.digest), None, own[0].id if own else None
            )
        kept = [*await receipts_of(record), *map(KeptGame.in_journal, own)]
        report = await services.work_for(
            browser, partial(verify, record, read.fingerprint, read.digest, kept)
        )
    return Finding(report, record, record.id if record in own else None)


async def _read(services: Services, browser: str, entered: Entered) -> Pasted:
    reading = partial(
        read_pasted, entered.pasted, entered.fingerprint.strip() or None, entered.digest.strip() or None
    )
    try:
        return (
            reading() if len(entered.pasted) <= MAX_SEED_TEXT else await services.work_for(browser, reading)
        )
    except Unreadable as error:
        raise Refused(str(error)) from error


def _own_records(services: Services, browser: str, read: Pasted) -> list[Record]:
    """Those with the subject's seed or id, the latest first. One loaded from a file is no witness."""
    journal, subject = services.journal, read.subject
    seed, game_id = (subject.seed, subject.id) if isinstance(subject, Record) else (str(subject), None)
    games = journal.past_games.of_seed(browser, seed)
    if game_id and (named := journal.past_games.find(browser, game_id=game_id)):
        games = [named, *games]
    return [journal.games.record_of(game) for game in games if game.setup]


def _meant(own: Sequence[Record], game_id: str, digest: str | None) -> Record | None:
    """A seed stands for one of the visitor's games only if it came with that game's id, or with a digest."""
    named = [record for record in own if record.id == game_id]
    if not digest:
        return next(iter(named), None)
    matching = (one for one in own if any(code.startswith(digest) for code in (one.full_digest, one.digest)))
    return next(iter([*named, *matching, *own]), None)
