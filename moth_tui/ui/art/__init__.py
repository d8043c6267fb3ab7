"""Themes and sprites as data, and the ways to draw them."""
