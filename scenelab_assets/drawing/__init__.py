"""Sketches and plans, drawn from the film types."""
