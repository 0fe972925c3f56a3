"""How to play a game."""

from rules import GAMES, editions_of
from rules.wording import listed
from ui.games import SCREENS
from ui.kit.elements import box, link, text
from ui.kit.model import Source
from ui.pages.frame import message_page, site_page
from ui.panels.learning.tour import tour_button


def rules_page(name: str, edition: str = "") -> None:
    if name not in GAMES:
        titles = listed([game.title for game in GAMES.values()])
        return message_page("There is no such game", f"Tableside has {titles}.", 404)
    screens, known = SCREENS[name], {str(number): number for number in editions_of(name)}
    if not (shown := known.get(edition or str(screens.usual_edition))):
        has = f"{GAMES[name].title} has {'editions' if len(known) > 1 else 'edition'} {listed([*known])}."
        return message_page("There is no such edition", has, 404)
    title = f"How to play {GAMES[name].title}"
    with site_page(title):
        with box("cluster rules-head"):
            text(title, tag="h1")
            tour_button(Source(editions_of(name)[shown]), label="Watch it in a minute")
        if screens.maps:
            with box("cluster map-links", "nav", aria_label="Maps"):
                for number, offer in screens.maps.items():
                    current = "page" if number == shown else None
                    link(offer.title, f"/rules/{name}?edition={number}", "button", aria_current=current)
        with box("prose"):
            return screens.rules(shown)
