"""The SSH transport: logins, channels and the commands that answer in text."""

VERSION = "CheatingMoth"
"""How the server names itself to SSH clients."""
