"""The Textual app. It draws what the hub lets it see, and turns keys into requests."""
