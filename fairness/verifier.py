"""Checks a seed against its fingerprint, and a record against its seed, the rules and what was seen of it."""

from collections.abc import Iterator, Sequence

from fairness.comparing import KeptGame
from fairness.piles import SeedOrder
from fairness.record import Record, Result
from fairness.replay import Replay, replay
from fairness.report import SOURCES, Check, Covers, Report
from fairness.seeds import SHORT_FORM_DIGITS, Seed, is_near, pledge_of, sha256
from fairness.take_backs import take_back_fault
from rules.wording import clipped, counted, isolated, quoted

UNFINISHED = "This game is unfinished, and is checked as far as it goes."
NO_PHONE_SHARE = "No phone's share is in this seed: the host's computer made it alone."
KNOWN_DEAL = "This is a known deal: it came from a given seed, with no phone's share in it."
PRACTICE = (
    "This is a practice game, not a fair deal: it went on from a position in another game, "
    "whose cards had all been shown."
)
DIGEST_UNUSED = "The digest was not compared: that takes the game's record."
NAMES_NOT_COVERED = "The names were not covered, so they could have been changed."
MISTYPED = "The {} is probably mistyped: all but one or two of its digits match. Check it, and try again."
OTHER_FINGERPRINT = (
    "First check that the fingerprint is this game's, that it is not the digest, and that the seed was "
    "copied exactly. If all that is so, the deal was changed: the seed does not match the fingerprint."
)
OTHER_DIGEST = (
    "First check that the digest is this game's, and that this is the file as it was downloaded: an editor "
    "can change a name's accents or apostrophe. If both are so, the record was changed: it does not match "
    "the digest."
)
RESPELT = "An editor may have changed an accent or an apostrophe, so try the file as it was downloaded."


def verify(
    subject: Seed | Record,
    fingerprint: str | None = None,
    digest: str | None = None,
    kept: Sequence[KeptGame] = (),
) -> Report:
    """Runs every check that applies. The codes are hex digits, whole or short, that the players saw.

    Raises Unreadable only for a record whose seed is not a seed, which `read_pasted` never gives.
    """
    if isinstance(subject, Seed):
        order = SeedOrder(str(subject))
        subject.game.start(subject.players, order)
        notes = (*_short_forms(fingerprint=fingerprint), *([DIGEST_UNUSED] if digest else []))
        return Report(subject, order.piles, tuple(_given_fingerprint(subject, fingerprint)), notes)
    played = replay(subject)
    piles = dict(played.piles)  # Moves that were undone may shuffle others.
    comparisons, other_games = _kept_games(subject, kept)
    checks = (
        *_given_fingerprint(played.seed, fingerprint),
        *_record_checks(subject, played),
        *comparisons,
        *_given_digest(subject, digest),
    )
    notes = (
        *_notes(subject, played, checks),
        *other_games,
        *_short_forms(fingerprint=fingerprint, digest=digest),
    )
    return Report(played.seed, piles, checks, notes, subject.digest, subject.full_digest)


def _check(
    title: str, fault: str | None, finding: str, source: str | None = None, covers: Covers = Covers.DEAL
) -> Check:
    return Check(title, fault is None, fault or finding, source, covers)


def _digits_compared(code: str) -> str:
    return f"{'The first' if len(code) == SHORT_FORM_DIGITS else 'All'} {len(code)} digits were compared."


def _short_forms(**codes: str | None) -> Iterator[str]:
    for name, code in codes.items():
        if code and len(code) == SHORT_FORM_DIGITS:
            yield f"The {name} was given in its short form: {len(code)} digits of its 64 were compared."


def _given_fingerprint(seed: Seed, fingerprint: str | None) -> Iterator[Check]:
    if fingerprint:
        fault = (
            MISTYPED.format("fingerprint") if is_near(fingerprint, seed.fingerprint) else OTHER_FINGERPRINT
        )
        yield _check(
            "The seed matches the fingerprint",
            None if seed.fingerprint.startswith(fingerprint) else fault,
            _digits_compared(fingerprint),
            "fingerprint",
        )


def _given_digest(record: Record, digest: str | None) -> Iterator[Check]:
    if not digest:
        return
    title, finding = "The record matches the digest", _digits_compared(digest)
    if record.digest.startswith(digest):
        yield _check(title, None, f"{finding} {NAMES_NOT_COVERED}", "digest", Covers.MOVES)
    else:
        is_slip = is_near(digest, record.full_digest) or is_near(digest, record.digest)
        fault = MISTYPED.format("digest") if is_slip else OTHER_DIGEST
        matches = record.full_digest.startswith(digest)
        yield _check(title, None if matches else fault, finding, "digest", Covers.EVERYTHING)


def _kept_games(record: Record, kept: Sequence[KeptGame]) -> tuple[list[Check], list[str]]:
    """A check for each source that kept this game, and a note for each that kept another of its deal."""
    checks, notes = [], []
    for source in ("receipt", "journal"):
        games = [game for game in kept if game.source == source]
        of_deal = [game for game in games if game.fingerprint == record.fingerprint]
        likeliest_first = (
            *(game for game in games if record.id and game.id == record.id),
            *(game for game in of_deal if game.digest and not game.difference(record)),
            *(game for game in of_deal if game.is_claimed_by(record)),
        )
        if likeliest_first:
            checks.append(_comparison(record, likeliest_first[0]))
        elif of_deal:
            notes.append(
                f"The game of this deal in {SOURCES[source]} is another one, so it was not compared."
            )
    return checks, notes


