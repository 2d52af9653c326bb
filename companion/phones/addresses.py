"""Where a phone finds this machine."""

from ipaddress import ip_address

import ifaddr

from .codes import EVERY_NETWORK

LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


def network_addresses() -> list[str]:
    """Wi-Fi first, since that is where phones are. Those of containers and tunnels are left out."""
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: not adapter.name.startswith("wl"))
    real = [adapter for adapter in adapters if not adapter.name.startswith(_VIRTUAL)]
    found = [ip_address(str(each.ip)) for adapter in real for each in adapter.ips if each.is_IPv4]
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]


def reachable_at(host: str) -> str | None:
    """For a server that listens on this host. None if it listens on every network, and there is none."""
    if host in (EVERY_NETWORK, "::"):
        return next(iter(network_addresses()), None)
    return f"[{host}]" if ":" in host else host
