"""The game in a browser: one page, and a WebSocket that carries what an SSH channel would."""
