"""One person's bests and head-to-head records, and the host's way to rename or merge them."""

from collections.abc import Callable, Iterator
from functools import partial

from nicegui import ui

from bots import LEVELS
from rules.wording import counted, isolated, signed
from ui.games import SCREENS
from ui.history.league.league import League
from ui.history.league.standings import Meetings, Person, Standings
from ui.kit.elements import art, box, button, text
from ui.kit.forms import errors_shown_in, form, submit_button
from ui.kit.local_time import LocalTime
from ui.kit.markup import span
from ui.kit.notices import attempt
from ui.kit.sheet import page_sheet
from ui.names import name_key

MOST_RIVALS = 12


def person_panel(
    league: League, game: str, standings: Standings, on_change: Callable[[str], None], key: str
) -> None:
    """`on_change` is told whom to show after a change of names."""
    person = standings.people[key]
    with box("cluster person-head"):
        text(isolated(person.name), tag="h2", translate="no")
        if league.is_own:
            button("Rename or merge", partial(_open_renaming, league, person.name, on_change))
    if not person.games:
        text("No rated game yet.", "soft", "p")
        return
    with box("bests", "dl"):
        for label, value, date in _bests(game, person):
            with box():
                text(label, "eyebrow", "dt")
                text(value, "value", "dd")
                if date is not None:
                    with box("soft small", "dd"):
                        LocalTime(date, with_time=False)
    with box("meetings", "table"):
        text("Head to head", tag="caption")
        for rival, meetings in _rivals(standings, person):
            with box(tag="tr"):
                text(rival, tag="th", scope="row")
                parts = (span(part, style=f"flex: {count}") for part, count in meetings._asdict().items())
                art(span("bar", *parts), tag="td")
                text(_record(meetings), tag="td")
    text("The games in which they finished ahead of each rival, and behind.", "soft small", "p")


def _bests(game: str, person: Person) -> Iterator[tuple[str, str, float | None]]:
    maps = SCREENS[game].maps
    yield "Top rating", f"{person.highest_rating:.0f}", None
    yield "Best streak", counted(person.longest_streak, "win"), None
    for edition, best in sorted(person.best_scores.items()):
        yield (
            f"Best on {maps[edition].title.removeprefix('The ')}" if edition in maps else "Best score",
            signed(best.score),
            best.date,
        )


def _rivals(standings: Standings, person: Person) -> Iterator[tuple[str, Meetings]]:
    most_met = sorted(person.against_people.items(), key=lambda rival: sum(rival[1]), reverse=True)
    for key, meetings in most_met[:MOST_RIVALS]:
        yield isolated(standings.people[key].name), meetings
    for level in LEVELS:
        if level in person.against_bots:
            yield f"{level.capitalize()} bots", person.against_bots[level]


def _record(meetings: Meetings) -> str:
    return f"{meetings.ahead:,}–{meetings.behind:,}" + f", {meetings.level:,} tied" * bool(meetings.level)


def _open_renaming(league: League, name: str, on_change: Callable[[str], None]) -> None:
    def rename() -> None:
        with errors_shown_in(error):
            league.rename(name, wanted := field.value or "")
            sheet.close()
            on_change(name_key(wanted))

    def separate(other: str) -> None:
        if attempt(league.separate, other):
            sheet.close()
            on_change(name_key(name))

    sheet, others = page_sheet(), league.aliases().other_names(name_key(name))
    with sheet.showing(f"Rename {isolated(name)}"):
        text(
            "To merge two people, give one the other's name. It holds for every game, past and future, "
            "and can be undone here. The games' records do not change.",
            tag="p",
        )
        with form("stack"):
            field = ui.input("New name", value=name).props("outlined autofocus").classes("field")
            error = text("", "callout alarm", role="alert")
            submit_button("Rename", rename)
        for other in others:
            with box("game-row panel"):
                text(f"Also known as {isolated(other)}")
                button("Separate", partial(separate, other), aria_description=isolated(other))
