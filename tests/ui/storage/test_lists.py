"""No look-up does more work as a browser's history grows."""

from contextlib import closing

import pytest

from tests.support import released
from ui.storage.journal import Journal, ListKey
from ui.tables.setup import Seat, Setup

OLDEST = released.RECORDS["bounds-finished"]


def with_history(folder, games):
    """The oldest is Ann's only whole game. Each of the others has a game put away beside it."""
    journal = Journal(folder)
    journal.database.connection.execute("PRAGMA synchronous = OFF")
    seats = Seat(name="Ann", colour=0, browser="Ann"), Seat(name="Bo", colour=1, browser="Bo")
    setup = Setup(code="FIRST", recovery_key="", host="Ann", game_name="bounds", seats=seats)
    journal.save_game(setup, OLDEST)
    for number in range(1, games):
        for closed in (True, False):
            name = f"{closed}{number:05}"
            record = OLDEST.model_copy(
                update={"id": name, "seed": f"bounds-1-2-{name}", "result": None, "moves": []}
            )
            journal.save_game(setup.but(code=name), record, closed=closed)
    return journal


@pytest.fixture(scope="module")
def journals(tmp_path_factory):
    with (
        closing(with_history(tmp_path_factory.mktemp("short"), 12)) as short,
        closing(with_history(tmp_path_factory.mktemp("long"), 120)) as long,
    ):
        yield short, long


def steps(journal, look_up):
    """The instructions that SQLite runs for it."""
    counted = []
    journal.database.connection.set_progress_handler(lambda: counted.append(1), 1)
    look_up(journal)
    journal.database.connection.set_progress_handler(None, 1)
    return len(counted)


LOOK_UPS = {
    "first page": lambda journal: journal.ended_games("Ann", 9, ListKey()),
    "last page": lambda journal: journal.ended_games("Ann", 9, ListKey(0)),
    "a game's row": lambda journal: journal.summary(OLDEST.id),
    "tables": lambda journal: journal.tables_of("Ann", 9, ListKey()),
    "latest tables": lambda journal: journal.latest_setups_under_way(9),
    "stale tables": lambda journal: journal.delete_stale_tables({"FIRST"}),
    "has finished": lambda journal: journal.has_finished("Ann", "bounds"),
    "has not finished": lambda journal: journal.has_finished("Ann", "haul"),
    "by seed": lambda journal: journal.ended_games_of_seed("Ann", OLDEST.seed),
    "by code": lambda journal: journal.ended_game("Ann", code="FIRST"),
    "by wrong code": lambda journal: (
        journal.members("X"),
        journal.table("X"),
        journal.ended_game("Ann", code="X"),
    ),
    "record by id": lambda journal: journal.record_of(journal.ended_game("Ann", game_id=OLDEST.id)),
    "a move": lambda journal: journal.save_moves(OLDEST.id, OLDEST.moves),
}


@pytest.mark.parametrize("name", LOOK_UPS)
def test_a_look_up_takes_as_many_steps_with_ten_times_the_history(journals, name):
    short, long = (steps(journal, LOOK_UPS[name]) for journal in journals)
    assert 0 < long <= short + 10


def test_pages_give_each_game_once_the_latest_first_even_as_games_are_deleted(tmp_path):
    with closing(with_history(tmp_path, 12)) as journal:
        listed, after = [], ListKey()
        while page := journal.ended_games("Ann", 5, after):
            listed += [key.id for key in page]
            after = page[-1]
            journal.forget("Ann", after.id)
    assert listed == [*(f"True{number:05}" for number in range(11, 0, -1)), OLDEST.id]
