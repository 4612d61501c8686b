"""Planning, executing and journalling trials."""
