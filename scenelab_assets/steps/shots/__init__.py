"""How each scene is covered."""
