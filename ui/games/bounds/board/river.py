"""The track: the two gates, the tolls, and the boundary stone between them."""

from rules.bounds.stone import GATE, STONE_POINTS, tolls_left
from rules.bounds.view import BoundsView
from rules.wording import counted
from ui.feeds.scene import Scene
from ui.games.bounds.art import track
from ui.games.bounds.art.symbols import picture
from ui.kit.elements import art, box
from ui.kit.markup import spoken
from ui.kit.model import Source

_KEY = (
    f"Each banner pushes it a step. Push it to their gate, step {GATE}, to win.\n"
    "Gold coins are tolls: the town on that side pays each once, when the stone gets there.\n"
    "Blue numbers are points for the town that pushed it that far."
)


def river(scene: Source[Scene[BoundsView]]) -> None:
    tooltip, stone = scene.map(_tooltip), scene.map(lambda scene: scene.view.board.stone)
    with box("bd-river"), box("bd-track", role="img", aria_label=tooltip.map(spoken), data_read=tooltip):
        art(track.riverbed())
        art(scene.map(_banks))
        box("bd-wake", style=scene.map(_wake))
        art(picture("stone"), "bd-stone", style=stone.map(lambda step: f"left: {track.along(step):.2%}"))


def _banks(scene: Scene[BoundsView]) -> str:
    colours = tuple(player.colour for player in scene.players)
    return track.gates_and_tolls(colours, tuple(map(tolls_left, scene.view.board.towns)))


def _wake(scene: Scene[BoundsView]) -> str:
    """The style of the stretch that the last move pushed the stone along."""
    views = (scene.last.before if scene.last else scene.view, scene.view)
    start, end = sorted(track.along(view.board.stone) for view in views)
    return f"left: {start:.1%}; width: {end - start:.1%}"


def _tooltip(scene: Scene[BoundsView]) -> str:
    stone = scene.view.board.stone
    title = "The boundary stone"
    if not stone:
        return f"{title}\nIt stands at the middle.\n{_KEY}"
    pusher, pushed = (player.label for player in scene.players[:: 1 if stone > 0 else -1])
    where = f"It stands {counted(abs(stone), 'step')} toward {pushed}"
    return (
        f"{title}\n{where}, which scores {counted(STONE_POINTS[abs(stone)], 'point')} for {pusher}.\n{_KEY}"
    )
