from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from pydantic import ValidationError

from fairness import deal
from fairness.errors import Unreadable
from fairness.free_text import Code, read_codes, read_seed
from fairness.pasted import verify_pasted
from fairness.reading import Pasted, read_pasted
from fairness.record import MoveEntry, Note, Record, SeatEntry
from fairness.seeds import short_form
from tests.rules.playing import every_game, random_record
from tests.support.pasted import (
    COPIED_TOGETHER,
    FIELDS,
    FINGERPRINT,
    FORMS,
    LINK,
    RECORD,
    REFUSED,
    SAVED,
    SEED,
    WITH_FINGERPRINT,
    fuzzed,
    mangled,
)

every_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)


def read_fingerprint(text):
    return next(code.digits for code in read_codes(text, "fingerprint") if code.label == "fingerprint")


@every_form
@every_game
def test_a_pasted_seed_reads_as_the_clean_one(game, form):
    seed = random_record(game).seed
    assert str(read_seed(form(seed))) == seed
    for pasted in (
        form(seed),
        form(seed).encode(),
        form(seed).encode("utf-8-sig"),
        form(seed).encode("utf-16"),
    ):
        assert read_pasted(pasted) == Pasted(read_seed(seed))


@every_form
def test_a_pasted_fingerprint_reads_as_the_clean_one(form):
    assert read_fingerprint(form(FINGERPRINT)) == FINGERPRINT
    assert read_fingerprint(form(short_form(FINGERPRINT))) == FINGERPRINT[:12]


@pytest.mark.parametrize("label", ["Seed:", "seed = ", "SEED - ", "Game 3, seed\n", "The seed is "])
def test_a_label_before_a_seed_is_passed_over(label):
    assert str(read_seed(label + SEED)) == SEED


@pytest.mark.parametrize(
    "text",
    ["Fingerprint: {}", "fingerprint - {}", "SHA-256: {}", "{}  -", "Game 3 had {}", "a fingerprint is {}"],
)
def test_a_label_beside_a_fingerprint_is_passed_over(text):
    assert read_fingerprint(text.format(FINGERPRINT)) == FINGERPRINT


@pytest.mark.parametrize(
    "text",
    WITH_FINGERPRINT,
)
def test_a_link_or_labelled_text_carries_both(text):
    report = verify_pasted(read_pasted(text))
    assert (str(report.seed), report.verdict, report.notes) == (SEED, "verified", ())


@pytest.mark.parametrize("text", COPIED_TOGETHER)
def test_a_seed_and_both_codes_may_be_copied_together_into_any_box(text):
    assert verify_pasted(read_pasted(text)).compared_with == ["fingerprint"]
    for box in ("fingerprint", "digest"):
        report = verify_pasted(Pasted(RECORD), read_codes(text, box))
        assert (report.verdict, report.compared_with) == ("verified", ["fingerprint", "digest"])


def test_a_link_may_be_broken_at_any_place():
    for at in range(len(LINK)):
        broken = read_pasted(f"{LINK[:at]}\n{LINK[at:]}")
        assert broken == Pasted(read_seed(SEED), (Code(FINGERPRINT, "fingerprint"),)), at


def test_a_link_serves_as_a_fingerprint_and_may_lack_one():
    assert read_fingerprint(LINK) == FINGERPRINT
    assert read_pasted(LINK.removesuffix(FINGERPRINT)).codes == ()


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_record_reads_the_same_however_it_was_saved(saved):
    assert read_pasted(saved) == Pasted(RECORD)


