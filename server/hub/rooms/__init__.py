"""A room for each code: its people, host, settings, chat and last result, and what it runs."""
