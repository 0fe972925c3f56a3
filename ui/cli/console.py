"""The rich console, set up to print text as it is."""

from rich.console import Console
from rich.table import Table


class PlainConsole(Console):
    """Reads no markup or emoji codes in what it prints."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)

    def on_broken_pipe(self) -> None:
        # Rich would exit with 1, which here means that a check failed.
        raise BrokenPipeError

    def say(self, text: str = "", style: str | None = None) -> None:
        """Prints a line without wrapping it, so that a seed can be copied whole."""
        self.print(text, style=style, soft_wrap=True)


def table(first: str, *figures: str) -> Table:
    """A table with a column of names and columns of figures."""
    made = Table(box=None, pad_edge=False, header_style="bold")
    made.add_column(first, overflow="fold")
    for header in figures:
        made.add_column(header, justify="right", overflow="fold")
    return made
