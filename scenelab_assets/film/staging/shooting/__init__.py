"""Choosing where the camera looks from, and bringing into its frame what the shot needs."""
