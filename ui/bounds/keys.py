"""The keys, as they are listed beside the board and in the rules."""

from ui.bounds.markup import div, tag

_KEYS = {
    "Arrows": "next card",
    "Enter": "lift",
    "Esc": "put down",
    "B": "build",
    "S": "sell",
    "R 1–4": "raise a marvel",
    "T": "my town",
    "O": "other town",
    "L": "shelf",
    "P": "sold pile",
    "M": "mute",
}


def key_list() -> str:
    entries = (
        div("", tag("dt", "", tag("kbd", "", key)), tag("dd", "", does)) for key, does in _KEYS.items()
    )
    return tag("dl", "bd-keys", *entries, data_testid="keys")
