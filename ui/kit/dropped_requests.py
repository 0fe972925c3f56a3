"""A request that its browser gives up half way is no fault of the server's.

Engine.IO answers such a request with nothing, which Starlette reports as a crash, or reads half a message.
"""

from collections import deque

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES_HELD = 1_000_000
"""Engine.IO refuses a longer message without reading it."""


def only_whole_requests(app: ASGIApp) -> ASGIApp:
    """Middleware that passes a request on once all of it has come."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        held: deque[Message] = deque()
        size, is_coming = 0, scope["type"] == "http"
        while is_coming and size <= MOST_BYTES_HELD:
            held.append(message := await receive())
            if message["type"] == "http.disconnect":
                # Nobody hears it, but the middleware around this one insists on an answer.
                return await Response(status_code=400)(scope, receive, send)
            size, is_coming = size + len(message.get("body", b"")), message.get("more_body", False)

        async def receive_again() -> Message:
            return held.popleft() if held else await receive()

        return await app(scope, receive_again, send)

    return serve
