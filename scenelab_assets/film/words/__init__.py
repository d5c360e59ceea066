"""What the words of a script mean, in English and Korean, and the words for a shot."""
