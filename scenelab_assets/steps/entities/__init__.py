"""Who and what is in the story, and how they look."""
