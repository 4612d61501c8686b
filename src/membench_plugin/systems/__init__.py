"""The memory systems under test."""
