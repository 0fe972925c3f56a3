"""The signed cookie by which a browser is known."""

from urllib.parse import urlsplit

from fastapi import Depends, FastAPI, Request
from starlette.datastructures import Headers
from starlette.middleware.sessions import SessionMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fairness.seeds import sha256

COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


def add_cookie(app: FastAPI, secret: str, public_url: str | None) -> None:
    """Each page that is added after this renews the cookie."""
    # Cookies ignore the port, so servers with different data folders each need their own.
    name = f"tableside-{sha256(secret)[:8]}"
    app.add_middleware(SessionMiddleware, secret, session_cookie=name, max_age=None)
    app.add_middleware(_with_lifetime_and_security, name, public_url or "")
    app.router.dependencies.append(Depends(_renew))


async def _renew(request: Request) -> None:
    request.session["id"] = request.session["id"]  # Starlette sends the cookie only after a write.


def _with_lifetime_and_security(app: ASGIApp, name: str, public_url: str) -> ASGIApp:
    """Sets the cookie's lifetime and its Secure flag, for which Starlette's settings do not serve.

    Its `max_age` also refuses a cookie that this computer's clock finds too old or too new.
    Its `https_only` is for a whole server, and this one may serve the Wi-Fi over http as well.
    """
    public, ours = urlsplit(public_url.lower())[:2], f"{name}=".encode()

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_completed(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_https = scope["scheme"] == "https" or public == ("https", Headers(scope=scope).get("host"))
                ending = f"; Max-Age={COOKIE_SECONDS}{'; secure' if is_https else ''}".encode()
                message["headers"] = [
                    (header, value + ending if header == b"set-cookie" and value.startswith(ours) else value)
                    for header, value in message["headers"]
                ]
            await send(message)

        await app(scope, receive, send_completed if scope["type"] == "http" else send)

    return serve
