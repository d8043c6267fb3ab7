"""What the host has said about the site, and so how far a request's headers can be believed."""

import re
from collections.abc import Iterable, Mapping
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

_WITH_PORT = re.compile(r"\[(?P<ipv6>.+)\](:\d+)?|(?P<ipv4>[\d.]+):\d+")

_PROXY_HEADERS = ("X-Forwarded-For", "X-Real-IP", "Forwarded", "Via")


class Site(NamedTuple):
    url: str | None = None
    """Where visitors reach it, as a browser would write its origin."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    allows_plain_http: bool = False
    """The host says that the network itself is encrypted, as a VPN is."""

    def is_proxy(self, host: str) -> bool:
        address = _address(host)
        return any(address in network for network in self.proxies)

    def visitor(self, peer: str, forwarded_for: Iterable[str]) -> str:
        """The nearest address that is not a named proxy's. Raises `ValueError` if it is none.

        Each proxy adds whom it heard from, so anything further left is the visitor's own claim.
        """
        hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
        while hops and self.is_proxy(peer):
            peer = str(_address(hops.pop()))
        return peer

    def is_at(self, host: str) -> bool:
        """`host` is a Host header."""
        return self.url is not None and urlsplit(self.url).netloc == host.lower()

    def is_secure(self, peer: str, host: str, forwarded_scheme: str) -> bool:
        if self.is_proxy(peer) and forwarded_scheme.lower() in ("https", "wss"):
            return True
        return self.is_at(host) and str(self.url).startswith("https:")

    def is_encrypted(self, peer: str, visitor: str, headers: Mapping[str, str]) -> bool:
        """Whether nobody between the browser and this machine can read a request."""
        if self.allows_plain_http:
            return True
        is_named, is_here = self.is_proxy(peer), _address(peer).is_loopback
        if not (is_named or is_here):  # Its headers may say anything, but it came as plain HTTP.
            return False
        host, scheme = headers.get("Host", ""), headers.get("X-Forwarded-Proto", "")
        if self.is_secure(peer, host, scheme):
            return scheme.lower() not in ("http", "ws")
        # A proxy on this machine makes every visitor look near, but the browser names the site.
        has_unnamed_proxy = not is_named and any(name in headers for name in _PROXY_HEADERS)
        is_near = _address(visitor).is_loopback and not has_unnamed_proxy
        return is_near and is_loopback_url(headers.get("Origin", f"//{host}"))

    def link_is_encrypted(self, url: str) -> bool:
        """The same, for those who follow an invitation's link."""
        return self.allows_plain_http or url.startswith("https:") or is_loopback_url(url)

    def is_own_page(self, origin: str, host: str, is_secure: bool) -> bool:
        """A browser lets any site's page open a socket here, and only tells us whose it is."""
        schemes = ("https",) if is_secure else ("http", "https")
        return origin == self.url or origin in (f"{s}://{host.lower()}" for s in schemes)

    def answers_to(self, host: str, peer: str, listens_on: str, own_name: str) -> bool:
        """A site that points its own name at 127.0.0.1 must not reach a server kept to there."""
        if self.is_at(host) or self.is_proxy(peer) or not ip_address(listens_on).is_loopback:
            return True
        try:
            name = urlsplit(f"//{host}").hostname or ""
            is_local = "." not in name or name.endswith(".localhost")
            return is_local or name == own_name.lower() or bool(ip_address(name))
        except ValueError:
            return False


def _address(text: str) -> IPv4Address | IPv6Address:
    """Some proxies add the visitor's port. Raises `ValueError`."""
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port["ipv6"] or with_port["ipv4"]
    address = ip_address(text.partition("%")[0])
    if isinstance(address, IPv6Address):
        return address.ipv4_mapped or address
    return address


def is_loopback_url(url: str) -> bool:
    try:
        name = urlsplit(url).hostname or ""
        return name.rpartition(".")[2] == "localhost" or _address(name).is_loopback
    except ValueError:
        return False


def site_url(text: str) -> str:
    """As a browser writes an origin: in lower case, with no usual port. Raises `ValueError`."""
    parts = urlsplit(text.strip())
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    has_more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if usual_port is None or not parts.hostname or has_more or " " in parts.netloc:
        raise ValueError(text)
    port = parts.port or usual_port
    return root_url(parts.scheme, parts.hostname.encode("idna").decode(), port)


def root_url(scheme: str, host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host.lower()
    is_usual = (scheme, port) in (("http", 80), ("https", 443))
    return f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{port}"
