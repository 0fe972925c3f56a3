"""What the table tells a phone's receipt script."""

from collections.abc import Iterable
from typing import Any

from ui.live.visitor import Visitor


def statement(visitor: Visitor) -> dict[str, Any]:
    """The whole story so far, each time, so that the script can catch up and notice any change to it."""
    table, seat = visitor.table, visitor.seat
    if ceremony := table.dealing.ceremony:
        awaited = seat in ceremony.awaited
        return {
            "id": ceremony.game_id,
            "seat": seat,
            "attempt": ceremony.attempt,
            "ask": ("share" if ceremony.frozen else "pledge") if awaited else None,
            "terms": _terms(visitor, ceremony.pledges) if ceremony.frozen else None,
        }
    if not (table.match and (witness := visitor.witness)):
        return {}
    reveal = table.reveal
    return {
        "id": table.match.id,
        "seat": seat,
        "attempt": table.setup.attempt,
        "terms": _terms(visitor, ((entry.seat, entry.pledge) for entry in table.match.shares)),
        "fingerprint": table.match.fingerprint,
        "moves": witness.told,
        "seen": list(map(tuple, witness.view.seen)),
        "reveal": reveal and {"record": reveal.record.model_dump(), "piles": reveal.report.piles},
    }


def _terms(visitor: Visitor, pledges: Iterable[tuple[int | None, str]]) -> dict[str, Any]:
    table = visitor.table
    game = table.match.game if table.match else table.setup.game
    return {
        "game": game.name,
        "edition": game.edition,
        "players": len(table.setup.seats),
        "pledges": list(pledges),
    }
