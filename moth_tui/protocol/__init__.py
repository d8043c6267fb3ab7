"""JSON lines, for players' own programs. It does no I/O: docs/programs.md is its manual."""
