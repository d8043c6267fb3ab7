"""The panes of the screen. Each is given a plain value, and draws itself."""
