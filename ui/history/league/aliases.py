"""Who is who. A person is a name, and the host can have other names count as it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rules.wording import isolated
from ui.errors import Refused
from ui.names import checked_name, clipped_name, name_key

MAX_ALIASES = 10_000
_LONGEST_CHAIN = 100
"""Bounds the walk along aliases, since those from a file may form a cycle."""

_key = lru_cache(maxsize=1000)(name_key)


def require_room_for(names: Mapping[str, str]) -> None:
    """Raises Refused. A league and its file have the same limit, so that any league can be loaded again."""
    if len(names) > MAX_ALIASES:
        raise Refused(f"That would make over {MAX_ALIASES:,} changed names, which is the limit for a league.")


class Aliases:
    """An immutable value. `names` links each name to the one that it was changed to, which may link on.

    A name that links to itself keeps that spelling, and no file can link it elsewhere.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = dict(names)
        self._by_key = {name_key(name): target for name, target in names.items()}

    def shown(self, name: str) -> str:
        for _ in range(_LONGEST_CHAIN):
            if (target := self._by_key.get(_key(name), name)) == name:
                break
            name = target
        return clipped_name(name)

    def person(self, name: str) -> str:
        """The same text for every name of one person."""
        return _key(self.shown(name))

    def other_names(self, person: str) -> list[str]:
        return [name for name in self.names if self.person(name) == person != _key(name)]

    def renamed(self, name: str, wanted: str) -> "Aliases":
        """If someone already has the wanted name, the two become one. Raises Refused."""
        wanted = checked_name(wanted, ())
        if self.person(wanted) not in (_key(wanted), self.person(name)):
            owner = isolated(self.shown(wanted))
            raise Refused(f"{isolated(wanted)} already counts as {owner}. Separate them first.")
        return self._linked(self.shown(name), wanted).separated(wanted)

    def separated(self, name: str) -> "Aliases":
        """Makes a name a person of its own again, together with the names that link to it."""
        return self._linked(name, name)

    def joined_by(self, other: "Aliases") -> "Aliases":
        """Both sets of links. Where both link the same name, this one's prevails. Raises Refused."""
        news = {name: target for name, target in other.names.items() if name_key(name) not in self._by_key}
        return self._grown(self.names | news)

    def without(self, gone: Iterable[str], remaining: Iterable[str]) -> "Aliases":
        """Drops the links from and to names that only the `gone` ones lead to."""
        unused = self._reached_from(gone) - self._reached_from(remaining)
        return Aliases({old: to for old, to in self.names.items() if not unused & {_key(old), _key(to)}})

    def _reached_from(self, names: Iterable[str]) -> set[str]:
        reached = set()
        for name in names:
            key = _key(name)
            while key not in reached:
                reached.add(key)
                key = _key(self._by_key.get(key, name))
        return reached

    def _grown(self, names: Mapping[str, str]) -> "Aliases":
        if len(names) > len(self.names):
            require_room_for(names)
        return Aliases(names)

    def _linked(self, name: str, target: str) -> "Aliases":
        return self._grown(
            {old: to for old, to in self.names.items() if _key(old) != _key(name)} | {name: target}
        )
