"""The game and its screens. Internal: the stable surface is listed in docs/commands.md."""

__all__: list[str] = []
