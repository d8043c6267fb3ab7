"""All that a front knows of the hub. A front reads these on each wake, and keeps no copy."""
