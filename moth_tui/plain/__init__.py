"""The whole game line by line, for screen readers."""
