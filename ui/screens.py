"""What every game draws. The pages know a game's looks only through this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from rules.protocol import Step, View, ViewT
from ui.live.scene import Player, Scene
from ui.widgets.controls import Controls

Sound = Literal["card", "build", "coin", "march", "fanfare"]

ShownT = TypeVar("ShownT", bound=View)


class Board(Protocol[ShownT]):
    """Elements that are built once, where the board is made, and then change in place."""

    def show(self, scene: Scene[ShownT]) -> None:
        """Follow a scene: a later one, the same again or, in a replay, an earlier one."""


class PlayerBoard(Board[ShownT], Protocol[ShownT]):
    def suggest(self, move: str) -> None:
        """Point out a legal move as if the player had chosen it but not yet confirmed."""


class Tip(NamedTuple):
    """Advice for a first game. A browser that dismisses a `key` is not shown it again."""

    key: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Screens(Generic[ViewT]):
    """One game's widgets. Each builder adds its elements to the slot that is open."""

    blurb: str
    minutes: str
    cover: Callable[[], str]
    """A 640 by 360 picture, as an `<svg>`."""
    table: Callable[[Scene[ViewT]], Board[ViewT]]
    """The shared screen, from the public view. It fills its container."""
    phone: Callable[[Scene[ViewT], Controls], PlayerBoard[ViewT]]
    """One seat's screen, or a watcher's if the view is the public's. It fills its container."""
    secrets: Callable[[Sequence[ViewT], Sequence[Player]], None]
    """What the seats kept to themselves, from each seat's view, for end screens and replays."""
    deal: Callable[[Mapping[str, Sequence[str]], int], None]
    """A whole deal, from its piles and its number of players."""
    rules: Callable[[], None]
    """How to play, with every card or the whole map."""
    tips: Callable[[ViewT], Iterable[Tip]]
    """The tips that are useful now, the most useful first."""
    sound: Callable[[Step[ViewT]], Sound]


AnyScreens = Screens[Any]
