"""Parties: heats at several tables, reseated each time, and then a final."""
