"""Claude Code's part: finding plugins, and playing sessions to one in a sandbox."""
