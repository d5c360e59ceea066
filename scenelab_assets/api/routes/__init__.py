"""One module for each group of routes. They are thin: the logic is in the services."""
