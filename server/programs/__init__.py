"""Running a player's own program on their own machine: in the simulator, or against a server."""
