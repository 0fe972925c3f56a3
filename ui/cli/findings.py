"""What `arena --balance` prints."""

from collections.abc import Sequence

from bots.protocol import BalanceFigure
from ui.cli.console import PlainConsole, table

MISSED = "*"


def show_findings(heading: str, findings: Sequence[BalanceFigure]) -> None:
    """A row for each figure and a column for each number of players, and then the misses."""
    counts = sorted({finding.players for finding in findings})
    rows: dict[str, dict[int, BalanceFigure]] = {}
    for finding in findings:
        rows.setdefault(finding.figure, {})[finding.players] = finding
    shown = table("Players", *(f"{players} " for players in counts), "Aim")
    for figure, row in rows.items():
        cells = (_value(row[n]) + (" " if row[n].met else MISSED) if n in row else "" for n in counts)
        shown.add_row(figure, *cells, "; ".join(dict.fromkeys(map(_aim, row.values()))))
    console = PlainConsole()
    console.say(heading, "bold")
    console.say()
    console.print(shown)
    console.say()
    missed = [finding for finding in findings if not finding.met]
    for finding in missed:
        why = f" ({finding.note})" if finding.note else ""
        console.say(f"{MISSED} {finding.figure}, {finding.players} players: {_value(finding)}{why}")
    console.say(f"{len(findings) - len(missed)} of {len(findings)} figures meet their aims.")


def _value(finding: BalanceFigure) -> str:
    return f"{finding.value:.1f}{finding.unit}"


def _aim(finding: BalanceFigure) -> str:
    if finding.least is None:
        return f"up to {finding.most}"
    return f"{finding.least} up" if finding.most is None else f"{finding.least} to {finding.most}"
