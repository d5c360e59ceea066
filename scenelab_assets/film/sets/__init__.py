"""Sets: their kinds, layouts and fixtures, and the room on their floors."""
