import os

import aiohttp
import pytest

from tests.support.nginx import NGINX, manuals_settings, nginx
from tests.support.server import free_port
from tests.support.sockets import SocketBrowser
from ui.history.league.file_format import MAX_FILE_MB


@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="This test needs nginx.")
@pytest.mark.parametrize("megabytes", [2, pytest.param(MAX_FILE_MB, marks=pytest.mark.slow)])
async def test_the_manuals_nginx_passes_a_large_league_file(server, tmp_path, megabytes):
    port = free_port()
    with nginx(tmp_path, port, manuals_settings(server)):
        browser = SocketBrowser(f"http://127.0.0.1:{port}")
        try:
            page = await browser.open("/standings")
            (path,) = (url for url in page.values("url").values() if "/upload/" in url)
            (file := tmp_path / "league.zip").write_bytes(bytes(megabytes * 10**6))
            with file.open("rb") as content:
                form = aiohttp.FormData({"league.zip": content})
                async with browser.session.post(browser.url + path, data=form) as response:
                    assert response.status == 200
            await page.until(lambda: "Nothing was changed" in page.take_traffic())
        finally:
            await browser.close()
