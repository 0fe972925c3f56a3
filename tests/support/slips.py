"""An honest game as people pass it on. Each case is (the words due, text, fingerprint, digest)."""

import json
import re
import textwrap
import unicodedata

from fairness.record import Note, SeatEntry
from fairness.seeds import short_form
from tests.support.forgeries import PLAYED
from tests.support.pasted import FINGERPRINT, RECORD, SEED

NOTE = "Zoë O'Neil's seat has moved to another browser, by its private link, after a long wait."
GAME = RECORD.model_copy(
    update={"seats": [SeatEntry(name="Zoë O'Neil"), SeatEntry(name="Bo")], "notes": [Note(move=2, text=NOTE)]}
)
FILE, DIGEST = GAME.to_json(), GAME.full_digest
FORGERY = FILE.replace('"Bo"', '"Eve"')
DEAL, MATCHES, ALTERED = "This is the seed's deal", "This seed matches", "Mail or an editor has wrapped"
QUOTES = [*("“”", "””", "„“", "„”", "«»", "»«", "‘’", "‚‘", "「」"), ("«\xa0", "\xa0»")]


def curled(text, marks):
    return re.sub('"(.*?)"', rf"{marks[0]}\1{marks[1]}", text)


def wrapped(text, width, **options):
    return "\r\n".join(textwrap.fill(line, width, **options) for line in text.splitlines())


def mistyped(code):
    return code[:5] + ("0" if code[5] != "0" else "1") + code[6:]


PASSING = {
    "the digest under the seed": (DEAL, f"{SEED}\n{DIGEST}"),
    "its short form under the seed": (DEAL, f"{SEED}\n{short_form(DIGEST)}"),
    "the digest, then the fingerprint": (MATCHES, f"{SEED}\n{DIGEST}\n{FINGERPRINT}"),
    "a telephone number after the seed": (DEAL, f"{SEED} 4477 0090 0123"),
    "a date after the seed": (DEAL, f"{SEED}\n2027-01-02 Ann won"),
    "a day and month after the seed": (DEAL, f"{SEED}\n2 Jan 2027, 21:04"),
    "a date after the fingerprint": (MATCHES, f"{SEED}\nFingerprint: {short_form(FINGERPRINT)}\n02/01/2027"),
    "the digest as the fingerprint": (PLAYED, FILE, DIGEST),
    "the fingerprint as the digest": (MATCHES, SEED, "", FINGERPRINT),
    "both in the other's box": (PLAYED, FILE, short_form(DIGEST), short_form(FINGERPRINT)),
    "both in the other's box, beside a seed": (MATCHES, SEED, DIGEST, FINGERPRINT),
    "both in one box": (PLAYED, FILE, f"{short_form(FINGERPRINT)} {short_form(DIGEST)}"),
    "dashes in the codes": (PLAYED, FILE, *(short_form(c).replace(" ", "-") for c in (FINGERPRINT, DIGEST))),
    **{f"wrapped at {width}": (PLAYED, wrapped(FILE, width), "", DIGEST) for width in (60, 72, 76, 78)},
    "one line, wrapped and quoted": (
        PLAYED,
        textwrap.indent(wrapped(json.dumps(json.loads(FILE)), 72), "> "),
        "",
        DIGEST,
    ),
    "wrapped, with no digest": ("A legal game", wrapped(FILE, 72)),
    **{f"quotes {''.join(marks)}": (PLAYED, curled(FILE, marks), "", DIGEST) for marks in QUOTES},
}

DOUBTED = {
    "a mistyped fingerprint": ("The fingerprint is probably mistyped", SEED, mistyped(FINGERPRINT[:12])),
    "a mistyped digest": ("The digest is probably mistyped", FILE, "", mistyped(DIGEST)),
    "a mistyped digest in the other box": ("The digest is probably mistyped", FILE, mistyped(DIGEST[:12])),
    "a mistyped seed": ("First check", SEED[:-64] + mistyped(SEED[-64:]), FINGERPRINT),
    "the digest as a seed's fingerprint": ("First check", SEED, DIGEST),
    "a curled apostrophe": ("First check", FILE.replace("'", "’"), "", DIGEST),
    "an accent apart": ("First check", unicodedata.normalize("NFD", FILE), "", DIGEST),
    "an accent dropped": ("First check", FILE.replace("ë", "e"), "", DIGEST),
    "quotes and apostrophes curled": (ALTERED, curled(FILE, "“”").replace("'", "’"), "", DIGEST),
    "a line broken inside a move": (ALTERED, FILE.replace('"keep', '"ke\nep')),
    "lines cut at a fixed width": (ALTERED, re.sub("(.{25})", "\\1\n", FILE), "", DIGEST),
}

FORGED = {
    "as it is": ("First check", FORGERY, FINGERPRINT, DIGEST),
    "the digest in the other box": ("First check", FORGERY, DIGEST),
    "both in the other's box": ("First check", FORGERY, DIGEST, FINGERPRINT),
    "a wrong code beside a right one": ("First check", f"{SEED}\n{FINGERPRINT}", "1" * 12),
    "wrapped": (ALTERED, wrapped(FORGERY, 72), "", DIGEST),
    "curled": (ALTERED, curled(FORGERY, "„“"), "", DIGEST),
}
