"""The command, the verify page and the one-file verifier, given the same input."""

import base64
import json
import re
from random import Random
from typing import NamedTuple

import pytest

from fairness.errors import Unreadable
from fairness.seeds import short_form
from fairness.standalone import verifier_file
from rules import GAMES
from tests.rules.playing import EDITIONS, random_record
from tests.support import pasted, slips
from tests.support.forgeries import PLAYED, TAKE_BACK_CHANGES, forged, with_extras
from tests.support.pasted import FILE, FINGERPRINT, RECORD, SEED
from ui.cli.verify import verify_command

# Both pages end a verification by scrolling to its verdict or its refusal.
ENTER_EACH = """async (cases) => {
  const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
  const said = [];
  for (const [content, isFile, fingerprint, digest] of cases) {
    const done = new Promise((resolve) => (Element.prototype.scrollIntoView = resolve));
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    const pasted = isFile ? "" : new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    for (const [id, value] of Object.entries({ pasted, fingerprint, digest })) {
      Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("input"));
    }
    const [chooser, chosen] = [document.querySelector("[type=file]"), new DataTransfer()];
    chosen.items.add(new File([bytes], "game.json"));
    if (isFile) Object.assign(chooser, { files: chosen.files }).dispatchEvent(new Event("change"));
    else document.querySelector("form").requestSubmit();
    await done;
    await new Promise((resolve) => setTimeout(resolve));
    const [verdict] = all("verdict");
    const words = verdict ? [...verdict.querySelectorAll("h2, p"), ...all("note")] : all("problem");
    const values = [verdict?.dataset.value ?? "unreadable", all("digest")[0]?.dataset.value ?? ""];
    said.push([...values, ...words.map((part) => part.textContent)]);
  }
  return said;
}"""

OWN_WORDS = [
    (r"(is not legal\.).*", r"\1"),
    (r"is wrong \(.*", "is wrong."),
    ("[\u2068\u2069]", ""),
]
"""Each implementation says in its own words why a move is illegal or a field is wrong."""

NEED_AN_EDITOR = [pasted.SAVED[name] for name in ("ANSI", "UTF-16, no mark", "UTF-32")]
"""A browser cannot tell these encodings, and the file says so."""


class Case(NamedTuple):
    """Bytes are opened as a file, and text is pasted."""

    content: str | bytes
    fingerprint: str = ""
    digest: str = ""

    @property
    def codes(self):
        """A browser pastes a line break into a one-line box as a space."""
        return [code.replace("\n", " ") for code in (self.fingerprint, self.digest)]

    @property
    def raw(self):
        return self.content if isinstance(self.content, bytes) else self.content.encode(errors="replace")


def alike(said):
    for pattern, replacement in OWN_WORDS:
        said = [re.sub(pattern, replacement, part, flags=re.DOTALL) for part in said]
    return said


def in_browser(page, cases):
    said = []
    for at in range(0, len(cases), 100):
        rows = [
            [base64.b64encode(case.raw).decode(), isinstance(case.content, bytes), *case.codes]
            for case in cases[at : at + 100]
        ]
        said += map(alike, page.evaluate(ENTER_EACH, rows))
    return said


@pytest.fixture
def command(tmp_path, capsys):
    def run(case):
        (tmp_path / "game.json").write_bytes(case.raw)
        try:
            code = verify_command(
                [str(tmp_path / "game.json")], case.fingerprint or None, case.digest or None, True
            )
        except Unreadable as error:
            return alike(["unreadable", "", str(error)])
        report = json.loads(capsys.readouterr().out)
        assert code == (report["verdict"] == "failed")
        return alike(
            [
                report["verdict"],
                report.get("full_digest", ""),
                report["headline"],
                report["explanation"],
                *report["notes"],
            ]
        )

    return run


@pytest.fixture
def compare(devices, command, tmp_path):
    """Gives what the command said, once the others have agreed. The page takes one case in `on_page`."""
    (tmp_path / "verifier.html").write_bytes(verifier_file())
    file, page = devices.new(offline=True), devices.open("/verify")
    file.goto((tmp_path / "verifier.html").as_uri())

    def run(cases, on_page=1):
        expected = [command(case) for case in cases]
        for case, said, due in zip(cases, in_browser(file, cases), expected, strict=True):
            if case.content in NEED_AN_EDITOR:
                assert "Open it in an editor, and paste its text" in said[2]
            elif isinstance(case.content, bytes) and due[0] == "unreadable":
                assert said[0] == "unreadable", case
            else:
                assert said == due, case
        some = cases[::on_page]
        for case, said, due in zip(some, in_browser(page, some), expected[::on_page], strict=True):
            assert said == due, case
        return expected

    return run


