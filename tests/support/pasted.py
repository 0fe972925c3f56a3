"""What people paste and upload, sound and unsound. Every reader is held to this one corpus."""

import html
import json
import re
import textwrap

from fairness.reading import MAX_BYTES, MAX_DEPTH, MAX_MOVES
from fairness.seeds import short_form
from rules import GAMES
from tests.rules.playing import random_record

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
    "no dashes": lambda text: text.upper().replace("-", " "),
    "full-width": lambda text: "".join("\u3000" if char == " " else chr(ord(char) + 0xFEE0) for char in text),
}

WITH_FINGERPRINT = [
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
    f"{SEED}\n{FINGERPRINT}",
]

COPIED_TOGETHER = [
    template.format(SEED, form(FINGERPRINT), form(RECORD.full_digest))
    for form in (str, short_form)
    for template in (
        "SEED\n{}\nCopy\nFINGERPRINT\n{}\nDIGEST\n{}",
        "{}\n{}\n{}",
        "{} {} Digest of the moves: {}.",
    )
]


def edited(**fields):
    return json.dumps(FIELDS | fields)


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
    "UTF-32": FILE.encode("utf-32"),
    "UTF-8": FILE.encode(),
    "a line after its code fence": f"```json\n{FILE}```\nGood game, everyone!",
    "after a line of chat": f"[21:04] Ann: Here is our game:\n{FILE}",
    "on the line of a chat": f"Here: {json.dumps(FIELDS)} see?",
    "quoted in an email": textwrap.indent(FILE, "> "),
    "typographic dashes": FILE.replace("-", "–"),
    "no-break spaces in its moves": re.sub(r"(?<=[a-z]) (?=[a-z])", "\xa0", FILE),
    "a digest that came with it": f"Digest: {RECORD.full_digest}\n{FILE}",
    "nested to the limit": edited(deep=json.loads("[" * (MAX_DEPTH - 1) + "]" * (MAX_DEPTH - 1))),
    "with unknown fields": edited(weather={"sky": ["clear"]}),
}


REFUSED = {
    "nothing to read": " \n",
    "neither a seed nor a record": "hello",
    "a seed without its start, a fingerprint or a digest": DIGITS,
    "a fingerprint or a digest, not a seed": short_form(FINGERPRINT),
    "This is a fingerprint": f"Fingerprint: {FINGERPRINT.upper()}",
    "may be a seed without its start": f"{GAME.name}-2-{DIGITS}",
    "more than one seed": f"{SEED}\n{HEAD}{'1' * 64}",
    "4 digits are missing": f"{SEED[:-4]}\n2027-01-02 Ann won",
    "3 digits are missing": SEED[:-3],
    "1 digit is missing": SEED[:-1],
    "64 digits are missing": HEAD,
    "2 digits too many": SEED + "ab",
    "has a “o” among its digits": f"{SEED[:-9]}O{SEED[-8:]}",
    "no game called “chess”": f"chess-1-2-{DIGITS}",
    "Edition 99 .* newer version": f"{GAME.name}-99-2-{DIGITS}",
    "no edition 0": f"{GAME.name}-0-2-{DIGITS}",
    "for 9 players": f"{GAME.name}-{GAME.edition}-9-{DIGITS}",
    "for 4 players": f"haul-3-4-{DIGITS}",
    "fingerprint is too short: 5 digits": LINK[:-5],
    "too long to be a seed": "a " * 5_000,
    "not text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "cut off": FILE[:-20],
    "not a record as Tableside writes it": FILE.replace('"game":', '"game"'),
    "curled its quotation marks": FILE.replace('"format"', "“format” 1"),
    "wrapped this record's lines": FILE.replace('"moves"', '"mo\nves"'),
    "Paste the record alone": f"{FILE}Good game, {{everyone}}!",
    "no format number": "{}",
    "format is not a plain whole number": edited(format=1.0),
    "its start is missing": FILE[FILE.index('"seed"') :],
    "cut off: its start": FILE[1:],
    "from the first { to the last }": f"Look: {FIELDS}",
    "as Tableside writes it": html.escape(json.dumps(FIELDS | {"moves": []})).join(["See ", ""]),
    "is cut off": f"Our game: {FILE[:300]}",
    "more than one record": FILE + FILE,
    "one field twice": FILE.replace('"seats"', '"moves": [], "seats"'),
    "“moves.0.by” is wrong": edited(moves=[{"seat": 0, "move": "pass", "by": "Ann"}]),
    "“notes.0.move” is wrong": edited(notes=[{"move": 2**53, "text": ""}]),
    "“result.scores.0” is wrong": edited(result=FIELDS["result"] | {"scores": [1.0]}),
    "is not a record as": edited(id="\ud800"),
    "is nested too": edited(deep=json.loads("[" * MAX_DEPTH + "]" * MAX_DEPTH)),
    "record was made by a newer version": json.dumps({"format": 2}),
    "“moves” is missing": json.dumps({name: FIELDS[name] for name in FIELDS if name != "moves"}),
    "“moves.0.seat” is wrong": edited(moves=[{"seat": "0", "move": "pass"}]),
    "record's seed cannot be read.* 1 digit is missing": edited(seed=SEED[:-1]),
    "over 1 MB": FILE.encode() + b" " * MAX_BYTES,
    "too large": "é" * (MAX_BYTES // 2 + 1),
    "over 5,000 moves": edited(moves=[{}] * (MAX_MOVES + 1)),
    "over 5,000 notes": edited(notes=[{}] * (MAX_MOVES + 1)),
    "over 200 newcomers": edited(notes=[{"move": 0, "seat": 0, "text": "", "name": "Di"}] * 201),
    "over 20 seats": edited(seats=[{"name": "Di"}] * 21),
    "name of over 500": edited(seats=[{"name": "D" * 501}] * 2),
    "no record in it": "[" * 100_000,
    "too deeply": '{"a":' * 100_000 + "1" + "}" * 100_000,
}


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


def fuzzed(record, rng):
    """A few damaged seeds, links, records and files."""
    link = f"/verify?seed={record.seed}&fingerprint={record.fingerprint}"
    return [
        mangled(rng.choice([record.seed, link, *COPIED_TOGETHER]), rng),
        mangled(rng.choice(["", "Look:\n"]) + record.to_json(), rng),
        json.dumps(with_a_wrong_value(record.model_dump(), rng)),
        rng.choice([b"", b"{", b"\xff\xfe"]) + rng.randbytes(rng.randrange(40)),
    ]
