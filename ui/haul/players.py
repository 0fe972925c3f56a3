"""What everyone may know of each player."""

from functools import lru_cache

from nicegui import binding

from rules.haul.content import DEPOTS
from rules.haul.view import HaulView
from ui.art.markup import readable, span, tag
from ui.haul.art.symbols import icon
from ui.live.scene import Player, Scene
from ui.widgets.basics import art, box
from ui.widgets.name_tag import NameTag

COUNTS = {
    "trucks": "Trucks left",
    "cards": "Cargo cards",
    "flatbed": "Flatbeds",
    "contracts": "Contracts",
    "depot": "Depots left",
}
"""By icon."""

_FLAG = readable("", "Starts each round", icon("flag"), tag("small", "", "starts"))


@binding.bindable_dataclass
class PlayerModel:
    flag: str = ""
    counts: str = ""


class PlayerPanel:
    def __init__(self, player: Player) -> None:
        self._model = PlayerModel()
        self._shown: object = None
        with box(tag="li") as self._panel:
            with box("haul-who"):
                self._name = NameTag(player)
                art("", "haul-flag").bind_content_from(self._model, "flag")
            art("", "haul-counts").bind_content_from(self._model, "counts")

    def show(self, scene: Scene[HaulView], seat: int) -> None:
        view, player = scene.view, scene.players[seat]
        facts = player, view.players[seat], view.card_counts[seat], view.contract_counts[seat]
        if (shown := (facts, to_play := seat in view.waiting)) == self._shown:
            return
        self._shown = shown
        self._name.show(player)
        self._model.flag = _FLAG * (seat == view.first)
        self._model.counts = _counts(view, seat)
        self._panel.classes(replace=f"haul-player seat-{player.colour}{' to-play' * to_play}")


class Players:
    def __init__(self, scene: Scene[HaulView]) -> None:
        with box("haul-players", "ul", aria_label="Players"):
            self._panels = [PlayerPanel(player) for player in scene.players]

    def show(self, scene: Scene[HaulView]) -> None:
        for seat, panel in enumerate(self._panels):
            panel.show(scene, seat)


def _counts(view: HaulView, seat: int) -> str:
    player = view.players[seat]
    counts = (
        player.trucks,
        view.card_counts[seat],
        player.flatbeds,
        view.contract_counts[seat],
        DEPOTS - len(player.depots),
    )
    return _tallied(counts, player.road_points)


# Every page at a table shows the same counts.
@lru_cache(maxsize=64)
def _tallied(counts: tuple[int, ...], points: int) -> str:
    tallies = (
        span(
            f"of-{name}", icon(name), str(count), role="img", aria_label=f"{words}: {count}", data_read=words
        )
        for (name, words), count in zip(COUNTS.items(), counts, strict=True)
    )
    reading = "Points for roads\nContracts are counted at the end."
    return "".join(tallies) + span(
        "score", f"<b>{points}</b> <small><span>road </span>pts</small>", data_read=reading
    )
