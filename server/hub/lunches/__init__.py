"""Lunches that start by themselves."""
