"""Whether the server can have its port."""

import errno
import socket
import sys

from nicegui.helpers import loopback_host

from ui.app.addresses import adapters_served
from ui.app.options import Options
from ui.errors import Refused


def check_port(options: Options) -> None:
    """Raises Refused.

    macOS and Windows let a server listen on every address while another program has the port on one of
    them, and send that address's visitors to the other program. So each address is tried by itself.
    """
    others = [loopback_host(options.host), *(adapter.ip for adapter in adapters_served(options))]
    for host in dict.fromkeys([options.host, *others]):
        try:
            _bind(host, options.port)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
                port = options.port
                other = port + 1 if 1024 <= port < 65535 else 8080
                raise Refused(
                    f"Port {port} is in use or not allowed. Stop what is using it, or add: --port {other}"
                ) from None
            if host == options.host:
                raise Refused(
                    f"This computer has no address {host}. Leave out --host, or correct it."
                ) from None


def _bind(host: str, port: int) -> None:
    """Binds without listening, so that a phone that is waiting for the server cannot connect."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as probe:
        # Like the server's own socket. On Windows this option would let it take a port that is in use.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        probe.bind(socket.getaddrinfo(host, port, family)[0][4])
