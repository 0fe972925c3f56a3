"""A phone's receipt and referee, told of a true game with one thing changed."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from fairness.record import Record
from rules import GAMES
from tests.browser.fair_play.referee.harness import call, told_of
from tests.rules.playing import random_record

RELEASED = json.loads((Path(__file__).parents[3] / "fixtures/26a2bb7/receipt.json").read_text("utf-8"))

NEWCOMER = {"move": 3, "seat": 1, "text": "Di has taken over from South.", "name": "Di"}
TAKE_BACK = {"move": 0, "seat": 0, "agreed": [1], "undone": []}


class Phone:
    """The first seat's. Its `header`, `steps` and `content` are there to be changed before it is told."""

    def __init__(self, page, record, storage=None):
        self.page = page
        self.header, self.steps, self.content = deepcopy(told_of(record, 0))
        self.record = self.header["reveal"]["record"]
        page.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored) }", storage)
        # The scripts also remember what they stored, so each test has a game of its own.
        if not storage:
            self.header["id"] = page.evaluate("String(Math.random())")

    def in_play(self):
        return call(self.page, "receiptAfter", self.header | {"reveal": None}, self.steps, self.content)

    def at_end(self):
        return call(self.page, "receiptAfter", self.header, self.steps, self.content)

    def number_of(self, start):
        return next(
            number for number, step in enumerate(self.steps) if number and step["line"].startswith(start)
        )


@pytest.fixture(params=["haul", "bounds"])
def phone(page, request):
    return Phone(page, random_record(GAMES[request.param]))


@pytest.fixture
def haul(page):
    return Phone(page, random_record(GAMES["haul"]))


def test_a_true_game_leaves_both_digests_and_the_names(phone):
    phone.in_play()
    receipt, record = phone.at_end(), Record.model_validate(phone.record)
    assert (receipt["alarm"], receipt["names"]) == (None, ["Zoë", "South"])
    assert (receipt["digest"], receipt["fullDigest"]) == (record.digest, record.full_digest)


def test_each_count_is_checked_and_none_may_be_left_out(phone):
    true = phone.steps[10]["counts"]
    for name, count in true.items():
        wrong = count + 1 if isinstance(count, int) else [*count[:-1], count[-1] + 1]
        for counts in (true | {name: wrong}, {key: true[key] for key in true if key != name}):
            phone.steps[10]["counts"], phone.header["id"] = counts, phone.header["id"] + "."
            alarm = phone.in_play()["alarm"]
            assert alarm.startswith("Move 10, ") and f"shows the {name} as" in alarm


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"choices": 999}, "offers this seat 999 moves"),
        ({"waiting": []}, "ended the game too soon"),
        ({"line": "7 pass"}, "out of turn"),
        ({"seen": [["start", 0, "7"]]}, "A card was changed"),
        ({"seen": None}, "cannot be checked"),
    ],
)
def test_a_step_that_is_not_what_the_rules_give(phone, change, cause):
    phone.steps[10] |= change
    assert cause in phone.in_play()["alarm"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda seen: seen[:-1], "should have shown card"),
        (lambda seen: [*seen, ["start", 1, "0"]], "shows card 2 of the start pile out of turn"),
        (lambda seen: [*seen[:-1], [*seen[-1][:2], "gold"]], "shows gold from"),
    ],
)
def test_exactly_the_cards_that_the_rules_turn_over_must_be_shown(phone, change, cause):
    phone.steps[0]["seen"] = change(phone.steps[0]["seen"])
    assert cause in phone.in_play()["alarm"]


def test_a_public_word_may_not_be_masked(haul):
    number = haul.number_of("1 market")
    haul.steps[number]["line"] = "1 market ? ?"
    assert haul.in_play()["alarm"].startswith(f"Move {number}, “market ? ?”")


def test_another_seats_secret_move_is_checked_at_the_end(haul):
    number, own = haul.number_of("1 keep"), haul.steps[haul.number_of("0 keep")]["line"].split()[2]
    verb, _, *others = haul.record["moves"][number - 1]["move"].split()
    haul.record["moves"][number - 1]["move"] = " ".join([verb, *sorted([own, *others])])
    assert haul.in_play()["alarm"] is None
    alarm = haul.at_end()["alarm"]
    assert alarm.startswith(f"Move {number}, ") and "not legal on the seed's deal" in alarm


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda phone: phone.record["seats"].reverse(), "record's names"),
        (lambda phone: phone.header["names"].reverse(), "names were changed"),
        (lambda phone: phone.record["notes"].append(NEWCOMER), "record's names"),
        (lambda phone: phone.record["take_backs"].append(TAKE_BACK), "take-backs are not those"),
        (lambda phone: phone.record["moves"].pop(), "is now missing"),
        (lambda phone: phone.record["moves"].append({"seat": 0, "move": "pass"}), "never shown"),
        (lambda phone: phone.record["result"]["scores"].append(1), "The record has"),
        (lambda phone: phone.steps[-1]["result"].update(winners=[]), "The table showed"),
        (lambda phone: phone.header.update(terms=None), "withdrawn"),
        (lambda phone: phone.header["terms"].update(game="chess"), "terms were changed"),
        (lambda phone: phone.header["terms"]["pledges"].pop(0), "no share of its own"),
    ],
)
def test_an_ending_that_is_not_the_game_that_was_shown(phone, change, cause):
    assert phone.in_play()["alarm"] is None
    change(phone)
    assert cause in phone.at_end()["alarm"]


def test_consent_is_for_one_asker_at_one_moment_and_one_turn(haul):
    def alarm(move, *consents):
        header = json.dumps(haul.header | {"reveal": None})
        first, *later = map(json.dumps, haul.steps[:steps])
        take_back = json.dumps({"takeBack": {"move": move, "seat": 1, "agreed": [0]}})
        heard = [f"{header}\n{first}", *confirmed, *consents, "\n".join(["[]", *later, take_back])]
        return call(haul.page, "receiptOfPage", heard, haul.content)["alarm"]

    steps = haul.number_of("1 market") + 1
    confirmed = [{**entry, "steps": number} for number, entry in enumerate(haul.record["moves"], 1)]
    consent = {"seat": 0, "asker": 1, "steps": steps}
    assert alarm(steps - 2, consent) is None
    for other in ({"steps": steps - 1}, {"asker": 0}, {"seat": 1}):
        assert "consent" in alarm(steps - 2, consent | other)
    assert "not to the last turn" in alarm(0, consent)


def test_a_record_may_not_change_once_it_was_shown(phone):
    phone.in_play()
    assert phone.at_end()["alarm"] is None
    phone.record["notes"].append({"move": 3, "seat": 0, "text": "Zoë used a hint."})
    assert "changed since the game ended" in phone.at_end()["alarm"]


def test_an_edition_that_the_referee_does_not_hold_is_an_alarm(phone):
    phone.header["terms"]["edition"] = 99
    assert "not those of this edition" in phone.in_play()["alarm"]


@pytest.mark.parametrize("when", ["in_play", "ended"])
def test_a_receipt_that_the_first_version_stored_still_holds(page, when):
    record = Record.model_validate(RELEASED["record"])
    receipt = Phone(page, record, RELEASED[when]).at_end()
    assert (receipt["alarm"], receipt["contributed"], receipt["digest"]) == (None, True, record.digest)
    # It cannot vouch for names that it did not keep while the game was played.
    assert ("fullDigest" in receipt) == ("names" in receipt) == (when == "in_play")

    phone = Phone(page, record, RELEASED[when])
    phone.steps[3]["line"] = "0 pass"
    assert "History was rewritten: move 3" in phone.in_play()["alarm"]
