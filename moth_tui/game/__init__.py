"""The rules: commands in, events out, one view per seat. No clock and no I/O."""
