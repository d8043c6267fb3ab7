"""The hub's face on the network."""

VERSION = "CheatingMoth"
"""How the server names itself to SSH clients."""
