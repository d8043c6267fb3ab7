"""What several pages draw: areas, menus, rosters, the podium."""
