"""Who is online and what is being played, in memory. Nothing here waits for a client."""
