import json
import textwrap
from contextlib import suppress
from random import Random

import pytest
from pydantic import ValidationError

from fairness import deal
from fairness.errors import Unreadable
from fairness.free_text import read_fingerprint, read_seed
from fairness.reading import MAX_BYTES, MAX_MOVES, Pasted, read_pasted
from fairness.record import MoveEntry, Note, Record
from fairness.verifier import verify
from rules import GAMES
from tests.rules.playing import every_game, random_record

GAME = next(iter(GAMES.values()))
RECORD = random_record(GAME)
FILE, SEED, FINGERPRINT = RECORD.to_json(), RECORD.seed, RECORD.fingerprint
FIELDS = json.loads(FILE)
HEAD, DIGITS = SEED[:-64], SEED[-64:]
LINK = f"http://192.168.1.5:8080/verify?seed={SEED}&fingerprint={FINGERPRINT}"

FORMS = {
    "clean": str,
    "upper case": str.upper,
    "in quotes": '"{}"'.format,
    "in curly quotes": "“{}”".format,
    "in backticks": "`{}`".format,
    "in bold": "**{}**".format,
    "padded": " \t{}\r\n".format,
    "with a full stop": "{}.".format,
    "in a sentence": "Here it is: {} and good luck".format,
    "in groups": lambda text: " ".join(textwrap.wrap(text, 4, break_on_hyphens=False)),
    "letter by letter": " ".join,
    "quoted in an email": lambda text: f"> {text[:40]}\r\n> {text[40:]}",
    "no-break spaces": lambda text: f"\xa0{text[:30]}\xa0{text[30:]}",
    "en dashes": lambda text: text.replace("-", "–"),
    "spaced em dashes": lambda text: text.replace("-", " — "),
    "minus signs": lambda text: text.replace("-", "−"),
    "zero-width characters": lambda text: "\ufeff\u200e" + "\u200b".join(text) + "\u2069",
    "soft hyphens": "\xad".join,
    "full-width": lambda text: "".join(chr(ord(char) + 0xFEE0) for char in text),
}
every_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)


def edited(**fields):
    return json.dumps(FIELDS | fields)


@every_form
@every_game
def test_a_pasted_seed_reads_as_the_clean_one(game, form):
    seed = random_record(game).seed
    assert str(read_seed(form(seed))) == seed
    assert read_pasted(form(seed)) == Pasted(read_seed(seed), None)


@every_form
def test_a_pasted_fingerprint_reads_as_the_clean_one(form):
    assert read_fingerprint(form(FINGERPRINT)) == FINGERPRINT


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
    [
        LINK,
        f"<{LINK}>",
        f"[check it]({LINK})",
        LINK.upper(),
        LINK.replace("&", "&amp;"),
        LINK.replace("-", "%2D"),
        f"{LINK}&from=chat#top",
        f"https://ip-10-0-0-1.example.org/verify?fingerprint={FINGERPRINT}&seed={SEED}",
        f"Seed: {SEED}\nFingerprint: {FINGERPRINT}",
        f"Fingerprint: {FINGERPRINT}\nSeed: {SEED}",
        f"Fingerprint: {FINGERPRINT}\n{SEED}",
        f"Seed {SEED} Fingerprint {FINGERPRINT} Digest {RECORD.digest}",
        f"{SEED}\n{FINGERPRINT}",
    ],
)
def test_a_link_or_labelled_text_carries_both(text):
    assert read_pasted(text) == Pasted(read_seed(SEED), FINGERPRINT)


def test_a_link_may_be_broken_at_any_place():
    for at in range(len(LINK)):
        assert read_pasted(f"{LINK[:at]}\n{LINK[at:]}") == Pasted(read_seed(SEED), FINGERPRINT), at


def test_a_link_serves_as_a_fingerprint_and_may_lack_one():
    assert read_fingerprint(LINK) == FINGERPRINT
    assert read_pasted(LINK.removesuffix(FINGERPRINT)).fingerprint is None


SAVED = {
    "byte-order mark": FILE.encode("utf-8-sig"),
    "byte-order mark, pasted": "\ufeff" + FILE,
    "CRLF": FILE.replace("\n", "\r\n").encode(),
    "CR": FILE.replace("\n", "\r").encode(),
    "UTF-16": FILE.encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + FILE).encode("utf-16-be"),
    "UTF-16, no mark": FILE.encode("utf-16-le"),
    "ANSI": FILE.encode("cp1252"),
    "one line": json.dumps(FIELDS, separators=(",", ":")),
    "tabs, keys sorted": json.dumps(FIELDS, indent="\t", sort_keys=True),
    "no-break indentation": json.dumps(FIELDS, indent="\xa0\xa0"),
    "in a code fence": f"```json\n{FILE}```\n",
    "with unknown fields": edited(weather={"sky": ["clear"]}),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_record_reads_the_same_however_it_was_saved(saved):
    assert read_pasted(saved) == Pasted(RECORD)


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


