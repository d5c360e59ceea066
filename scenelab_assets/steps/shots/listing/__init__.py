"""From beats to a shot list, and from one draft's list to the next."""
