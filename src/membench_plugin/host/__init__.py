"""Claude Code's part, played by membench: plugins, hooks, transcripts and the sandbox."""
