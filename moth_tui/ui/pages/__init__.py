"""What fills the screen between the header and the key hints, and what keys do there."""