def _comparison(record: Record, game: KeptGame) -> Check:
    where, fault = SOURCES[game.source], None
    if game.alarm:
        fault = f"During that game, {where} raised an alarm. {clipped(game.alarm, 500)}"
    elif difference := game.difference(record):
        fault = f"The record differs from {where}. {difference}"
        if game.may_be_respelt_in(record):
            fault = f"{RESPELT} {fault}"
    if game.full_digest:
        covers, finding = Covers.EVERYTHING, "It has the same moves, names, seats and result."
    elif game.digest:
        covers, finding = Covers.MOVES, f"It has the same moves. {NAMES_NOT_COVERED}"
    else:
        covers, finding = (
            Covers.DEAL,
            f"It stops before the end, and agrees for {counted(len(game.lines), 'move')}.",
        )
    return _check(f"The record agrees with {where}", fault, finding, game.source, covers)


def _record_checks(record: Record, played: Replay) -> Iterator[Check]:
    seed = played.seed
    yield _check(
        "The record belongs to its seed",
        _heading_fault(record, seed),
        f"The record's fingerprint is that of its seed, a deal of {seed.game.title} for {seed.players}.",
    )
    if record.practice is not None:
        finding = f"It began with {counted(record.practice, 'move')} copied from another game."
        yield _check("It is marked as practice", _practice_fault(record, record.practice), finding)
    if record.shares:
        yield _check(
            "The seed is made of the pledged shares",
            _pledge_fault(record, seed) or _seed_fault(record, seed),
            f"The seed comes from {counted(len(record.shares), 'share')}, each true to its pledge.",
        )
    yield _check("Every move is legal", played.fault, f"{counted(len(played.moves), 'move')} played again.")
    if record.take_backs and played.fault is None:
        finding = f"{counted(len(record.take_backs), 'take-back')}, each of one turn and the moves after it."
        yield _check("The moves taken back were legal", take_back_fault(record, played), finding)
    outcome = seed.game.outcome(played.states[-1])
    if played.fault is None and (outcome or record.result):
        true = Result.of(outcome) if outcome else None
        yield _check(
            "The result is right", _result_fault(record.result, true), "The rules give the same one."
        )


def _heading_fault(record: Record, seed: Seed) -> str | None:
    if sha256(record.seed) != record.fingerprint:
        return "The record's seed does not match its fingerprint: one of them was changed."
    if record.game != seed.game.name:
        return (
            f"The record says that the game is {quoted(record.game)}, but its seed is for {seed.game.title}."
        )
    if len(record.seats) != seed.players:
        return f"The record has {counted(len(record.seats), 'seat')}, but its seed is for {seed.players}."
    return None


def _practice_fault(record: Record, copied: int) -> str | None:
    if record.shares:
        return "The record is marked as practice, but has shares: a practice game is never shuffled."
    if not 0 <= copied <= len(record.moves):
        return "The record is marked as practice from a move that was not made."
    return None


def _pledge_fault(record: Record, seed: Seed) -> str | None:
    table, *phones = (entry.seat for entry in record.shares)
    if table is not None or phones != [seat for seat in range(seed.players) if seat in phones]:
        return "The shares are not the table's and then at most one for each seat, in seat order."
    for entry in record.shares:
        if pledge_of(entry.share) != entry.pledge:
            whose = "The table's share" if entry.seat is None else f"The share of seat {entry.seat}"
            return f"{whose} does not match its pledge: one of them was changed."
    return None


def _seed_fault(record: Record, seed: Seed) -> str | None:
    made = Seed.from_shares(seed.game, seed.players, (entry.share for entry in record.shares))
    if made.digits != seed.digits:
        return "The shares do not make this seed: a share was changed, added or dropped, or the seed swapped."
    return None


def _result_fault(claimed: Result | None, true: Result | None) -> str | None:
    if true is None:
        return "The record gives a result, but its moves do not finish the game: the last ones are missing."
    if claimed is None:
        return "The record gives no result, but its moves finish the game."
    for part in Result.model_fields:
        if (says := getattr(claimed, part)) != (really := getattr(true, part)):
            given = isolated(clipped(str(says)))
            return f"The result is wrong: the record gives the {part} as {given}, not {really}."
    return None


def _notes(record: Record, played: Replay, checks: Sequence[Check]) -> Iterator[str]:
    covers = max(check.covers for check in checks) if all(check.passed for check in checks) else Covers.DEAL
    if record.result is None and played.fault is None and played.seed.game.waiting(played.states[-1]):
        yield UNFINISHED
    if covers is Covers.MOVES:
        yield NAMES_NOT_COVERED
    if record.take_backs:
        take_backs = counted(len(record.take_backs), "take-back")
        yield f"This game had {take_backs}. Its replay shows what was undone."
    if record.practice is not None:
        yield PRACTICE
    elif not record.shares:
        yield KNOWN_DEAL
    elif all(entry.seat is None for entry in record.shares):
        yield NO_PHONE_SHARE
