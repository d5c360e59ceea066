"""Reference sheets, sketches, stills and the board."""
