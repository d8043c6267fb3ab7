class AccessError(Exception):
    """Something in the keys directory cannot be used. The text is one line, fit for a user."""
