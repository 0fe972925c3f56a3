"""The verify page's work: what was pasted, checked against the rules and against what this visitor played."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from fairness.comparing import KeptGame
from fairness.errors import Unreadable
from fairness.free_text import MAX_SEED_TEXT, Code, read_codes
from fairness.pasted import verify_pasted
from fairness.reading import Pasted, read_pasted
from fairness.record import Record
from fairness.report import Report
from fairness.seeds import sha256
from ui.errors import Refused
from ui.services.services import Services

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
    passed_with: Mapping[str, str] = field(default_factory=dict)
    """For each box that is unchanged since a check passed, the fingerprint of the deal that was checked."""


@dataclass(frozen=True, slots=True)
class Verification:
    """`own_game` is the id of the visitor's game that the record is, or else their latest on a bare seed."""

    report: Report
    record: Record | None
    own_game: str | None
    left_over: Sequence[str]
    """The boxes that were not used, because they still held the codes of the game checked before."""


async def check(services: Services, browser: str, entered: Entered, receipts_of: ReceiptsOf) -> Verification:
    """The journal is consulted only for the browser's own ended games. Raises Refused."""
    try:
        with services.checks.place(browser):
            return await _check(services, browser, entered, receipts_of)
    except Unreadable as error:
        raise Refused(str(error)) from error


async def _check(services: Services, browser: str, entered: Entered, receipts_of: ReceiptsOf) -> Verification:
    reading = partial(read_pasted, entered.pasted)
    read = reading() if len(entered.pasted) <= MAX_SEED_TEXT else await services.work_for(browser, reading)
    record = read.subject if isinstance(read.subject, Record) else None
    left_over = [box for box, deal in entered.passed_with.items() if record and deal != sha256(record.seed)]
    boxes = {"fingerprint": entered.fingerprint, "digest": entered.digest}
    typed = [code for box, text in boxes.items() if box not in left_over for code in read_codes(text, box)]
    own = _own_records(services, browser, read)
    if not (record := record or _named_game(own, entered.game_id, [*read.codes, *typed])):
        return Verification(verify_pasted(read, typed), None, own[0].id if own else None, left_over)
    kept = [*await receipts_of(record), *map(KeptGame.in_journal, own)]
    report = await services.work_for(
        browser, partial(verify_pasted, replace(read, subject=record), typed, kept)
    )
    return Verification(report, record, record.id if record in own else None, left_over)


def _own_records(services: Services, browser: str, read: Pasted) -> list[Record]:
    """The browser's games with the pasted seed or id, the latest first, less those loaded from a file."""
    journal, subject = services.journal, read.subject
    seed, game_id = (subject.seed, subject.id) if isinstance(subject, Record) else (str(subject), None)
    games = journal.past_games.of_seed(browser, seed)
    if game_id and (named := journal.past_games.find(browser, game_id=game_id)):
        games = [named, *games]
    return [journal.games.record_of(game) for game in games if game.setup]


def _named_game(own: Sequence[Record], game_id: str, codes: Sequence[Code]) -> Record | None:
    """A seed stands for one of the visitor's games only if it came with that game's id, or with a digest."""
    given = tuple(code.digits for code in codes)
    by_id = (one for one in own if one.id == game_id)
    by_digest = (one for one in own if one.full_digest.startswith(given) or one.digest.startswith(given))
    latest = own if any(code.label == "digest" for code in codes) else ()
    return next(chain(by_id, by_digest, latest), None)
