"""Posts to a team's chat: what is due, and getting it there."""
