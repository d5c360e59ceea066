"""From a shot's direction and marks to its frame."""
