"""The frame of a table's pages when no board is on them."""

from collections.abc import Iterator
from contextlib import contextmanager

from ui.live.table import Table
from ui.widgets.basics import box, text
from ui.widgets.wordmark import wordmark


@contextmanager
def phone_card(table: Table) -> Iterator[None]:
    with box("site-bar"):
        wordmark()
        text(f"Table {table.setup.code}")
    with box("site narrow"):
        yield
