from types import SimpleNamespace

from ui.app import unconnected_pages


async def test_a_flood_displaces_only_its_own_pages_and_none_that_is_connected(monkeypatch):
    def page(name, ip, state):
        environ = None if state == "loading" else {}
        return name, SimpleNamespace(name=name, ip=ip, environ=environ, has_socket_connection=state == "live")

    states = ("live", "loading", "asleep")
    pages = dict(page(f"Ann {state}", "phone", state) for state in states)
    pages |= dict(page(f"{state} {number}", "flood", state) for number in range(3) for state in states)
    monkeypatch.setattr(unconnected_pages, "Client", SimpleNamespace(instances=pages))
    monkeypatch.setattr(unconnected_pages, "limits", SimpleNamespace(LOADING_PAGES=3, SLEEPING_PAGES=3))
    dropped = []
    monkeypatch.setattr(unconnected_pages, "delete_now", lambda page: dropped.append(page.name))
    await unconnected_pages.make_room_for_a_page()
    assert dropped == ["loading 0", "loading 1", "asleep 0"]
