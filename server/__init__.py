"""The hub and its SSH server. Internal: the stable surface is listed in docs/commands.md."""

__all__: list[str] = []
