"""Who owns this computer, and who came through the tunnel. An address on loopback shows neither."""

import secrets

from fastapi import Depends, FastAPI, Request
from fastapi.responses import RedirectResponse, Response

from ui.app.sharing.tunnel import Tunnel
from ui.pages import errors


def recognise_visitors(app: FastAPI, tunnel: Tunnel) -> str:
    """Applies to pages added after this. Returns the path that marks a browser as the owner's for good."""
    key = secrets.token_urlsafe(16)

    async def recognise(request: Request) -> None:
        _, port = request.scope["server"]
        request.state.is_from_afar = tunnel.has_brought(port, request.headers.get("host", "").split(":")[0])
        request.state.is_owner = "owner" in request.session and not request.state.is_from_afar

    async def admit(request: Request, given: str) -> Response:
        if request.state.is_from_afar or not secrets.compare_digest(given.encode(), key.encode()):
            advice = "Open the whole link that the terminal printed. It is new at each start."
            return errors.error_page(request, 404, "That is not the owner's link", advice)
        request.session["owner"] = True
        return RedirectResponse("/")

    app.router.dependencies.append(Depends(recognise))
    app.get("/owner/{given}")(admit)
    return f"/owner/{key}"
