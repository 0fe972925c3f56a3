"""Which of the things that the value net knows by name each thing of an edition is read as."""

from rules.bounds import EDITIONS
from rules.bounds.content import Item
from rules.bounds.edition import Edition
from rules.bounds.effects import Points

TRAINED_ON = EDITIONS[1]
NAMED = (*TRAINED_ON.marvels, *TRAINED_ON.insights, *TRAINED_ON.piles["moot-halls"])
"""The net has an input for each of these. It reads other cards by what they do."""


def feature_mapping(edition: Edition) -> dict[str, str | None]:
    """In the edition that the net was trained on, each named thing stands for itself."""
    return {
        id: _most_alike(
            item,
            [TRAINED_ON.items[name] for name in NAMED if TRAINED_ON.sort_of[name] == edition.sort_of[id]],
        )
        for id, item in edition.items.items()
    }


def _most_alike(item: Item, known: list[Item]) -> str | None:
    """Going by what things do, never by their ids. None, if nothing known does any of the same."""

    def likeness(other: Item) -> tuple[float, int, bool]:
        ours, theirs = _abilities(item), _abilities(other)
        shared = len(ours & theirs) / (len(ours | theirs) or 1)
        return shared, len({*item.effects} & {*other.effects}), item.cost == other.cost

    best = max(known, key=likeness, default=None)
    return best.id if best and likeness(best)[0] else None


def _abilities(item: Item) -> set[tuple[str, ...]]:
    """The effects without their amounts. Printed points reach the net through the score."""
    return {
        (effect.do, *(getattr(effect, detail, "") for detail in ("event", "of", "kind")))
        for effect in item.effects
        if not isinstance(effect, Points)
    }
