"""Blocks as text or Markdown, and a run as CSV."""
