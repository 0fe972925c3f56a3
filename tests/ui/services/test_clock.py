import time

import pytest

from ui.errors import Refused
from ui.services import limits
from ui.services.clock import RealClock


@pytest.fixture
def computer(monkeypatch):
    """Its `date` and its `uptime`, in seconds, to be moved by hand."""
    readings = {"date": 2e9, "uptime": 100.0}
    monkeypatch.setattr(time, "time", lambda: readings["date"])
    monkeypatch.setattr(time, "monotonic", lambda: readings["uptime"])
    return readings


def test_a_sleep_counts_even_after_the_date_was_put_back(computer):
    clock = RealClock()
    began = clock.now()
    computer["date"] -= 1e9
    assert clock.now() == began
    computer["date"] += 3600
    assert clock.now() == began + 3600


def test_wrong_codes_lock_a_browser_out_for_a_minute_though_the_date_is_put_back(computer):
    clock, codes = RealClock(), limits.WrongCodes()
    for _ in range(limits.WRONG_CODES_PER_BROWSER):
        codes.add(clock.now(), "Ann", "address")
    computer["date"] -= 1e9
    with pytest.raises(Refused, match="Too many wrong codes"):
        codes.check(clock.now(), "Ann", "address")
    computer.update(date=computer["date"] + 60, uptime=computer["uptime"] + 60)
    codes.check(clock.now(), "Ann", "address")
