import pytest

from tests.support.room import ADDRESS
from ui.errors import Refused


@pytest.mark.parametrize(
    "form",
    [
        "http://192.168.1.5:8080/phone/{}",
        "Join us at https://some-table.example.org/phone/{}?from=chat, tonight!",
        "laptop.local:8080/table/{}/",
        "Code: “{}”.",
        "\u200e{}\u200b",
    ],
)
async def test_a_table_is_found_by_its_link_or_its_code_among_marks(room, form):
    table = room.lobby()[0].table
    assert room.registry.find(form.format(table.setup.code.lower()), "guest", ADDRESS) is table


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("http://192.168.1.5:8080/", "no table's code in it"),
        ("192.168.1.5:8080/phone", "no table's code in it"),
        ("http://192.168.1.5:8080/phone/BCDFG/seat/0123", "private link"),
    ],
)
async def test_another_link_is_refused_with_its_cause(room, link, cause):
    with pytest.raises(Refused, match=cause):
        room.registry.find(link, "guest", ADDRESS)
