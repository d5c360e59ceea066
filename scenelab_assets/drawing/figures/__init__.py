"""People, crowds and animals."""
