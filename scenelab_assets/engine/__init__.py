"""Step declarations, items, fingerprints and staleness. It knows no step."""
