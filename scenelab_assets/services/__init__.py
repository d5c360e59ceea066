"""What users can do, whichever interface they do it through."""
