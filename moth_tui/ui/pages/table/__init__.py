"""A round in play: what each pane is given, and what the keys do."""
