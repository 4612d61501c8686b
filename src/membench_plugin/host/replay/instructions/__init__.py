"""CLAUDE.md and the other files that Claude Code gives to a new session."""
