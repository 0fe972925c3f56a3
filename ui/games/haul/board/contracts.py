"""Contracts and how they stand, as markup."""

from collections.abc import Iterable
from html import escape

from rules.haul.edition import Edition
from rules.haul.prospects import Prospect
from rules.haul.words import contract_name, road_name
from rules.wording import counted
from ui.kit.markup import div, span, tag

_STAMPS = {
    "delivered": "Delivered",
    "by-toll": "Delivered by toll",
    "open": "Open",
    "off-plan": "Not in the plan",
    "cut-off": "Cut off",
    "failed": "Failed",
}


def docket(edition: Edition, contract: str, note: str = "") -> str:
    """A contract's points and towns, over a note."""
    points = span("haul-points", str(edition.contracts[contract].points), span("spoken", " points: "))
    return points + titled(contract_name(edition, contract), note)


def titled(title: str, note: str) -> str:
    return span("haul-words", tag("b", "", escape(title)), " ", tag("small", "", note))


def row(content: str, status: str = "") -> str:
    """A docket that is only to be read."""
    return div(f"haul-row haul-contract {status}", content)


def rows(edition: Edition, contracts: Iterable[str], note: str = "") -> str:
    return "".join(row(docket(edition, contract, note)) for contract in contracts)


def held(edition: Edition, prospect: Prospect) -> str:
    stamp = tag("em", f"haul-stamp {prospect.status}", _STAMPS[prospect.status])
    return docket(edition, prospect.contract, f"{stamp} {_standing(edition, prospect)}")


def offered(edition: Edition, prospect: Prospect) -> str:
    if prospect.status != "open":
        return held(edition, prospect)
    note = f"{_standing(edition, prospect)} · {risk(edition, prospect.contract)}"
    return docket(edition, prospect.contract, note)


def risk(edition: Edition, contract: str) -> str:
    return f"−{edition.contracts[contract].penalty} if failed"


def spoken_way(edition: Edition, prospect: Prospect) -> str:
    """What the map shows of a contract, for those who do not see it."""
    roads = escape(", ".join(road_name(edition, road) for road in prospect.unbuilt))
    return roads and span("spoken", f". Still to build: {roads}")


def _standing(edition: Edition, prospect: Prospect) -> str:
    if prospect.points < 0:
        return f"loses {counted(-prospect.points, 'point')}"
    bonus = prospect.points - edition.contracts[prospect.contract].points
    parts = (
        prospect.trucks and f"needs {counted(prospect.trucks, 'truck')}",
        prospect.tolls and f"costs {prospect.toll_price}{' in tolls' * (prospect.status == 'open')}",
        bonus and f"depot +{bonus}",
    )
    return " · ".join(part for part in parts if part)
