"""Pages without a browser: real HTTP and a real socket, cheap enough to open by the hundred."""

import asyncio
import json
import re
import time
import uuid
from contextlib import suppress

import aiohttp

from fairness.seeds import new_share, pledge_of

_ELEMENTS = re.compile(r"JSON\.parse\(String\.raw`(.*?)`\)", re.DOTALL)
_CHECKED = re.compile(r"(\d+) moves? checked")
_CLIENT_ID = re.compile(r"""client_id['"]: ['"]([\w-]+)""")


class SocketBrowser:
    """One cookie jar, and the pages that it has open."""

    def __init__(self, url):
        self.url = url
        connector = aiohttp.TCPConnector(force_close=True)
        self.session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.CookieJar(unsafe=True))
        self._pages = []

    async def open(self, path):
        async with self.session.get(self.url + path) as response:
            page = SocketPage(path, await response.text())
        await page.connect(self.session, self.url)
        self._pages.append(page)
        return page

    async def new_table(self, title):
        home = await self.open("/")
        await home.click(f"New {title} table")
        path = await home.until(lambda: home.sent_to)
        await home.close()
        return await self.open(path)

    async def valley(self):
        """A new Haul table on its first map, which is the only one that version 1.0.0 has."""
        table = await self.new_table("Haul")
        if table.button("The Frontier: change the map"):
            await table.click("The Frontier: change the map")
            await table.emit(await table.until(lambda: table.find(data_edition=1)), "click")
            await table.until(lambda: table.button("The Valley: change the map"))
        return table

    async def join(self, table, name):
        phone = await self.open(table.path.replace("table", "phone"))
        await phone.emit(phone.find(label="Your name"), "update:value", name)
        await phone.click("Join")
        await phone.until(lambda: phone.button("Leave"))
        return phone

    async def close(self):
        for page in self._pages:
            await page.close()
        await self.session.close()


