"""The clock, and what is measured with it: reactions, round trips and the loop's lag."""
