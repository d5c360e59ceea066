"""From the names in a script to the project's people and places."""
