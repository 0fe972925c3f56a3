"""Small helpers for the sentences that name a fault."""

QUOTE_LENGTH = 60


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clipped(text: str, length: int = QUOTE_LENGTH) -> str:
    """Text from outside, cut to fit in a sentence."""
    return text if len(text) <= length else text[:length] + "…"


def quoted(text: str) -> str:
    return f"“{clipped(text)}”"
