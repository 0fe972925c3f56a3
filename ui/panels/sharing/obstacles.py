"""Why people cannot reach the table, and the steps that would let them."""

from ui.kit.elements import box, button, text
from ui.kit.sheet import page_sheet
from ui.services.address import Obstacle


def obstacle_warning(obstacle: Obstacle | None) -> None:
    if obstacle:
        text(obstacle.warning, tag="span")
        button("What to do", lambda: open_steps(obstacle))


def open_steps(obstacle: Obstacle) -> None:
    with page_sheet().showing("What to do"), box("prose"):
        text(obstacle.warning, tag="p")
        with box("remedies", "ol"):
            for sentence, *commands in map(str.splitlines, obstacle.steps):
                with box(tag="li"):
                    text(sentence)
                    for command in commands:
                        text(command, tag="code")
