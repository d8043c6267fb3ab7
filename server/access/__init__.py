"""The keys directory: the server's own key, and who gets in."""

from server.access.errors import AccessError
from server.access.host_key import load_host_key
from server.access.passphrase import Guess
from server.access.policy import Access, Verdict

__all__ = ["Access", "AccessError", "Guess", "Verdict", "load_host_key"]
