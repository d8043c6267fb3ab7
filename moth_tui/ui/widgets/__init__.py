"""The panes. Each draws a picture from plain values, so that equal pictures are drawn once."""
