"""What all the tables of one server share."""

from dataclasses import dataclass, field

from ui.live import limits
from ui.live.clock import Clock
from ui.live.journal import Journal
from ui.live.limits import Quota
from ui.live.workers import Workers


@dataclass(frozen=True, slots=True)
class Services:
    journal: Journal
    clock: Clock
    workers: Workers
    bot_pace: float
    hints: Quota = field(default_factory=lambda: Quota(limits.HINTS_AT_ONCE, "hints"))
    checks: Quota = field(default_factory=lambda: Quota(limits.CHECKS_AT_ONCE, "records"))
    reviews: Quota = field(default_factory=lambda: Quota(limits.REVIEWS_AT_ONCE, "reviews"))
