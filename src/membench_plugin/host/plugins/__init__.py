"""What Claude Code would load: plugins and their hooks."""