WESTERN = ["Zoë", "José", "Þór", "Šárka", "Ann’s", "€5", "ÀÉÎ", "Ñ", "!!!???", "coding=cp1252"]
WORLDWIDE = [*WESTERN, "कुश", "李明", "🎲🎲", "שרה\u200f", "Łukasz", "Дима", "Ã©"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_names_survive_any_encoding_that_holds_them(encoding):
    for names in combinations(WESTERN if encoding == "cp1252" else WORLDWIDE, 2):
        record = RECORD.model_copy(update={"seats": [SeatEntry(name=name) for name in names], "moves": []})
        assert read_pasted(record.to_json().encode(encoding)).subject == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be"])
def test_an_invisible_character_anywhere_in_a_file_does_not_sway_its_encoding(encoding):
    for invisible in "\u200b\u202e\u00ad\u2060":
        for place in range(len(SEED)):
            saved = (SEED[:place] + invisible + SEED[place:]).encode(encoding)
            assert str(read_pasted(saved).subject) == SEED


@pytest.mark.parametrize("greeting", ["Voilà, c’est ça :", "Привет, вот игра:", "这是记录", "🎲🎲🎲"])
def test_a_file_may_open_with_a_greeting_in_any_language(greeting):
    record = RECORD.model_copy(update={"seats": [SeatEntry(name="Zoë"), SeatEntry(name="李明")]})
    assert read_pasted(f"{greeting}\n{record.to_json()}".encode()).subject == record


def test_a_file_that_is_cut_inside_a_character_is_refused():
    with pytest.raises(Unreadable, match="encoding"):
        read_pasted(RECORD.to_json().encode("utf-16")[:-1])


def test_a_record_is_never_read_as_the_seed_inside_it():
    text = "Here is our game:\n" + RECORD.model_copy(update={"moves": RECORD.moves[:2]}).to_json()
    pieces = [text[:end] for end in range(text.index('"game"'), len(text))]
    pieces += [text[start:] for start in range(text.index('"moves"'))]
    for piece in pieces:
        with suppress(Unreadable):
            assert isinstance(read_pasted(piece).subject, Record)


def test_the_optional_fields_are_written_only_when_they_say_something():
    assert set(FIELDS) == {"format", "game", "seed", "fingerprint", "shares", "seats", "moves", "result"}
    assert set(FIELDS["moves"][0]) == {"seat", "move"}
    extras = {
        "id": "abc",
        "notes": [Note(move=1, seat=None, text='A "hint"\n')],
        "moves": [MoveEntry(seat=0, move="pass", by="timer")],
    }
    full = RECORD.model_copy(update=extras)
    assert read_pasted(full.to_json()).subject == full


@pytest.mark.parametrize(("cause", "pasted"), REFUSED.items(), ids=REFUSED)
def test_anything_else_is_refused_with_its_cause(cause, pasted):
    with pytest.raises(Unreadable, match=cause):
        read_pasted(pasted)


@pytest.mark.parametrize(
    ("cause", "text"),
    [
        ("a seed, not a fingerprint", SEED),
        ("1 digit is missing. Give all 64, or the first 12", "c904 31a0 788"),
        ("48 digits are missing", "c90431a0788528e5"),
        ("1 digit is missing", " ".join(FINGERPRINT[:-1])),
        ("has a “o” among", "c9o4-31a0-7885"),
        ("1 digit too many", FINGERPRINT + "0"),
        ("no fingerprint here", "hello"),
    ],
)
def test_a_bad_fingerprint_is_refused_with_its_cause(cause, text):
    with pytest.raises(Unreadable, match=cause):
        read_fingerprint(text)


def test_reading_a_long_list_stops_at_its_first_bad_entry():
    with pytest.raises(ValidationError) as refusal:
        Record.model_validate(FIELDS | {"result": FIELDS["result"] | {"scores": [""] * 1_000}})
    assert refusal.value.error_count() == 1


def test_dealing_refuses_a_bad_seed_as_a_value_error():
    with pytest.raises(ValueError, match="missing"):
        deal(SEED[:-1])


@pytest.mark.parametrize("rounds", [200, pytest.param(20_000, marks=pytest.mark.slow)])
@every_game
def test_fuzzed_input_gets_a_verdict_or_a_message(game, rounds):
    rng, record, verdicts = Random(0), random_record(game), set()
    for _ in range(rounds):
        with suppress(Unreadable):
            for code in read_codes(mangled(record.fingerprint, rng), "fingerprint"):
                assert len(code.digits) in (12, 64)
        for pasted in fuzzed(record, rng):
            with suppress(Unreadable):
                verdicts.add(verify_pasted(read_pasted(pasted)).verdict)
    assert verdicts == {"verified", "deal", "failed"}
