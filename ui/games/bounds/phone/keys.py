"""The keys, as they are listed beside the board and in the rules."""

from ui.kit.markup import div, tag

_MOVE_KEYS = {
    "Arrows": "next card",
    "Enter": "lift",
    "Esc": "put down",
    "B": "build",
    "S": "sell",
    "R 1–4": "raise a marvel",
}
_LOOK_KEYS = {
    "T": "my town",
    "O": "other town",
    "L": "shelf",
    "P": "sold pile",
    "M": "mute",
}
_WATCH_KEYS = _LOOK_KEYS | {"T": "first town", "O": "second town", "Esc": "close"}


def key_list(*, playable: bool = True) -> str:
    keys = _MOVE_KEYS | _LOOK_KEYS if playable else _WATCH_KEYS
    entries = (div("", tag("dt", "", tag("kbd", "", key)), tag("dd", "", does)) for key, does in keys.items())
    return tag("dl", "bd-keys", *entries, data_testid="keys")
