import hashlib
import pickle
import re
from dataclasses import replace
from random import Random

import pytest

from fairness.comparing import KeptGame
from fairness.record import Record
from fairness.replay import replay
from fairness.seeds import Seed, pledge_of, sha256
from fairness.verifier import (
    DIGEST_UNUSED,
    KNOWN_DEAL,
    NAMES_NOT_COVERED,
    NO_PHONE_SHARE,
    OTHER_FINGERPRINT,
    UNFINISHED,
    verify,
)
from tests.rules.playing import every_game, random_game, random_record
from tests.support.forgeries import PLAYED, forged, with_extras

OTHER = "5" * 64


def changed(record, change):
    fields = record.model_dump()
    change(fields)
    return Record.model_validate(fields)


def reseed(fields, digits=OTHER):
    fields["seed"] = fields["seed"][:-64] + digits
    fields["fingerprint"] = sha256(fields["seed"])


def rescore(fields):
    fields["result"]["scores"][0] += 1


TAMPERINGS = {
    "seed": (lambda r: r.update(seed=r["seed"][:-64] + OTHER), "seed does not match its fingerprint"),
    "fingerprint": (lambda r: r.update(fingerprint=OTHER), "seed does not match its fingerprint"),
    "seed and fingerprint": (reseed, "shares do not make this seed"),
    "game": (lambda r: r.update(game="chess"), "the game is “chess”"),
    "seat dropped": (lambda r: r["seats"].pop(), "has 1 seat, but its seed is for 2"),
    "table's share": (
        lambda r: r["shares"][0].update(share=OTHER),
        "table's share does not match its pledge",
    ),
    "pledge": (lambda r: r["shares"][2].update(pledge=OTHER), "share of seat 1 does not match its pledge"),
    "share and pledge": (
        lambda r: r["shares"][1].update(share=OTHER, pledge=pledge_of(OTHER)),
        "shares do not make this seed",
    ),
    "phone dropped": (lambda r: r["shares"].pop(), "shares do not make this seed"),
    "table dropped": (lambda r: r["shares"].pop(0), "not the table's and then"),
    "two shares for a seat": (lambda r: r["shares"][2].update(seat=0), "at most one for each seat"),
    "share of no seat": (lambda r: r["shares"][2].update(seat=7), "at most one for each seat"),
    "move out of turn": (
        lambda r: r["moves"][9].update(seat=1 - r["moves"][9]["seat"]),
        "^Move 10,.*out of turn",
    ),
    "move of no seat": (lambda r: r["moves"][0].update(seat=-1), "^Move 1,.*out of turn"),
    "nonsense move": (lambda r: r["moves"][4].update(move="win"), "^Move 5, “win”, is not legal"),
    "move from the opening": (lambda r: r["moves"][20].update(move=r["moves"][0]["move"]), "^Move 21,"),
    "move after the end": (lambda r: r["moves"].append(r["moves"][-1]), "The game is over"),
    "last move dropped": (lambda r: r["moves"].pop(), "moves do not finish the game"),
    "score": (rescore, "gives the scores as"),
    "winner": (lambda r: r["result"].update(winners=[]), "gives the winners as"),
    "ending": (lambda r: r["result"].update(ending="resigned"), "gives the ending as resigned"),
    "result dropped": (lambda r: r.update(result=None), "no result, but its moves finish"),
}


@every_game
def test_an_honest_record_passes_every_check(game):
    record = random_record(game)
    report = verify(record, record.fingerprint)
    assert (report.verdict, report.problems, report.notes) == ("verified", [], ())
    assert [check.passed for check in report.checks] == [True] * 5
    assert (report.fingerprint, report.digest) == (record.fingerprint, record.digest)
    assert pickle.loads(pickle.dumps(report)) == report


@every_game
@pytest.mark.parametrize(("change", "fault"), TAMPERINGS.values(), ids=TAMPERINGS)
def test_a_tampered_record_fails_and_names_the_first_fault(game, change, fault):
    report = verify(changed(random_record(game), change))
    assert report.verdict == "failed"
    assert re.search(fault, report.problems[0]), report.problems


@every_game
def test_a_whole_other_game_fails_against_the_fingerprint_that_was_shown(game):
    report = verify(random_record(game, number=1), random_record(game).fingerprint)
    assert report.problems == [OTHER_FINGERPRINT]


@every_game
def test_a_seed_alone_is_a_deal_and_never_verified(game):
    seed = Seed.parse(random_record(game).seed)
    report = verify(seed)
    assert (report.verdict, report.checks, report.digest) == ("deal", (), None)
    assert sorted(report.piles["start"]) == ["0", "1"]
    assert report.piles.items() <= verify(random_record(game)).piles.items()
    assert verify(seed, seed.fingerprint).verdict == "verified"
    assert verify(seed, OTHER).verdict == "failed"


@every_game
def test_a_game_closed_early_verifies_as_far_as_it_goes(game):
    closed = changed(random_record(game), lambda r: r.update(moves=r["moves"][:12], result=None))
    report = verify(closed)
    assert (report.verdict, report.notes) == ("verified", (UNFINISHED,))
    assert replay(closed).states == random_game(game).states[:13]


