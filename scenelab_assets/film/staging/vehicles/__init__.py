"""Cars and bicycles, and the people who are in, on or at them."""
