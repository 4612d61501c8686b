"""Checking whole stores: clusters of similar rows, and a blind sample of facts."""
