"""Bindable values. A page keeps its state in a `Model`, and its elements follow parts of that.

NiceGUI's own bindings recompute every link at each change, and keep them all in global tables.
Here a part that is unchanged stops the change, and a binding ends with the content that it was made for.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_open_scopes: list["Scope"] = []


class Source(Generic[T_co]):
    """An immutable value that may be replaced. Its watchers are called in the order that they came."""

    __slots__ = ("_value", "_watchers")

    def __init__(self, value: T_co) -> None:
        self._value = value
        self._watchers: dict[object, Callable[[Any], object]] = {}

    @property
    def value(self) -> T_co:
        return self._value

    def map(self, select: Callable[[T_co], T]) -> "Source[T]":
        """A part of the value, or something made from it. It changes only when the result differs."""
        part = Model(select(self._value))
        self.on_change(lambda value: part.set(select(value)))
        return part

    def watch(self, watcher: Callable[[T_co], object]) -> None:
        """Call `watcher` now, and with each new value."""
        self.on_change(watcher)
        watcher(self._value)

    def on_change(self, watcher: Callable[[T_co], object]) -> None:
        self._watchers[key := object()] = watcher
        if _open_scopes:
            _open_scopes[-1].on_end(lambda: self._watchers.pop(key))

    def with_previous(self) -> "Source[tuple[T_co, T_co]]":
        """Each change as (before, after), for sounds and motion. At first the two are the same."""
        steps = Model((self._value, self._value))
        self.on_change(lambda value: steps.set((steps.value[1], value)))
        return steps


class Model(Source[T]):
    """A source that its owner sets."""

    __slots__ = ()

    def set(self, value: T) -> None:
        if value is self._value or value == self._value:
            return
        self._value = value
        for key, watcher in tuple(self._watchers.items()):
            if key in self._watchers:  # An earlier watcher may have removed this one's content.
                watcher(self._value)


class Scope:
    """Owns the bindings and scopes that are made inside `with scope:`, which must not hold an `await`."""

    __slots__ = ("_endings",)

    def __init__(self) -> None:
        self._endings: list[Callable[[], object]] = []
        if _open_scopes:
            _open_scopes[-1].on_end(self.end)

    def __enter__(self) -> None:
        _open_scopes.append(self)

    def __exit__(self, *_: object) -> None:
        _open_scopes.pop()

    def on_end(self, ending: Callable[[], object]) -> None:
        self._endings.append(ending)

    def end(self) -> None:
        """Ends its bindings and inner scopes. The scope can then be used again."""
        while self._endings:
            self._endings.pop()()
