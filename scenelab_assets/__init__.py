"""Scenelab: screenplay in, storyboard out."""
