"""From a shot's lines to what is seen in it."""
