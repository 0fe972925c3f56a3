"""Small helpers for writing sentences."""

from collections.abc import Sequence

QUOTE_LENGTH = 60


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def clipped(text: str, length: int = QUOTE_LENGTH) -> str:
    """Text from outside, cut to fit in a sentence."""
    return text if len(text) <= length else text[:length] + "…"


def quoted(text: str) -> str:
    return f"“{clipped(text)}”"