REFUSED = {
    "nothing to read": " \n",
    "neither a seed nor a record": "hello",
    "a fingerprint, not a seed": FINGERPRINT,
    "This is a fingerprint": f"Fingerprint: {FINGERPRINT.upper()}",
    "start of this seed is damaged": f"{GAME.name}-2-{DIGITS}",
    "3 digits are missing": SEED[:-3],
    "1 digit is missing": SEED[:-1],
    "64 digits are missing": HEAD,
    "2 digits too many": SEED + "ab",
    "has a “o” among its digits": f"{SEED[:-9]}O{SEED[-8:]}",
    "no game called “chess”": f"chess-1-2-{DIGITS}",
    "Edition 99 .* newer version": f"{GAME.name}-99-2-{DIGITS}",
    "no edition 0": f"{GAME.name}-0-2-{DIGITS}",
    "for 9 players": f"{GAME.name}-{GAME.edition}-9-{DIGITS}",
    "fingerprint is too short: 5 digits": LINK[:-5],
    "too long to be a seed": "a " * 5_000,
    "not text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "cut off": FILE[:-20],
    "not valid JSON.* line 3": FILE.replace('"game":', '"game"'),
    "curly": FILE.replace('"format"', "“format”"),
    "no format number": "{}",
    "format is “1.0”, not a plain 1": edited(format=1.0),
    "a record would start with": f"// last night\n{FILE}",
    "JSON, but not a record": f"[{FILE}]",
    "record was made by a newer version": json.dumps({"format": 2}),
    "“moves” is missing": json.dumps({name: FIELDS[name] for name in FIELDS if name != "moves"}),
    "“moves.0.seat” is wrong": edited(moves=[{"seat": "0", "move": "pass"}]),
    "record's seed cannot be read.* 1 digit is missing": edited(seed=SEED[:-1]),
    "over 1 MB": FILE.encode() + b" " * MAX_BYTES,
    "too large": "é" * (MAX_BYTES // 2 + 1),
    "over 5,000 moves": edited(moves=[{}] * (MAX_MOVES + 1)),
    "over 5,000 notes": edited(notes=[{}] * (MAX_MOVES + 1)),
    "nested too deeply": "[" * 100_000,
    "too deeply": '{"a":' * 100_000,
}


@pytest.mark.parametrize(("cause", "pasted"), REFUSED.items(), ids=REFUSED)
def test_anything_else_is_refused_with_its_cause(cause, pasted):
    with pytest.raises(Unreadable, match=cause):
        read_pasted(pasted)


@pytest.mark.parametrize(
    ("cause", "text"),
    [
        ("a seed, not a fingerprint", SEED),
        ("52 digits are missing", "c904 31a0 7885"),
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


def mangled(text, rng):
    scraps = [
        *'-"{}[]:,%&=\\ \n09afz',
        "\0",
        "\ud800",
        "\u202e",
        "٣",
        "²",
        "\\ud800",
        "1e999",
        "9" * 5_000,
        "",
    ]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 1, 9]) :]
    return text


def with_a_wrong_value(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = with_a_wrong_value(value[key], rng)
        return copy
    return rng.choice([None, True, -1, 7, 10**30, 1.5, "", "?", "\x1b[2J", [], [[]], {}, {"seat": 0}])


@pytest.mark.parametrize("rounds", [200, pytest.param(20_000, marks=pytest.mark.slow)])
@every_game
def test_fuzzed_input_gets_a_verdict_or_a_message(game, rounds):
    rng, record, verdicts = Random(0), random_record(game), set()
    for _ in range(rounds):
        with suppress(Unreadable):
            assert len(read_fingerprint(mangled(record.fingerprint, rng))) == 64
        for pasted in (
            mangled(rng.choice([record.seed, LINK]), rng),
            mangled(record.to_json(), rng),
            json.dumps(with_a_wrong_value(record.model_dump(), rng)),
            rng.choice([b"", b"{", b"\xff\xfe"]) + rng.randbytes(rng.randrange(40)),
        ):
            with suppress(Unreadable):
                read = read_pasted(pasted)
                verdicts.add(verify(read.subject, read.fingerprint).verdict)
    assert verdicts == {"verified", "deal", "failed"}
