"""What can be typed, by where the player is."""
