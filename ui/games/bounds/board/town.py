"""One town: a head that is always on the screen, and a body that shows where there is room."""

from collections.abc import Mapping
from operator import itemgetter

from rules.bounds.effects import KINDS
from rules.bounds.moves import parse
from rules.bounds.state import MARKS_TO_WIN
from rules.bounds.view import BoundsView
from rules.wording import counted
from ui.feeds.scene import Scene
from ui.games.bounds.board import holdings
from ui.games.bounds.board.bank import bank
from ui.games.bounds.board.screen_state import ScreenState
from ui.games.name_tag import name_tag
from ui.kit.elements import art, bind, box
from ui.kit.model import Source


def town(state: Source[ScreenState], seat: int, opener: Mapping[str, object]) -> None:
    scene = state.map(lambda state: state.scene)
    title = scene.map(lambda scene: town_title(scene, seat))
    standing = scene.map(lambda scene: holdings.standing_of(scene.view, seat))
    marvels = state.map(lambda now: holdings.marvels(now.view, seat, just_played(now.scene, seat), now.plan))
    own = scene.map(lambda scene: scene.view.board.towns[seat])
    cards = scene.map(lambda scene: holdings.summary(scene.view.board.towns[seat], just_played(scene, seat)))
    tallies = cards.map(lambda cards: cards.tallies)
    with box(scene.map(lambda scene: _classes(scene, seat)), "section", aria_label=title):
        with box("bd-town-head"):
            with box("bd-opener", "button" if opener else "div", **opener) as head:
                name_tag(scene.map(lambda scene: scene.players[seat]))
            art(standing.map(holdings.standing), "bd-standing")
            art(scene.map(lambda scene: holdings.makes(scene.view, seat)), "bd-makes")
        art(marvels, "bd-marvels bd-roomy")
        with box("bd-cards bd-roomy"):
            art(cards.map(lambda cards: cards.signs), "bd-signs")
            with box("bd-tallies"):
                for number in range(len(KINDS)):
                    art(tallies.map(itemgetter(number)))
            art(cards.map(lambda cards: cards.perks), "bd-perks")
        bank(own, seat)
    if opener:
        label = scene.map(lambda scene: _label(scene, seat))
        bind(head, aria_label=label, data_read=scene.map(lambda scene: _tooltip(scene, seat)))


def town_title(scene: Scene[BoundsView], seat: int) -> str:
    return "Your town" if seat == scene.view.seat else f"The town of {scene.players[seat].label}"


def _classes(scene: Scene[BoundsView], seat: int) -> str:
    looks = f"{' bd-moving' * (seat in scene.view.waiting)}{' bd-mine' * (seat == scene.view.seat)}"
    return f"bd-town bd-town-{seat} seat-{scene.players[seat].colour}{looks}"


def just_played(scene: Scene[BoundsView], seat: int) -> str:
    """The card, marvel or insight of the last move, if this seat made it."""
    if not scene.last or scene.last.seat != seat:
        return ""
    move = parse(scene.last.told)
    return move.marvel or move.target


def _label(scene: Scene[BoundsView], seat: int) -> str:
    return town_title(scene, seat) + f", {scene.players[seat].label}" * (seat == scene.view.seat)


def _tooltip(scene: Scene[BoundsView], seat: int) -> str:
    """A town's standing in words, for a phone, where its whole head is one button."""
    now = holdings.standing_of(scene.view, seat)
    return (
        f"{town_title(scene, seat)}\nGold: {counted(now.coins, 'coin')}.\n"
        f"Blue: {counted(now.points, 'point')}. {holdings.score_note(now)}\n"
        f"Book: {now.marks} of the {MARKS_TO_WIN} different lore marks that win at once."
    )