@every_game
def test_a_verdict_says_when_no_phone_had_a_share(game):
    def table_alone(fields):
        fields.update(shares=fields["shares"][:1], moves=[], result=None)
        reseed(fields, sha256(fields["shares"][0]["share"]))

    alone = verify(changed(random_record(game), table_alone))
    known = verify(changed(random_record(game), lambda r: r.update(shares=[])))
    assert (alone.verdict, alone.notes) == ("verified", (UNFINISHED, NO_PHONE_SHARE))
    assert (known.verdict, known.notes) == ("verified", (KNOWN_DEAL,))


@every_game
def test_another_legal_move_verifies_but_changes_the_digest(game):
    seat, _ = random_game(game).moves[0]
    reports = [
        verify(changed(random_record(game), lambda r, m=m: r.update(moves=[m], result=None)))
        for m in ({"seat": seat, "move": str(move)} for move in game.moves(random_game(game).states[0], seat))
    ]
    assert {report.verdict for report in reports} == {"verified"}
    assert len({report.digest for report in reports}) == len(reports) > 1


@every_game
def test_the_digest_is_the_hash_of_the_fingerprint_and_move_lines(game):
    moves = [{"seat": 1, "move": "a b", "by": "timer"}, {"seat": 0, "move": "c"}]
    record = changed(random_record(game), lambda r: r.update(fingerprint="f", moves=moves))
    assert record.digest == hashlib.sha256(b"f\n1 a b\n0 c").hexdigest()


@every_game
def test_each_headline_claims_what_was_compared_and_no_more(game):
    record = random_record(game)
    seed, journal = Seed.parse(record.seed), KeptGame.in_journal(record)
    old_receipt = replace(journal, source="receipt", names=(), full_digest=None)
    left_early = replace(old_receipt, digest=None, lines=record.lines[:9])
    for report, headline, sources in (
        (verify(seed), "This is the seed's deal", []),
        (verify(seed, record.fingerprint), "This seed matches this fingerprint", ["fingerprint"]),
        (verify(record), "A legal game on this deal, not yet", []),
        (verify(record, record.fingerprint), "A legal game on this deal, not yet", ["fingerprint"]),
        (verify(record, kept=[left_early]), "A legal game on this deal, not yet", ["receipt"]),
        (verify(record, None, record.digest), "These are the moves", ["digest"]),
        (verify(record, kept=[old_receipt]), "These are the moves", ["receipt"]),
        (verify(record, None, record.full_digest), PLAYED, ["digest"]),
        (verify(record, kept=[old_receipt, journal]), PLAYED, ["receipt", "journal"]),
        (verify(record, None, OTHER, [journal]), "Failed", ["journal", "digest"]),
    ):
        assert (report.headline[: len(headline)], report.compared_with) == (headline, sources)
        assert (NAMES_NOT_COVERED in report.notes) == (headline == "These are the moves")
    assert verify(record, kept=[old_receipt, journal]).explanation.endswith("match the host's journal.")
    assert verify(seed, None, record.full_digest).notes == (DIGEST_UNUSED,)


@every_game
def test_a_short_form_is_compared_and_said_to_be_short(game):
    record = random_record(game)
    report = verify(record, record.fingerprint[:12], record.full_digest[:12])
    assert report.headline == PLAYED
    assert ["12 digits of its 64" in note for note in report.notes] == [True, True]
    assert verify(record, OTHER[:12]).verdict == verify(record, None, OTHER[:12]).verdict == "failed"


@every_game
def test_a_kept_game_names_the_first_move_or_name_that_differs(game):
    record = random_record(game)
    kept = KeptGame.in_journal(record)
    secret = [line.split(" ")[0] + " ?" * line.count(" ") for line in record.lines]
    for other, difference in (
        (replace(kept, lines=[*record.lines[:6], "0 wait", "1 wait"]), "Move 7 was seat 1's “wait”, and"),
        (replace(kept, lines=record.lines[:6]), "Move 7 was never made"),
        (replace(kept, lines=[*record.lines, "0 wait"]), "and in the record is missing"),
        (replace(kept, names=["Zoë", "Bo\u202e"]), "Seat 2 was “Bo”, and in the record is “South”"),
        (replace(kept, lines=secret, digest=OTHER), "was secret during the game"),
        (replace(kept, alarm="Move 3 was free."), "raised an alarm. Move 3 was free."),
    ):
        assert difference in verify(record, kept=[other]).explanation
    assert verify(record, kept=[replace(kept, lines=secret)]).headline == PLAYED


@every_game
@pytest.mark.parametrize("rounds", [60, pytest.param(3_000, marks=pytest.mark.slow)])
def test_no_changed_record_is_the_game_that_was_played(game, rounds):
    rng, legal = Random(1), 0
    for number in range(rounds):
        record = with_extras(random_record(game, rng.choice(game.player_counts), number // 30))
        forgery, journal = forged(record, rng), KeptGame.in_journal(record)
        old_receipt = replace(journal, source="receipt", names=(), full_digest=None)
        assert verify(forgery, None, record.full_digest[:12]).verdict == "failed"
        assert verify(forgery, kept=[journal]).verdict == "failed"
        alone = verify(forgery, record.fingerprint)
        legal += alone.verdict == "verified"
        disowned = forgery.model_copy(update={"id": "another", "shares": []})
        for report in (
            alone,
            verify(forgery, None, record.digest, [old_receipt]),
            verify(disowned, kept=[journal]),
        ):
            assert report.headline != PLAYED
    assert legal > rounds / 3
