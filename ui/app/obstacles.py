"""What keeps phones from an address, with the steps for that system."""

from ipaddress import ip_address, ip_network

from ui.app.adapters import Adapter
from ui.services.address import Obstacle

_CHROMEOS_LINUX = ip_network("100.115.92.0/23")
_ALONE = "This link works on this computer alone."
_JOIN = "Connect this computer to the phones' Wi-Fi, or to one phone's hotspot, and reload the lobby."

NO_NETWORK = Obstacle(f"{_ALONE} It is on no network.", (_JOIN,))
LOOPBACK = Obstacle(
    _ALONE, ("Start Tableside without --host, or give --public-url an address that phones can reach.",)
)
IPV6_ONLY = Obstacle(
    f"{_ALONE} With --host :: it listens for IPv6 only, and it has no such address for phones.",
    ("Start Tableside without --host.",),
)


def obstacle_at(adapter: Adapter, port: int) -> Obstacle | None:
    ip = ip_address(adapter.ip)
    flag = f"\n--public-url http://ADDRESS:{port}"
    if ip in _CHROMEOS_LINUX:
        return Obstacle(
            "Phones cannot reach this link: it is inside ChromeOS's Linux.",
            (
                f"In ChromeOS's Settings, search for “Port forwarding”. Add TCP port {port} and turn it on.",
                f"Start Tableside again, adding the IP address that Settings shows for your Wi-Fi:{flag}",
            ),
        )
    if ip.is_link_local:
        return Obstacle(
            "Phones cannot reach this link: no network has given this computer an address.", (_JOIN,)
        )
    if adapter.is_guest:
        return Obstacle(
            "Phones probably cannot reach this link: it seems to be inside WSL2 or a container.",
            (
                "For WSL2, run these in PowerShell as administrator:\nnetsh interface portproxy add v4tov4 "
                f"listenport={port} listenaddress=0.0.0.0 connectport={port} connectaddress={ip}\n"
                "New-NetFirewallRule -DisplayName Tableside -Direction Inbound -Action Allow "
                f"-Protocol TCP -LocalPort {port} -Profile Private",
                f"For a container, publish the port instead:\ndocker run -p {port}:{port} …",
                "Start Tableside again, adding the real computer's Wi-Fi address "
                f"(on Windows, ipconfig shows it):{flag}",
            ),
        )
    if adapter.is_virtual:
        return Obstacle(
            f"Phones probably cannot reach this link: {adapter.name} is a VPN's or a virtual network.",
            (_JOIN, "If a VPN hides the Wi-Fi, turn it off."),
        )
    return None
