"""What a ban can name. Each target has one spelling, so that equal targets are equal strings."""

import ipaddress
import re
from ipaddress import IPv4Network, IPv6Network

Network = IPv4Network | IPv6Network

_FINGERPRINT = re.compile(r"(?i:SHA256):([A-Za-z0-9+/]{43})=?")
_BROWSER = re.compile(r"browser:[A-Za-z0-9+/=_-]{16,128}")


def parse_fingerprint(text: str) -> str | None:
    if fingerprint := _FINGERPRINT.fullmatch(text):
        return f"SHA256:{fingerprint[1]}"
    return text if _BROWSER.fullmatch(text) else None


def parse_target(text: str) -> str | None:
    """The one spelling of a fingerprint, address or network; None for anything else."""
    if fingerprint := parse_fingerprint(text):
        return fingerprint
    network = parse_network(text)
    if network is None:
        return None
    return str(network.network_address if network.num_addresses == 1 else network)


def parse_network(text: str) -> Network | None:
    """An address is a network of one. IPv4-mapped IPv6 is IPv4, and a %zone is dropped."""
    try:
        network = ipaddress.ip_network(text, strict=False)
    except ValueError:
        return None
    if isinstance(network, IPv4Network):
        return network
    if mapped := network.network_address.ipv4_mapped:
        return IPv4Network((mapped, network.prefixlen - 96))
    return IPv6Network((int(network.network_address), network.prefixlen))
