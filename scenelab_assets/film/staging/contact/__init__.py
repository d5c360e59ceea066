"""People whose gestures involve each other: where they meet, and what they touch."""
