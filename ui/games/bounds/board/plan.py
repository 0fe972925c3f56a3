"""A hint's plan, as a tag on each card, marvel or insight that plays a part in it."""

from typing import NamedTuple

from bots.bounds.hints.claims import Plan

_LABELS = {"then": "Then", "cheaper": "Cheaper", "aim": "Aim", "risk": "Risk", "next-best": "2nd"}
_DEEDS = {"build": "Build", "sell": "Sell", "raise": "Tuck"}


class Tag(NamedTuple):
    role: str
    label: str


def tag_of(plan: Plan | None, item: str | None) -> Tag | None:
    if not plan or not item or not (role := dict(plan.marks).get(item)):
        return None
    if role != "move":
        return Tag(role, _LABELS[role])
    return Tag(role, "Raise" if item == plan.move.marvel else _DEEDS.get(plan.move.verb, "Hint"))


def tag_attributes(tag: Tag | None) -> dict[str, object]:
    """The styles draw the tag from these. The hint's own words say the same to a screen reader."""
    return {"data_part": tag and tag.role, "data_tag": tag and tag.label}
