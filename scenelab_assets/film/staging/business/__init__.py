"""Stage business: people at the doors, furniture and other large things that they use."""
