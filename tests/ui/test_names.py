import pytest

from ui.errors import Refused
from ui.names import checked_name, clipped_name


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("कुश", "केश"),
        ("มิน", "มุน"),
        ("דָּן", "דִּן"),
        ("Zoë", "Zoe"),
        ("דנה\u200f", "Ann"),
        ("علی\u200cرضا", "علیرضا"),
        (flag("gbsct"), flag("gbwls")),
        (f"Alasdair MacLeod {flag('gbsct')}", "Alasdair MacLeod 🏴"),
        ("👩\u200d🚀", "👩🚀"),
        ("श्रीमती लक्ष्मीबाई त्रिपाठी", "Ann"),
    ],
)
def test_names_that_a_reader_tells_apart_are_different(name, taken):
    assert checked_name(name, [taken]) == name == clipped_name(name)


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("Zoe\u0308", "Zoë"),
        ("דנה\u200f", "דנה"),
        ("A\u200bnn", "Ann"),
        ("Ann\U000e0061", "Ann"),
        ("Ан\u200dна", "Анна"),
        ("❤\ufe0f", "❤"),
        ("Jo \u200e Ann", "Jo Ann"),
    ],
)
def test_names_that_look_the_same_are_the_same(name, taken):
    with pytest.raises(Refused, match="already has that name"):
        checked_name(name, [taken])


@pytest.mark.parametrize(
    ("name", "cause"), [("\u0301", "Type a name"), ("A" + "\u0301" * 30, "too many marks")]
)
def test_marks_make_no_name_and_no_tower(name, cause):
    with pytest.raises(Refused, match=cause):
        checked_name(name, [])


def test_a_name_from_a_record_is_cut_between_characters():
    assert clipped_name("🇮🇳" * 21) == "🇮🇳" * 20 + "…"
    assert len(clipped_name("A" + "\u0301" * 10_000)) < 20
