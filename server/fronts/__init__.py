"""A screen or line mode on any connection, with its limits and probes. It knows no transport."""