class SocketPage:
    """It keeps the page's elements up to date, and hands in pledges and shares as a phone's script does."""

    def __init__(self, path, html):
        self.path = path
        self.elements = json.loads(_ELEMENTS.search(html)[1])
        self._traffic = [html]
        self.sent_to = None
        self.updated_at = 0.0
        self._client_id = _CLIENT_ID.search(html)[1]
        self._changed = asyncio.Event()
        self._tab_id = uuid.uuid4()
        self._next_message = self._taps = 0
        self._hears_beats = False
        self._share = new_share()
        self._told = next(iter(self.values("payload").values()), "{}").split("\n")

    async def connect(self, session, url):
        query = f"client_id={self._client_id}&tab_id={self._tab_id}&document_id={self._tab_id}"
        query += f"&EIO=4&transport=websocket&next_message_id={self._next_message}&implicit_handshake=true"
        self._socket = await session.ws_connect(f"{url}/_nicegui_ws/socket.io/?{query}&beats=true")
        await self._socket.receive()
        await self._socket.send_str("40")
        self._reader = asyncio.create_task(self._read())
        self._handshake = False
        await self.until(lambda: self._handshake)

    async def close(self):
        await self._socket.close()
        await self._reader

    def find(self, **props):
        return next(iter(self.find_all(**props)), None)

    def find_all(self, **props):
        wanted = {name.replace("_", "-"): value for name, value in props.items()}.items()
        return [key for key, element in self.elements.items() if wanted <= element.get("props", {}).items()]

    def prop(self, key, name):
        return self.elements[key].get("props", {}).get(name)

    def values(self, name):
        """Each element's value for a prop, where it has one."""
        return {key: value for key in self.elements if (value := self.prop(key, name)) is not None}

    def test_value(self, test_id):
        return (key := self.find(data_testid=test_id)) and self.prop(key, "data-value")

    def button(self, name):
        for key, element in self.elements.items():
            if element["tag"] == "button" and name in (element.get("text"), self.prop(key, "aria-label")):
                return key
        return None

    @property
    def payload(self):
        """What the receipt has been told: its header, with the `moves` and the cards `seen` in its steps."""
        header, *steps = map(json.loads, self._told)
        standing = []
        for step in steps:
            standing = standing[: step["takeBack"]["move"] + 1] if "takeBack" in step else [*standing, step]
        seen = [card for step in standing for card in step["seen"]]
        return header and header | {"moves": [step["line"] for step in standing[1:]], "seen": seen}

    @property
    def host_verdict(self):
        """What the host's own checks say of a game that is over. A page's verdict is its browser's."""
        header = json.loads(self._told[0])
        return header.get("reveal") and (header["objection"] or "verified")

    @property
    def decision(self):
        return next(iter(self.values("data-decision").values()), None)

    @property
    def is_my_turn(self):
        prompt = self.find(data_testid="prompt")
        return bool(prompt) and self.elements[prompt]["text"].startswith("Your turn")

    @property
    def moves_checked(self):
        """The moves that a referee would have been given. Version 1.0.0 writes their number on the page."""
        if len(self._told) > 1:
            return len(self._told) - 2
        texts = (element.get("text") or "" for element in self.elements.values())
        return next((int(found[1]) for text in texts if (found := _CHECKED.fullmatch(text))), None)

    def take_traffic(self):
        """All that the server has sent since the last call, from the HTML on."""
        traffic, self._traffic = "\n".join(self._traffic), []
        return traffic

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                if self._reader.done():
                    raise ConnectionError("The server has gone.")
                self._changed.clear()
                await self._changed.wait()
        return result

    async def click(self, name):
        await self.emit(await self.until(lambda: self.button(name)), "click")

    async def add_bot(self, level):
        def levels():
            return [key for key, label in self.values("aria-label").items() if label.startswith("Level of")]

        before = set(levels())
        await self.click("Add bot")
        (added,) = await self.until(lambda: set(levels()) - before)
        await self.emit(added, "change", level)
        await self.until(lambda: added not in self.elements or self.prop(added, "value") == level)

    async def emit(self, key, kind, *args):
        listener = next(event for event in self.elements[key]["events"] if event["type"] == kind)
        event = {"id": int(key), "listener_id": listener["listener_id"], "args": [*map(json.dumps, args)]}
        self._taps += 1
        await self._send("event", {**event, "tap": self._taps})

    async def _send(self, kind, message):
        await self._socket.send_str("42" + json.dumps([kind, {"client_id": self._client_id, **message}]))

    async def _read(self):
        with suppress(ConnectionError):
            async for message in self._socket:
                if str(message.data).startswith('42["beat"'):
                    self._hears_beats = True
                    continue
                self._traffic.append(str(message.data))
                if message.data == "2":
                    await self._socket.send_str("3")
                elif message.type is aiohttp.WSMsgType.TEXT and message.data.startswith("42"):
                    await self._take(*json.loads(message.data[2:]))
                self._handshake = True
                self._changed.set()
        self._changed.set()

    async def _take(self, kind, message):
        self._next_message = message.pop("_id") + 1
        message.pop("_taps", None)
        message.pop("_starts_over", None)
        if self._next_message % 5 == 0 and not self._hears_beats:  # As a page of version 1.0.0 does.
            await self._send("ack", {"next_message_id": self._next_message})
        if kind == "open":
            self.sent_to = message["path"]
        elif kind == "update":
            self.updated_at = time.perf_counter()
            for key, element in message.items():
                if element is None:
                    self.elements.pop(key, None)
                    continue
                self.elements[key] = element
                # Version 1.0.0, which the benchmarks also drive, calls it a statement.
                if payload := self.prop(key, "payload") or self.prop(key, "statement"):
                    await self._hear(key, *payload.split("\n"))

    async def _hear(self, key, head, *steps):
        if head.startswith("{"):
            self._told = [head, *steps]
            if '"ask":"' in head:
                await self._answer(key, json.loads(head))
        elif json.loads(head)[-1] == len(self._told) - 1:
            self._told += steps
        else:
            await self.emit(key, "gap")

    async def _answer(self, key, payload):
        answer = {"pledge": pledge_of(self._share)} if payload["ask"] == "pledge" else {"share": self._share}
        await self.emit(key, "answer", {"id": payload["id"], "attempt": payload["attempt"], **answer})
