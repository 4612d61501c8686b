"""Judges, rank metrics, statistics and store audits."""
