"""Computer players: a view goes in, and a move comes out after a human delay."""
