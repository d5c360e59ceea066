"""What a segment's sentences say, and of whom."""
