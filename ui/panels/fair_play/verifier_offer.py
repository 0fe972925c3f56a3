"""Offers the one-file verifier."""

from fairness.standalone import FILE_NAME, has_referee
from rules import GAMES
from ui.kit.elements import box, link, text

VERIFIER_PATH = f"/{FILE_NAME}"


def verifier_offer() -> None:
    with box("stack verifier-offer", "section"):
        text("Check without the host", tag="h3")
        text(
            "This page comes from the host's computer. The verifier is one file that checks a game's "
            "downloaded record by itself, with no network. It runs on a computer or an Android phone, "
            "but not on an iPhone or iPad. It is best got from someone other than the host, "
            "who could have changed this copy.",
            "soft",
            "p",
        )
        for game in GAMES.values():
            if not has_referee(game.name):
                text(f"It cannot check {game.title}, which has no referee.", "soft", "p")
        with box("cluster"):
            link("Download the verifier", VERIFIER_PATH, "button", download=FILE_NAME)
