"""Who is online: their names, their records and their news. Nothing here knows of tables."""
