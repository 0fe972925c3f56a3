"""A stand-in for cloudflared, which logs as it does and reaches nothing beyond loopback.

What it does is read from files in its folder: `mode` at its start, and `hold` at any time.
"""

import json
import os
import shlex
import signal
import sys
import time
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import psutil

from tests.support.nginx import nginx
from tests.support.server import ROOT, free_port

DOMAIN = "trycloudflare.com"
REFUSAL = f'failed to request quick Tunnel: Post "https://api.{DOMAIN}/tunnel": dial tcp: no such host'
DISOWNED = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'


class StandIn:
    """It is put first on the PATH, so the real program is never started."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder / "cloudflared"
        self.folder.mkdir()
        monkeypatch.setenv("PATH", str(self.folder), prepend=os.pathsep)
        program = self.folder / "cloudflared"
        command = shlex.join([sys.executable, "-m", __name__, str(self.folder)])
        program.write_text(f'#!/bin/sh\ncd {shlex.quote(str(ROOT))} && exec {command} "$@"\n')
        program.chmod(0o755)
        self.set_mode("connects")

    def set_mode(self, mode):
        """`connects`, `proxies` (over TLS, by nginx), `has no UDP`, `fails` or `hangs`."""
        (self.folder / "mode").write_text(mode)

    def hold(self, is_held):
        """While it is held, it has an address and no connection to Cloudflare."""
        (self.folder / "hold").touch() if is_held else (self.folder / "hold").unlink()

    def expire(self):
        """Cloudflare forgets the tunnel, which goes on trying to connect."""
        (self.folder / "hold").write_text(DISOWNED)

    @property
    def last_run(self):
        """Its `pid`, `url`, `arguments` and `environment`, or None if it has never run."""
        with suppress(FileNotFoundError, ValueError):
            return json.loads((self.folder / "run.json").read_text())

    @property
    def origin(self):
        arguments = self.last_run["arguments"]
        return arguments[arguments.index("--url") + 1]

    def processes(self):
        process = psutil.Process(self.last_run["pid"])
        return [process, *process.children(recursive=True)]


def _log(words):
    print(f"{time.strftime('%Y-%m-%dT%H:%M:%SZ')} {words}", file=sys.stderr, flush=True)


def _proxy_settings(origin):
    return f"""error_log /dev/null; location / {{
        proxy_pass {origin};
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header Host $http_host;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        proxy_set_header X-Forwarded-Proto https;
    }}"""


def _run(folder, arguments):
    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(FileNotFoundError):
                if complaint := hold.read_text():
                    _log(complaint)
            self.send_response_only(404 if self.path != "/ready" else 503 if hold.exists() else 200)
            self.end_headers()

    for polite in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(polite, signal.SIG_IGN)  # The real one takes up to 30 s over these.
    mode, hold, port = (folder / "mode").read_text(), folder / "hold", free_port()
    url = f"https://stand-in-{os.getpid()}.{DOMAIN}" + f":{port}" * (mode == "proxies")
    run = {"pid": os.getpid(), "url": url, "arguments": arguments, "environment": list(os.environ)}
    (folder / "run.json").write_text(json.dumps(run))
    _log(f"ERR Configuration file {os.devnull} was empty")
    _log("INF Its terms of use are at https://www.cloudflare.com/website-terms/")
    _log(f"INF Requesting new quick Tunnel on {DOMAIN}...")
    if mode == "fails":
        sys.exit(REFUSAL)
    if mode == "hangs":
        signal.pause()
    if mode == "has no UDP" and "--protocol http2" not in " ".join(arguments):
        hold.touch()
    with ExitStack() as running, HTTPServer(("127.0.0.1", 0), Metrics) as metrics:
        if mode == "proxies":
            origin = arguments[arguments.index("--url") + 1]
            running.enter_context(nginx(folder, port, _proxy_settings(origin), tls=True))
        _log(f"INF |  {url:<88}  |")
        _log(f"INF Starting metrics server on 127.0.0.1:{metrics.server_port}/metrics")
        metrics.serve_forever()


if __name__ == "__main__":
    _run(Path(sys.argv[1]), sys.argv[2:])
