"""Scenario files: schema, loading and saving."""
