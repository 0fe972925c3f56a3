"""All that is particular to cloudflared: where it is, how it is run, and what it says."""

import os
import platform
import re
import shutil
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from rules.wording import clipped

ANSWER_SECONDS = 3
LONGEST_COMPLAINT = 240

_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm", "armv6l": "arm", "i686": "386"}
# The service's own address is in the complaint when it cannot be reached.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(:\d+)?(?![\w.-])")
_METRICS = re.compile(r"metrics server on 127\.0\.0\.1:(\d+)")
_ENTRY = re.compile(r"(?:\S+Z (?P<level>[A-Z]{3}) )?\s*(?P<words>.*)")


def find() -> str | None:
    """An installer on Windows changes the PATH only of programs that start later."""
    homes = {"PROGRAMFILES(X86)": "cloudflared", "LOCALAPPDATA": "Microsoft/WinGet/Links"}
    folders = [str(Path(os.environ[home], folder)) for home, folder in homes.items() if home in os.environ]
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *folders]))


def install_line() -> str:
    if platform.system() == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    if platform.system() == "Darwin":
        return "brew install cloudflared"
    build, target = _PROCESSORS.get(platform.machine(), platform.machine()), "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {target} {_RELEASES}/cloudflared-linux-{build} && sudo chmod +x {target}"


def arguments(port: int) -> list[str]:
    return [
        *("tunnel", "--url", f"http://127.0.0.1:{port}", "--no-autoupdate", "--metrics", "127.0.0.1:0"),
        *("--config", os.devnull),  # Settings for another tunnel would send visitors elsewhere.
        *("--protocol", "http2"),  # Otherwise a quick tunnel tries only QUIC, and many networks block UDP.
    ]


def environment() -> dict[str, str]:
    """This process's environment, without the settings of another tunnel."""
    return {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}


class Log:
    """What has been learnt from its output so far."""

    def __init__(self) -> None:
        self.url = ""
        self.metrics_port = 0
        self.complaint = ""
        """The latest error that it printed."""
        self.is_disowned = False
        """Cloudflare has said that it knows no such tunnel, and has not accepted a connection since."""

    def take(self, line: str) -> None:
        if not self.url and (address := _ADDRESS.search(line)):
            self.url = address[0]
        if not self.metrics_port and (metrics := _METRICS.search(line)):
            self.metrics_port = int(metrics[1])
        if "Unauthorized: Tunnel not found" in line:
            self.is_disowned = True
        elif "Registered tunnel connection" in line:
            self.is_disowned = False
        entry = _ENTRY.match(line.strip())
        if entry and entry["level"] in (None, "ERR", "FTL") and os.devnull not in line:
            words = "".join(filter(str.isprintable, entry["words"]))
            self.complaint = clipped(words, LONGEST_COMPLAINT) or self.complaint


def is_connected(metrics_port: int) -> bool | None:
    """Whether it is in touch with Cloudflare, or None if it has no way to say. This blocks."""
    if not metrics_port:
        return None
    with closing(HTTPConnection("127.0.0.1", metrics_port, timeout=ANSWER_SECONDS)) as connection:
        try:
            connection.request("GET", "/ready")
            status = connection.getresponse().status
        except TimeoutError:
            return False
        except (OSError, HTTPException):
            return None
    return None if status == HTTPStatus.NOT_FOUND else status == HTTPStatus.OK
