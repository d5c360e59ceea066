"""The trade's nouns and its pure rules."""
