"""Turning a real session into a scenario."""
