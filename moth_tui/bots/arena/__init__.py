"""Bots playing each other on the real engine, in virtual time, to measure the balance."""
