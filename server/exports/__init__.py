"""Files for other programs: a calendar, and tables for a spreadsheet."""
