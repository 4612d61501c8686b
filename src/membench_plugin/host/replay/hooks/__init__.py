"""Running hooks as Claude Code does."""
