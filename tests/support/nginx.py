"""A real reverse proxy, on loopback."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.server import ROOT, is_listening, wait_for

NGINX = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")


def manuals_settings(server):
    """The sample in the manual, for a server's port."""
    manual = (ROOT / "docs" / "afar.md").read_text(encoding="utf-8")
    return re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1].replace("8080", str(server.port))


@contextmanager
def nginx(folder, port, settings, *, tls=False):
    temporary = "".join(
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    if tls:
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        command = ["openssl", *request.split(), "-keyout", "key.pem", "-out", "certificate.pem"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        settings += "ssl_certificate certificate.pem; ssl_certificate_key key.pem;"
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; "
        f"{temporary} server {{ listen 127.0.0.1:{port} {'ssl' * tls}; {settings} }} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(lambda: is_listening(port), "nginx")
            yield
        finally:
            process.terminate()
