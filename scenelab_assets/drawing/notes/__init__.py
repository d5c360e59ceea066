"""What is marked on a finished picture: names, arrows and words."""
