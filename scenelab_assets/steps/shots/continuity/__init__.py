"""What lasts from one line to the next: who is there, where, how, and with what."""