def test_the_three_agree_on_every_form_and_every_refusal(compare):
    full, illegal = RECORD.full_digest, RECORD.model_copy(update={"moves": RECORD.moves[2:4]}).to_json()
    cut = RECORD.model_copy(update={"moves": RECORD.moves[:-3], "result": None, "shares": []})
    groups = {
        "This is the seed's deal": [Case(form(SEED), digest=full) for form in pasted.FORMS.values()],
        "This seed matches": [Case(text) for text in (*pasted.WITH_FINGERPRINT, *pasted.COPIED_TOGETHER)],
        PLAYED: [
            *(Case(saved, digest=full) for saved in pasted.SAVED.values()),
            *(Case(FILE, text) for text in pasted.COPIED_TOGETHER),
            Case(FILE, short_form(FINGERPRINT), short_form(full)),
            Case(cut.to_json(), digest=cut.full_digest),
        ],
        "These are the moves": [Case(FILE, digest=RECORD.digest)],
        "A legal game": [Case(FILE), Case(FILE, FINGERPRINT), Case(cut.to_json())],
        "Failed": [Case(f"Here is our game:\n{illegal}"), Case(SEED, "1" * 12), Case(FILE, digest="1" * 64)],
        "": [*map(Case, pasted.REFUSED.values()), Case(FILE, SEED), Case(FILE, digest="c273 268d")],
    }
    cases = [(headline, case) for headline, group in groups.items() for case in group]
    for (headline, case), said in zip(cases, compare([case for _, case in cases]), strict=True):
        assert said[2].startswith(headline) if headline else said[0] == "unreadable", case


def test_the_three_agree_on_every_slip(compare):
    given = [*slips.PASSING.values(), *slips.DOUBTED.values(), *slips.FORGED.values()]
    assert len(compare([Case(*slip[1:]) for slip in given])) == len(given)


def test_the_three_agree_on_the_longest_number_in_a_field_that_they_do_not_know(compare):
    numbers = [form.format("9" * digits) for digits in (4_300, 4_301) for form in ("{}", "-{}", "{}.5")]
    said = compare([Case(FILE.replace("{", f'{{"extra": {number},', 1)) for number in numbers])
    assert [verdict for verdict, *_ in said] == ["verified"] * 3 + ["unreadable"] * 3


def test_the_three_verify_a_game_of_every_edition(compare):
    records = [random_record(game, game.player_counts[-1]) for game in EDITIONS]
    said = compare([Case(record.to_json(), digest=record.full_digest) for record in records])
    assert {each[2] for each in said} == {PLAYED}


def test_the_three_agree_on_practice(compare):
    fields, moves = json.loads(FILE) | {"shares": []}, len(RECORD.moves)
    marks = {0: "verified", moves: "verified", None: "verified", -1: "failed", moves + 1: "failed"}
    marks |= dict.fromkeys((True, "3", 2.5), "unreadable")
    records = [*(fields | {"practice": mark} for mark in marks), json.loads(FILE) | {"practice": 3}]
    said = compare([Case(json.dumps(record)) for record in records], on_page=4)
    assert [verdict for verdict, *_ in said] == [*marks.values(), "failed"]
    assert ["practice game, not a fair deal" in str(each) for each in said[:3]] == [True, True, False]
    assert len({digest for _, digest, *_ in said[:3]}) == 3


def test_the_three_agree_on_take_backs(compare):
    fields = json.loads(with_extras(RECORD).to_json())
    first, second = fields["take_backs"]
    last = fields["moves"][-1]
    too_late = {"move": len(fields["moves"]) - 1, "seat": last["seat"], "agreed": [], "undone": [last]}
    lists = [[too_late], [first] * 201, *([first | change, second] for change in TAKE_BACK_CHANGES)]
    said = compare([Case(json.dumps(fields | {"take_backs": one})) for one in lists], on_page=5)
    causes = ("after the end", "over 200", "was not made", "last turn", "in seat order", "was not legal")
    assert all(cause in str(said) for cause in (*causes, "This game had 2 take-backs"))


@pytest.mark.parametrize(
    "rounds", [12, pytest.param(1_000, marks=[pytest.mark.slow, pytest.mark.timeout(1_800)])]
)
def test_none_of_the_three_takes_a_changed_record_for_the_game_that_was_played(compare, rounds):
    rng, cases = Random(2), []
    for number in range(rounds):
        game = rng.choice(list(GAMES.values()))
        record = with_extras(random_record(game, rng.choice(game.player_counts), number // 20))
        forgery = forged(record, rng).to_json()
        cases += [
            Case(forgery, record.fingerprint, code) for code in (record.full_digest[:12], record.digest, "")
        ]
    said = compare(cases, on_page=4)
    assert {verdict for verdict, *_ in said[::3]} == {"failed"}
    assert {headline[:9] for _, _, headline, *_ in said} == {"Failed", "These are", "A legal g"}


@pytest.mark.parametrize(
    "rounds", [25, pytest.param(3_000, marks=[pytest.mark.slow, pytest.mark.timeout(1_800)])]
)
def test_the_three_agree_on_fuzzed_input(compare, rounds):
    rng, cases = Random(3), []
    for _ in range(rounds):
        record = with_extras(random_record(rng.choice(list(GAMES.values()))))
        if rng.random() < 0.8:  # Then most of the damage falls outside the moves.
            record = record.model_copy(update={"moves": record.moves[:3], "result": None})
        cases += map(Case, pasted.fuzzed(record, rng))
        codes = (
            pasted.mangled(code, rng).encode(errors="replace").decode()
            for code in (record.fingerprint, record.full_digest[:12])
        )
        cases.append(Case(record.to_json(), *(" ".join(code.split()) for code in codes)))
    assert {verdict for verdict, *_ in compare(cases, on_page=11)} >= {"verified", "failed", "unreadable"}
