"""Games played on paper: reading a typed score sheet, scoring it and checking its answers."""
