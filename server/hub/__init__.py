"""Who is online and what is being played, in memory. It knows no transport, and waits for none."""
