"""Who and what each sentence of a passage is about."""
