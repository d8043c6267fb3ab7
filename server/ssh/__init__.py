"""The hub's face on the network."""
