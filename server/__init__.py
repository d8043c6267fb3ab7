"""The hub and its two transports. Internal: the stable surface is listed in docs/commands.md."""

__all__: list[str] = []
