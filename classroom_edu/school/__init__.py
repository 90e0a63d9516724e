"""A class on its own devices: its pupils, how they join, and their tables, for any game."""
