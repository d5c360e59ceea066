"""Providers, and the one layer that paces, retries and accounts for them."""
