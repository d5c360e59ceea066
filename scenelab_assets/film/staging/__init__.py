"""Putting people, things and the camera in their places for a shot."""
