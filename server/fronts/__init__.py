"""A screen, line mode or a program on any transport, with its limits and probes."""
