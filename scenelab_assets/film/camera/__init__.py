"""The camera: where it stands to get a picture, and what it then sees."""
